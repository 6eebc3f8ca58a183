/* arch.h's vocabulary on a CPU: a team is OpenMP's, or one thread, and each thread is a warp. */
#ifndef PRIM_ARCH_HOST_H
#define PRIM_ARCH_HOST_H

#include "cpu.h"

#define PRIM_LANES 1u
#define PRIM_BACKEND PRIM_BACKEND_CPU_DEVICE
#define PRIM_ARCHITECTURE 0
typedef uint32_t prim_lane_mask;

#ifdef _OPENMP
#include <omp.h>
PRIM_INLINE unsigned prim_thread(void) { return (unsigned)omp_get_thread_num(); }
PRIM_INLINE unsigned prim_team_size(void) { return (unsigned)omp_get_num_threads(); }
PRIM_INLINE void prim_team_barrier(void) {
#pragma omp barrier
}
#else
PRIM_INLINE unsigned prim_thread(void) { return 0; }
PRIM_INLINE unsigned prim_team_size(void) { return 1; }
PRIM_INLINE void prim_team_barrier(void) {}
#endif

PRIM_INLINE void prim_warp_barrier(void) {}
PRIM_INLINE prim_lane_mask prim_ballot(bool vote) { return vote; }

PRIM_INLINE prim_lane_mask prim_match_byte(uint32_t byte) {
  (void)byte;
  return 1;
}
PRIM_INLINE uint32_t prim_shuffle_word(uint32_t word, unsigned lane) {
  (void)lane;
  return word;
}
PRIM_INLINE uint32_t prim_shuffle_word_across(uint32_t word, unsigned bits) {
  return prim_shuffle_word(word, bits);
}
PRIM_INLINE uint32_t prim_shuffle_word_up(uint32_t word, unsigned distance) {
  return prim_shuffle_word(word, distance);
}
PRIM_INLINE uint32_t prim_shuffle_word_down(uint32_t word, unsigned distance) {
  return prim_shuffle_word(word, distance);
}

PRIM_INLINE void prim_prefetch(const void *at) { __builtin_prefetch(at); }
PRIM_INLINE void prim_pause(void) {}

#endif
