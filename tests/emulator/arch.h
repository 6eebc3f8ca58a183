/* prim/arch/arch.h's vocabulary for the emulator, which runs the real kernels on the CPU. */
#ifndef PRIM_TESTS_EMULATOR_ARCH_H
#define PRIM_TESTS_EMULATOR_ARCH_H

#include <prim/arch/cpu.h>

#include "emulator.h"

#define PRIM_LANES ((unsigned)PRIM_EMULATED_LANES)
#define PRIM_BACKEND PRIM_BACKEND_EMULATOR
#define PRIM_ARCHITECTURE (PRIM_EMULATED_LANES == 64 ? 0x942 : 0) /* for its tuned shapes */

/* Thresholds that only a real GPU could cross are lowered. */
// clang-format off
#define PRIM_EMULATED_ROWS(ON, _)                                                                  \
  ON(_, PRIM_ARCHITECTURE, scan_prefetch, 2)                                                       \
  ON(_, PRIM_ARCHITECTURE, slide_prefetch, 2)                                                      \
  ON(_, PRIM_ARCHITECTURE, slide_long, 8)                                                          \
  ON(_, PRIM_ARCHITECTURE, gather_gated, 8)                                                        \
  ON(_, PRIM_ARCHITECTURE, merge_chained, 7)                                                       \
  ON(_, PRIM_ARCHITECTURE, merge_uncut, 20)                                                        \
  ON(_, PRIM_ARCHITECTURE, sort_merged, 100)                                                       \
  ON(_, PRIM_ARCHITECTURE, radix_few, 6000)                                                        \
  ON(_, PRIM_ARCHITECTURE, lean_page, 1)                                                           \
  ON(_, PRIM_ARCHITECTURE, radix_prefetch, 1)
// clang-format on

#if PRIM_EMULATED_LANES == 64
typedef uint64_t prim_lane_mask;
#else
typedef uint32_t prim_lane_mask;
#endif

#define prim_team_barrier() prim_emulate_barrier(__FILE__, __LINE__)

PRIM_INLINE unsigned prim_thread(void) { return prim_emulated_thread; }
PRIM_INLINE unsigned prim_team_size(void) { return prim_emulated_team_size; }
PRIM_INLINE void prim_warp_barrier(void) { prim_emulate_ballot(false); }
PRIM_INLINE prim_lane_mask prim_ballot(bool vote) {
  return (prim_lane_mask)prim_emulate_ballot(vote);
}

PRIM_INLINE prim_lane_mask prim_match_byte(uint32_t byte) {
  return (prim_lane_mask)prim_emulate_match(byte);
}

PRIM_INLINE uint32_t prim_shuffle_word(uint32_t word, unsigned lane) {
  return prim_emulate_shuffle(word, lane);
}
PRIM_INLINE uint32_t prim_shuffle_word_across(uint32_t word, unsigned bits) {
  return prim_emulate_shuffle(word, prim_thread() % PRIM_LANES ^ bits);
}
PRIM_INLINE uint32_t prim_shuffle_word_up(uint32_t word, unsigned distance) {
  return prim_emulate_shuffle(word, prim_thread() % PRIM_LANES - distance);
}
PRIM_INLINE uint32_t prim_shuffle_word_down(uint32_t word, unsigned distance) {
  return prim_emulate_shuffle(word, prim_thread() % PRIM_LANES + distance);
}

/* Others may run before each access that teams share. */
#define prim_device_add_32(at, value) (prim_emulate_delay(), prim_device_add_32(at, value))
#define prim_device_add_64(at, value) (prim_emulate_delay(), prim_device_add_64(at, value))
#define prim_device_store_32(at, value) (prim_emulate_delay(), prim_device_store_32(at, value))
#define prim_device_store_64(at, value) (prim_emulate_delay(), prim_device_store_64(at, value))

PRIM_INLINE void prim_prefetch(const void *at) { (void)*(const volatile char *)at; }
PRIM_INLINE void prim_pause(void) { prim_emulate_pause(); }

#endif
