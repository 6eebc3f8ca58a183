/* The radix sort's shapes, measured on an H100. Tiles are as large as team memory allows, since
 * longer runs make faster writes, and the registers are as many as avoid spills. */
#ifndef PRIM_OFFLOAD_RADIX_TUNING_H
#define PRIM_OFFLOAD_RADIX_TUNING_H

enum {
  RADIX_THREADS = 384,
  RADIX_REGISTERS = 80,
  RADIX_PROCESSORS = 132,
  RADIX_LOOK_BACK_WINDOW = 4, /* tiles whose links are in flight at once */
  RADIX_EVEN_RUN = 256,       /* the longest run of one digit value that one warp writes */
  RADIX_USUAL_RUN = 28,       /* the longest runs, on average, that are worth finishing */
  RADIX_LONGEST_RUN = 128     /* that finishing can sort */
};

/* Items a thread: a multiple of 4. */
#define RADIX_ROWS(key_size, value_size) ((key_size) > 4 || (value_size) > 4 ? 12 : 24)

/* Up to here a link has 32 bits. The emulator lowers it. */
#ifndef RADIX_NARROW_LINK_ITEMS
#define RADIX_NARROW_LINK_ITEMS ((1u << 30) - (1u << 16))
#endif

#endif
