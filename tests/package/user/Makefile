# A user's Makefile. The tests copy the examples beside it.
CC = gcc
CFLAGS += $(shell pkg-config --cflags prim)
LDLIBS += $(shell pkg-config --libs prim) -lm

cell_list: particles/cell_list.c particles/atoms.c particles/pdb.c particles/grid.c $(wildcard common/*.c)
	$(CC) $(CFLAGS) $^ $(LDLIBS) -o $@
