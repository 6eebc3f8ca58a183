/* The numbers that are found by measurement, by GPU and by the size of the items. docs/tuning.md
 * says how to find them for another GPU. */
#ifndef PRIM_DEVICE_TUNING_H
#define PRIM_DEVICE_TUNING_H

#include "../api/gpu.h"
#include "../arch/arch.h"

#ifndef PRIM_EMULATED_ROWS
#define PRIM_EMULATED_ROWS(ON, _)
#endif

/* A row has one number, or three: for items of up to 4 bytes, up to 8, and more. Each ROW was
 * measured on an H100, and serves every GPU for which no ON replaces it. Those for gfx90a and
 * gfx942 let two teams share a processor's 64 KiB of team memory. */
// clang-format off
#define PRIM_TUNING_TABLE(ROW, ON, _)                                                              \
  PRIM_EMULATED_ROWS(ON, _)                                                                        \
  ROW(_, processors, 132)                                                                          \
  ROW(_, reduce_teams, 2)              /* a processor */                                           \
  ROW(_, exact_teams, 2)               /* a processor */                                           \
  ROW(_, scan_threads, 256, 256, 256)                                                              \
  ROW(_, scan_bytes, 96, 96, 96)       /* a thread */                                              \
  ROW(_, scan_prefetch, 256, 256, 256) /* tiles ahead */                                           \
  ROW(_, slide_batches, 2)             /* a thread; 1 or 2 */                                      \
  ROW(_, slide_prefetch, 96)           /* tiles ahead */                                           \
  ROW(_, slide_long, 6000)             /* tiles; fewer do not prefetch */                          \
  ROW(_, histogram_teams, 2)           /* a processor */                                           \
  ROW(_, histogram_slots, 11328)       /* words of team memory; in fours, from 4,608 */            \
  ROW(_, keyed_threads, 192)           /* in 64s; their keys and values fill team memory */        \
  ROW(_, gather_gated, 4096)           /* tiles; so few are checked in the same launch */          \
  ROW(_, merge_items, 19, 13, 9)       /* a thread; odd */                                         \
  ROW(_, merge_chained, 2048)          /* tiles, up to 2,730; a sort of so few is one launch */    \
  ROW(_, merge_uncut, 4096)            /* the same for a merge, where no team waits */             \
  ROW(_, sort_merged, 12288)           /* items; more go to the radix sort */                      \
  ROW(_, radix_few, 262144)            /* items; below, a launch costs two passes */               \
  ROW(_, radix_threads, 384, 256, 256) /* by the size of the keys; at least 256 */                 \
  ROW(_, radix_registers, 80, 128, 128) /* as many as avoid spills */                              \
  ROW(_, radix_rows, 24, 20, 20)       /* items a thread; in fours, from 12 */                     \
  ROW(_, radix_window, 4)              /* tiles whose links are in flight at once */               \
  ROW(_, radix_prefetch, 264)          /* tiles ahead, for keys without values */                  \
  ROW(_, radix_even_run, 256)          /* the longest run of one digit that one warp writes */     \
  ROW(_, lean_page, 1024)              /* the fewest bytes, of keys and values together */        \
  ROW(_, finish_threads, 512)                                                                      \
  ROW(_, finish_rows, 9)               /* items a thread; at most 4,608 a team */                  \
  ROW(_, finish_teams, 2)              /* a processor */                                           \
  ON(_, 0x80, processors, 108)                                                                     \
  ON(_, 0x90a, processors, 110)                                                                    \
  ON(_, 0x90a, slide_batches, 1)                                                                   \
  ON(_, 0x90a, histogram_slots, 7680)                                                              \
  ON(_, 0x90a, keyed_threads, 128)                                                                 \
  ON(_, 0x90a, radix_rows, 16, 12, 12)                                                             \
  ON(_, 0x90a, finish_rows, 6)                                                                     \
  ON(_, 0x942, processors, 304)                                                                    \
  ON(_, 0x942, slide_batches, 1)                                                                   \
  ON(_, 0x942, histogram_slots, 7680)                                                              \
  ON(_, 0x942, keyed_threads, 128)                                                                 \
  ON(_, 0x942, radix_rows, 16, 12, 12)                                                             \
  ON(_, 0x942, finish_rows, 6)                                                                     \
  ON(_, 0x950, processors, 256)
// clang-format on

/* A constant if its arguments are. In a kernel, `gpu` is PRIM_ARCHITECTURE. But one host pass
 * serves all of a build's GPUs: whatever sizes a grid or scratch must pass
 * prim_architecture_of(ctx) instead, and use no constant that a kernel has made from this. */
#define PRIM_TUNED_FOR(gpu, row, size)                                                             \
  (PRIM_TUNING_TABLE(PRIM_SKIP_ROW, PRIM_TRY_ROW, (gpu, row, size))                                \
       PRIM_BY_SIZE(size, prim_usual_##row##_4, prim_usual_##row##_8, prim_usual_##row##_more))

/* For a row of one number. */
#define PRIM_TUNED(gpu, row) PRIM_TUNED_FOR(gpu, row, 0)

PRIM_INLINE unsigned prim_architecture_of(const prim_context *ctx) {
  return prim_gpu_of(ctx)->traits.architecture;
}

#define PRIM_BY_SIZE(size, ...) PRIM_ONE_OF_THREE(size, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, 0)
#define PRIM_ONE_OF_THREE(size, a, b, c, ...) (unsigned)((size) <= 4 ? a : (size) <= 8 ? b : c)

#define PRIM_SKIP_ROW(...)
#define PRIM_NUMBER_ROW(_, row, ...) prim_row_##row,
#define PRIM_SPELL_ROW(_, row, ...)                                                                \
  prim_usual_##row##_4 = PRIM_BY_SIZE(4, __VA_ARGS__),                                             \
  prim_usual_##row##_8 = PRIM_BY_SIZE(8, __VA_ARGS__),                                             \
  prim_usual_##row##_more = PRIM_BY_SIZE(9, __VA_ARGS__),
enum { PRIM_TUNING_TABLE(PRIM_NUMBER_ROW, PRIM_SKIP_ROW, _) };
enum { PRIM_TUNING_TABLE(PRIM_SPELL_ROW, PRIM_SKIP_ROW, _) };

#define PRIM_WANTED_KEY(gpu, row, size) (PRIM_FAMILY_OF(gpu) * 256 + prim_row_##row)
#define PRIM_WANTED_SIZE(gpu, row, size) (size)
#define PRIM_TRY_ROW(wanted, gpu, row, ...)                                                        \
  PRIM_WANTED_KEY wanted == (gpu * 256 + prim_row_##row)                                           \
      ? PRIM_BY_SIZE(PRIM_WANTED_SIZE wanted, __VA_ARGS__)                                         \
      :

/* sm_86 can run sm_80's code, so the two must agree. AMD's numbers have three digits. */
#define PRIM_FAMILY_OF(gpu) ((gpu) < 0x100 ? (gpu) & 0xf0 : (gpu))

#endif
