/* The shapes of the templates' kernels, by the size of their items. `gpu` is as in tuning.h. */
#ifndef PRIM_DETAIL_DEVICE_SHAPES_H
#define PRIM_DETAIL_DEVICE_SHAPES_H

#include "../../device/tuning.h"

/* Unoptimised kernels are not SPMD, and then do not get the team size that they rely on. */
#if PRIM_GPU_PASS && !defined(__OPTIMIZE__)
#error "prim's whole-array templates need -O2 when they are compiled for a GPU"
#endif

#define PRIM_REGISTERS_FOR(size) ((size) <= 16 ? 64 : 128)

/* How many chunks fill `bytes` of a thread's registers, where no item takes less than one. */
#define PRIM_ROWS_IN(bytes, chunk, size)                                                           \
  PRIM_GREATER((bytes) / ((chunk) * PRIM_GREATER(size, 4)), 1)

#define PRIM_REDUCE_THREADS(size) ((size) <= 16 ? 512 : 256)
#define PRIM_REDUCE_ROWS(chunk, size) ((size) <= 16 ? PRIM_LESSER(4, 32 / (chunk)) : 1)
#define PRIM_REDUCE_TEAMS(gpu) (PRIM_TUNED(gpu, processors) * PRIM_TUNED(gpu, reduce_teams))

#define PRIM_SCAN_ROWS(gpu, chunk, size)                                                           \
  PRIM_ROWS_IN(PRIM_TUNED_FOR(gpu, scan_bytes, size), chunk,                                       \
               (size) % 4 && (size) > 2 ? 4 * (size) : (size))

/* Segments and runs of keys. A tile lies in team memory, and an odd number of items a thread keeps
 * the threads out of one another's banks. */
#define PRIM_RUN_LARGEST_ITEM 512
#define PRIM_RUN_THREADS(size) ((size) <= 64 ? 256 : (size) <= 128 ? 128 : 64)
#define PRIM_RUN_ITEMS(size) (PRIM_LESSER(64 / (size), 11) | 1)
#define PRIM_RUN_REGISTERS(size) ((size) <= 8 ? 80 : 128)

/* Compaction and padding. Items up to the largest size go through team memory whole. */
#define PRIM_SLIDE_THREADS 256
#define PRIM_SLIDE_LARGEST_ITEM 128
#define PRIM_SLIDE_BATCH(size) PRIM_ROWS_IN(64, 1, size)
#define PRIM_SLIDE_ROWS(gpu, size)                                                                 \
  (PRIM_SLIDE_BATCH(size) * ((size) <= 64 ? PRIM_TUNED(gpu, slide_batches) : 1))
#define PRIM_SLIDE_PREFETCH_TILES PRIM_TUNED(PRIM_ARCHITECTURE, slide_prefetch)

/* Merges keep an odd number of items a thread. An item that is not whole words may take a register
 * for each byte. Team memory holds one item more than the threads do. */
#define PRIM_MERGE_ITEMS(gpu, size)                                                                \
  PRIM_MERGE_ITEMS_OF(gpu, (size) % 4 && (size) > 2 ? (size) : (size) / 4)
#define PRIM_MERGE_ITEMS_OF(gpu, words)                                                            \
  (PRIM_TUNED_FOR(gpu, merge_items, 4 * (words)) * 3 / PRIM_GREATER(words, 3) | 1)
#define PRIM_MERGE_THREADS(items, size) PRIM_THREADS_UP_TO((46000 - (size)) / ((size) * (items)))
#define PRIM_MERGE_REGISTERS(size) ((size) <= 32 ? PRIM_REGISTERS_FOR(size) : 255)
#define PRIM_THREADS_UP_TO(most) ((most) < 64 ? (most) : PRIM_LESSER(most, 256) / 64 * 64)

/* One thread's items are slack, so that no thread's share lies in two merges. Whole multiples of 32
 * items keep the stores aligned. */
#define PRIM_MERGE_TILE(threads, items) PRIM_ALIGNED_TILE(((threads) - 1) * (items))
#define PRIM_ALIGNED_TILE(room) ((room) < 1024 ? (room) : (room) / 32 * 32)

/* More probes find a tile's cut in fewer rounds, but read more. */
#define PRIM_MERGE_CUT_THREADS 128
#define PRIM_MERGE_PROBES(gpu, tiles) ((tiles) <= 2 * PRIM_TUNED(gpu, merge_uncut) ? 4 : 2)

#endif
