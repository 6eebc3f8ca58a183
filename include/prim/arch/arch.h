/* The machine as kernels see it: teams of threads, in warps of PRIM_LANES that act in step. This
 * folder is the only place that names a vendor. Each vendor's header defines:
 *
 *   PRIM_LANES, prim_lane_mask     32 or 64 on a GPU and 1 on a CPU; a bit for each lane
 *   PRIM_BACKEND, PRIM_ARCHITECTURE
 *   prim_thread, prim_team_size    this thread's number, and the size that was really granted
 *   prim_team_barrier              waits for the team, and orders its accesses to memory
 *   prim_warp_barrier              the same for a warp
 *   prim_ballot                    the lanes whose vote is true
 *   prim_match_byte                the lanes with this one's byte; any that do not exist may count
 *   prim_shuffle_word              the word of another lane; any word if there is no such lane
 *   prim_shuffle_word_up, _down    the word of the lane that far below, or above
 *   prim_shuffle_word_across       the word of the lane whose number differs in these bits
 *   prim_team_add_32, _64          atomics on team memory, which return the old value; also _or_32
 *   prim_device_add_32, _64        relaxed atomics on device memory, seen by every team;
 *                                  also _load_32, _load_64, _store_32, _store_64, _max_32 and
 * _max_64 prim_release, prim_acquire     fences that order other accesses around those
 *   prim_pack_bytes                one word from the same byte of four
 *   prim_prefetch                  starts bringing PRIM_PREFETCH_BYTES into the device's cache
 *   prim_pause                     goes in every loop that waits for another team
 *
 * Every lane that exists takes part in a warp's operations; a team's last warp may be partial. */
#ifndef PRIM_ARCH_ARCH_H
#define PRIM_ARCH_ARCH_H

#include "../api/context.h"
#include "compiler.h"

#if defined(PRIM_ARCH_HEADER) /* the tests' emulator */
#include PRIM_ARCH_HEADER
#elif defined(__NVPTX__)
#include "nvidia.h"
#elif defined(__AMDGCN__)
#include "amd.h"
#else
#include "host.h"
#endif

enum { PRIM_LARGEST_TEAM = 1024, PRIM_REGISTER_FILE = 65536, PRIM_PREFETCH_BYTES = 128 };

/* Goes before `x += y` on team memory, for a number of any type. Without OpenMP, a team's threads
 * never run at once. */
#ifdef _OPENMP
#define PRIM_TEAM_ATOMIC PRIM_PRAGMA(omp atomic)
#else
#define PRIM_TEAM_ATOMIC
#endif

#define PRIM_WARPS_IN(threads) PRIM_DIVIDE_UP(threads, PRIM_LANES)

PRIM_INLINE unsigned prim_lane(void) { return prim_thread() % PRIM_LANES; }
PRIM_INLINE unsigned prim_warp(void) { return prim_thread() / PRIM_LANES; }

#ifndef PRIM_SHUFFLES_TELL_OF_LANES
/* prim_shuffle_word_up, which also says whether there is such a lane. */
PRIM_INLINE bool prim_fetch_word_below(uint32_t *word, unsigned distance) {
  *word = prim_shuffle_word_up(*word, distance);
  return prim_lane() >= distance;
}
#endif

/* Lets the compiler drop the tests for other team sizes. The promise must hold. */
PRIM_INLINE void prim_assume_team_size(unsigned threads) {
#if PRIM_GPU_PASS
  unsigned size = prim_team_size(), thread = prim_thread();
  __builtin_assume(size == threads);
  __builtin_assume(thread < threads);
#else
  (void)threads;
#endif
}

/* How many of the team's first `threads` threads are in this warp. */
PRIM_INLINE unsigned prim_lanes_among(unsigned threads) {
  if (threads % PRIM_LANES == 0 && prim_thread() < threads) /* so that constants fold */
    return PRIM_LANES;
  unsigned first = prim_warp() * PRIM_LANES;
  return threads > first ? PRIM_LESSER(threads - first, PRIM_LANES) : 0;
}

PRIM_INLINE prim_lane_mask prim_lanes_below(void) { return ((prim_lane_mask)1 << prim_lane()) - 1; }

PRIM_INLINE unsigned prim_count_lanes(prim_lane_mask lanes) {
  return (unsigned)(PRIM_LANES > 32 ? __builtin_popcountll(lanes)
                                    : __builtin_popcount((uint32_t)lanes));
}

/* These two need at least one lane. */
PRIM_INLINE unsigned prim_lowest_lane(prim_lane_mask lanes) {
  return (unsigned)(PRIM_LANES > 32 ? __builtin_ctzll(lanes) : __builtin_ctz((uint32_t)lanes));
}
PRIM_INLINE unsigned prim_highest_lane(prim_lane_mask lanes) {
  return (unsigned)(PRIM_LANES > 32 ? 63 - __builtin_clzll(lanes)
                                    : 31 - __builtin_clz((uint32_t)lanes));
}

#endif
