/* The shapes of the templates' kernels, by the size of their items. They were measured on an H100.
 */
#ifndef PRIM_DEVICE_TUNING_H
#define PRIM_DEVICE_TUNING_H

#include "../arch/compiler.h"

#define PRIM_REGISTERS_FOR(size) ((size) <= 16 ? 64 : 128)

/* How many chunks fill `bytes` of a thread's registers, where no item takes less than one. */
#define PRIM_ROWS_IN(bytes, chunk, size)                                                           \
  PRIM_GREATER((bytes) / ((chunk) * PRIM_GREATER(size, 4)), 1)

#define PRIM_REDUCE_THREADS(size) ((size) <= 16 ? 512 : 256)
#define PRIM_REDUCE_ROWS(chunk, size) ((size) <= 16 ? PRIM_LESSER(4, 32 / (chunk)) : 1)
#define PRIM_REDUCE_TEAMS 1056

#define PRIM_SCAN_THREADS 256
#define PRIM_SCAN_ROWS(chunk, size) PRIM_ROWS_IN(128, chunk, size)
#define PRIM_SCAN_PREFETCH_TILES 256

/* Compaction and padding. Items up to the largest size go through team memory whole. */
#define PRIM_SLIDE_THREADS 256
#define PRIM_SLIDE_LARGEST_ITEM 128
#define PRIM_SLIDE_BATCH(size) PRIM_ROWS_IN(64, 1, size)
#define PRIM_SLIDE_ROWS(size) (PRIM_SLIDE_BATCH(size) * ((size) <= 64 ? 2 : 1))
#define PRIM_SLIDE_PREFETCH_TILES 256

#endif
