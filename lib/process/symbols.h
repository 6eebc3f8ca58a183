/* Functions of libraries that prim does not link. */
#ifndef PRIM_LIB_PROCESS_SYMBOLS_H
#define PRIM_LIB_PROCESS_SYMBOLS_H

#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

/* Sets the function pointer at `function`, and returns whether the library has that name. */
static inline bool prim_find_symbol(void *library, const char *name, void *function) {
  void *symbol = dlsym(library, name);
  memcpy(function, (const void *)&symbol, sizeof symbol);
  return symbol;
}

/* A table of functions is written once, as a list of X(result, name, parameters). */
#define PRIM_SYMBOL_MEMBER(result, name, parameters) result(*name) parameters;
#define PRIM_SYMBOL_FOUND(result, name, parameters)                                                \
  &(unsigned)prim_find_symbol(library, #name, (void *)&table->name)

/* Fills `table` from `library`, and tells whether all were found. */
#define PRIM_FIND_SYMBOLS(LIST) ((1u LIST(PRIM_SYMBOL_FOUND)) != 0)

#endif
