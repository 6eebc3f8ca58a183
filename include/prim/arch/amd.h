/* arch.h's vocabulary for AMD GPUs, with 32 or 64 lanes. Agent scope makes the compiler bypass, or
 * write back, the caches that are not shared by the whole device, as gfx942 needs. */
#ifndef PRIM_ARCH_AMD_H
#define PRIM_ARCH_AMD_H

/* Under -nogpulib, Clang leaves out the constants that its -fopenmp-assume flags stand for. A large
 * kernel then keeps the runtime's code for nested regions, and its malloc. `selectany` lets every
 * source file define them, and unlike `weak` lets them fold. */
#pragma omp begin declare target device_type(nohost)
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((selectany, used, visibility("hidden")))
    const uint32_t __omp_rtl_assume_no_thread_state = 1,
                   __omp_rtl_assume_no_nested_parallelism = 1;
#pragma omp end declare target

#define PRIM_BACKEND PRIM_BACKEND_AMD

#if defined(__gfx90a__)
#define PRIM_ARCHITECTURE 0x90a
#elif defined(__gfx942__)
#define PRIM_ARCHITECTURE 0x942
#elif defined(__gfx950__)
#define PRIM_ARCHITECTURE 0x950
#else
#define PRIM_ARCHITECTURE 0
#endif

/* Later GPUs have 32 lanes unless they are compiled otherwise, which prim's flags do not. */
#if defined(__GFX8__) || defined(__GFX9__)
#define PRIM_LANES 64u
typedef uint64_t prim_lane_mask;
PRIM_INLINE prim_lane_mask prim_ballot(bool vote) { return __builtin_amdgcn_ballot_w64(vote); }
#else
#define PRIM_LANES 32u
typedef uint32_t prim_lane_mask;
PRIM_INLINE prim_lane_mask prim_ballot(bool vote) { return __builtin_amdgcn_ballot_w32(vote); }
#endif

PRIM_INLINE unsigned prim_hardware_thread(void) { return __builtin_amdgcn_workitem_id_x(); }
PRIM_INLINE unsigned prim_hardware_team_size(void) { return __builtin_amdgcn_workgroup_size_x(); }

/* Waits for all of this warp's accesses to memory, where CDNA's fences may not. */
PRIM_INLINE void prim_drain_accesses(void) {
#ifdef __GFX9__
  __builtin_amdgcn_s_waitcnt(0);
#endif
}

/* A team's fence leaves accesses to device memory in flight, and prim_release covers only its own
 * warp's. Each warp drains here, so that one thread can then speak for the team. */
PRIM_INLINE void prim_hardware_barrier(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  prim_drain_accesses();
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
PRIM_INLINE void prim_warp_barrier(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

#include "execution_mode.h"

PRIM_INLINE prim_lane_mask prim_match_byte(uint32_t byte) {
  prim_lane_mask lanes = ~(prim_lane_mask)0;
  PRIM_UNROLL
  for (unsigned bit = 0; bit < 8; bit++) {
    bool is_set = byte >> bit & 1;
    prim_lane_mask set = prim_ballot(is_set);
    lanes &= is_set ? set : ~set;
  }
  return lanes;
}

PRIM_INLINE uint32_t prim_shuffle_word(uint32_t word, unsigned lane) {
  return (uint32_t)__builtin_amdgcn_ds_bpermute((int)(lane % PRIM_LANES * 4), (int)word);
}
PRIM_INLINE uint32_t prim_shuffle_word_across(uint32_t word, unsigned bits) {
  return prim_shuffle_word(word, prim_thread() ^ bits);
}
PRIM_INLINE uint32_t prim_shuffle_word_up(uint32_t word, unsigned distance) {
  return prim_shuffle_word(word, prim_thread() - distance);
}
PRIM_INLINE uint32_t prim_shuffle_word_down(uint32_t word, unsigned distance) {
  return prim_shuffle_word(word, prim_thread() + distance);
}

PRIM_INLINE uint32_t prim_team_add_32(uint32_t *at, uint32_t value) {
  return __scoped_atomic_fetch_add(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
}
PRIM_INLINE uint64_t prim_team_add_64(uint64_t *at, uint64_t value) {
  return __scoped_atomic_fetch_add(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
}
PRIM_INLINE uint32_t prim_team_or_32(uint32_t *at, uint32_t value) {
  return __scoped_atomic_fetch_or(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
}

PRIM_INLINE uint32_t prim_device_add_32(uint32_t *at, uint32_t value) {
  return __scoped_atomic_fetch_add(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
PRIM_INLINE uint64_t prim_device_add_64(uint64_t *at, uint64_t value) {
  return __scoped_atomic_fetch_add(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
PRIM_INLINE uint32_t prim_device_max_32(uint32_t *at, uint32_t value) {
  return __scoped_atomic_fetch_max(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
PRIM_INLINE uint64_t prim_device_max_64(uint64_t *at, uint64_t value) {
  return __scoped_atomic_fetch_max(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
PRIM_INLINE uint32_t prim_device_load_32(const uint32_t *at) {
  return __scoped_atomic_load_n(at, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
PRIM_INLINE uint64_t prim_device_load_64(const uint64_t *at) {
  return __scoped_atomic_load_n(at, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
PRIM_INLINE void prim_device_store_32(uint32_t *at, uint32_t value) {
  __scoped_atomic_store_n(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
PRIM_INLINE void prim_device_store_64(uint64_t *at, uint64_t value) {
  __scoped_atomic_store_n(at, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}

/* Clang 19 drops the wait for gfx942's write-back of its cache, if nothing else is in flight. */
PRIM_INLINE void prim_release(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
  prim_drain_accesses();
}
PRIM_INLINE void prim_acquire(void) { __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent"); }

PRIM_INLINE uint32_t prim_pack_bytes(const uint32_t words[4], unsigned byte) {
  uint32_t pick = 0x0400 + 0x0101 * byte;
  return __builtin_amdgcn_perm(__builtin_amdgcn_perm(words[3], words[2], pick),
                               __builtin_amdgcn_perm(words[1], words[0], pick), 0x05040100);
}

PRIM_INLINE void prim_prefetch(const void *at) { (void)at; } /* CDNA has no such instruction */
PRIM_INLINE void prim_pause(void) { __builtin_amdgcn_s_sleep(1); }

#endif
