/* The radix sort's shapes, measured on an H100. */
#ifndef PRIM_OFFLOAD_RADIX_TUNING_H
#define PRIM_OFFLOAD_RADIX_TUNING_H

#ifndef T_THREADS
#define T_THREADS 256
#endif
#ifndef T_ROWS
#define T_ROWS 32
#endif
#ifndef T_ROWS8
#define T_ROWS8 16
#endif
#ifndef T_REGS
#define T_REGS 64
#endif
#ifndef T_REGSP
#define T_REGSP 80
#endif
#ifndef T_WINDOW
#define T_WINDOW 4
#endif
#ifndef T_PREFETCH
#define T_PREFETCH 64
#endif
#ifndef T_LINK
#define T_LINK 32
#endif

enum {
  RADIX_THREADS = T_THREADS,
  RADIX_PROCESSORS = 132,
  RADIX_LOOK_BACK_WINDOW = T_WINDOW, /* tiles whose links are in flight at once */
  RADIX_PREFETCH_TILES = T_PREFETCH
};

/* Items a thread, by the wider of key and value: a multiple of 4. */
#define RADIX_ROWS(item_size) ((item_size) <= 4 ? T_ROWS : T_ROWS8)
#define RADIX_REGISTERS(value_size) ((value_size) ? T_REGSP : T_REGS)

#endif
