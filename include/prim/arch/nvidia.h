/* arch.h's vocabulary for NVIDIA GPUs, from sm_70. Clang's own atomics have system scope there,
 * and its fences are sequentially consistent, so the cheaper device-scope forms are PTX. */
#ifndef PRIM_ARCH_NVIDIA_H
#define PRIM_ARCH_NVIDIA_H

/* Configuring tries each later Clang, and names one that is sound: see cmake/CheckToolchain.cmake.
 */
#if __clang_major__ > 20 && !defined(PRIM_HAS_CUDA_MODE) &&                                        \
    !(defined(PRIM_SOUND_CLANG) && PRIM_SOUND_CLANG == __clang_major__)
#error "This Clang may misread struct arguments on NVIDIA's GPUs: use 19 or 20 for it and for prim"
#endif

#define PRIM_LANES 32u
#define PRIM_BACKEND PRIM_BACKEND_NVIDIA
#define PRIM_ARCHITECTURE (__CUDA_ARCH__ / 100 * 16 + __CUDA_ARCH__ / 10 % 10)
typedef uint32_t prim_lane_mask;

PRIM_INLINE unsigned prim_hardware_thread(void) { return (unsigned)__nvvm_read_ptx_sreg_tid_x(); }
PRIM_INLINE unsigned prim_hardware_team_size(void) {
  return (unsigned)__nvvm_read_ptx_sreg_ntid_x();
}
PRIM_INLINE void prim_hardware_barrier(void) { __syncthreads(); }
PRIM_INLINE void prim_warp_barrier(void) { __nvvm_bar_warp_sync(~0u); }

#include "execution_mode.h"

PRIM_INLINE prim_lane_mask prim_ballot(bool vote) { return __nvvm_vote_ballot_sync(~0u, vote); }

/* The lanes with the same `bit`. In this form ptxas moves all bits to predicates at once. The
 * complement is x * -1 - 1, with a -1 that ptxas cannot see, so it runs on the idle multiplier. */
PRIM_INLINE prim_lane_mask prim_match_bit(uint32_t value, unsigned bit) {
  int minus_one = __nvvm_read_ptx_sreg_lanemask_lt() | __nvvm_read_ptx_sreg_lanemask_ge();
  prim_lane_mask lanes;
  __asm__ volatile("{.reg .pred set; and.b32 %0, %1, %2; setp.ne.u32 set, %0, 0;"
                   "vote.ballot.sync.b32 %0, set, 0xffffffff; @!set mad.lo.s32 %0, %0, %3, %3;}"
                   : "=&r"(lanes)
                   : "r"(value), "r"(1u << bit), "r"(minus_one));
  return lanes;
}

PRIM_INLINE prim_lane_mask prim_match_byte(uint32_t byte) {
  prim_lane_mask lanes = ~0u;
  PRIM_UNROLL
  for (unsigned bit = 0; bit < 8; bit += 2)
    __asm__("lop3.b32 %0, %0, %1, %2, 0x80;"
            : "+r"(lanes)
            : "r"(prim_match_bit(byte, bit)), "r"(prim_match_bit(byte, bit + 1)));
  return lanes;
}

PRIM_INLINE uint32_t prim_shuffle_word(uint32_t word, unsigned lane) {
  return (uint32_t)__nvvm_shfl_sync_idx_i32(~0u, (int)word, (int)lane, 31);
}
PRIM_INLINE uint32_t prim_shuffle_word_across(uint32_t word, unsigned bits) {
  return (uint32_t)__nvvm_shfl_sync_bfly_i32(~0u, (int)word, (int)bits, 31);
}
PRIM_INLINE uint32_t prim_shuffle_word_up(uint32_t word, unsigned distance) {
  return (uint32_t)__nvvm_shfl_sync_up_i32(~0u, (int)word, (int)distance, 0);
}
#define PRIM_SHUFFLES_TELL_OF_LANES
PRIM_INLINE bool prim_fetch_word_below(uint32_t *word, unsigned distance) {
  uint32_t exists;
  __asm__ volatile(
      "{.reg .pred p; shfl.sync.up.b32 %0|p, %2, %3, 0, 0xffffffff; selp.u32 %1, 1, 0, p;}"
      : "=r"(*word), "=r"(exists)
      : "r"(*word), "r"(distance));
  return exists;
}
PRIM_INLINE uint32_t prim_shuffle_word_down(uint32_t word, unsigned distance) {
  return (uint32_t)__nvvm_shfl_sync_down_i32(~0u, (int)word, (int)distance, 31);
}

PRIM_INLINE uint32_t prim_team_add_32(uint32_t *at, uint32_t value) {
  return __atomic_fetch_add(at, value, __ATOMIC_RELAXED);
}
PRIM_INLINE uint64_t prim_team_add_64(uint64_t *at, uint64_t value) {
  return __atomic_fetch_add(at, value, __ATOMIC_RELAXED);
}
PRIM_INLINE uint32_t prim_team_or_32(uint32_t *at, uint32_t value) {
  return __atomic_fetch_or(at, value, __ATOMIC_RELAXED);
}

PRIM_INLINE uint32_t prim_device_add_32(uint32_t *at, uint32_t value) {
  __asm__ volatile("atom.relaxed.gpu.global.add.u32 %0, [%1], %0;"
                   : "+r"(value)
                   : "l"(at)
                   : "memory");
  return value;
}
PRIM_INLINE uint64_t prim_device_add_64(uint64_t *at, uint64_t value) {
  __asm__ volatile("atom.relaxed.gpu.global.add.u64 %0, [%1], %0;"
                   : "+l"(value)
                   : "l"(at)
                   : "memory");
  return value;
}
PRIM_INLINE uint32_t prim_device_max_32(uint32_t *at, uint32_t value) {
  __asm__ volatile("atom.relaxed.gpu.global.max.u32 %0, [%1], %0;"
                   : "+r"(value)
                   : "l"(at)
                   : "memory");
  return value;
}
PRIM_INLINE uint64_t prim_device_max_64(uint64_t *at, uint64_t value) {
  __asm__ volatile("atom.relaxed.gpu.global.max.u64 %0, [%1], %0;"
                   : "+l"(value)
                   : "l"(at)
                   : "memory");
  return value;
}
PRIM_INLINE uint32_t prim_device_load_32(const uint32_t *at) {
  uint32_t value;
  __asm__ volatile("ld.relaxed.gpu.global.u32 %0, [%1];" : "=r"(value) : "l"(at) : "memory");
  return value;
}
PRIM_INLINE uint64_t prim_device_load_64(const uint64_t *at) {
  uint64_t value;
  __asm__ volatile("ld.relaxed.gpu.global.u64 %0, [%1];" : "=l"(value) : "l"(at) : "memory");
  return value;
}
PRIM_INLINE void prim_device_store_32(uint32_t *at, uint32_t value) {
  __asm__ volatile("st.relaxed.gpu.global.u32 [%0], %1;" ::"l"(at), "r"(value) : "memory");
}
PRIM_INLINE void prim_device_store_64(uint64_t *at, uint64_t value) {
  __asm__ volatile("st.relaxed.gpu.global.u64 [%0], %1;" ::"l"(at), "l"(value) : "memory");
}

PRIM_INLINE void prim_release(void) { __asm__ volatile("fence.acq_rel.gpu;" ::: "memory"); }
PRIM_INLINE void prim_acquire(void) { __asm__ volatile("fence.acq_rel.gpu;" ::: "memory"); }

PRIM_INLINE uint32_t prim_pack_bytes(const uint32_t words[4], unsigned byte) {
  uint32_t pick = 0x40 + 0x11 * byte;
  return __nvvm_prmt(__nvvm_prmt(words[0], words[1], pick), __nvvm_prmt(words[2], words[3], pick),
                     0x5410);
}

PRIM_INLINE void prim_prefetch(const void *at) {
  __asm__ volatile("prefetch.global.L2 [%0];" ::"l"(at));
}
PRIM_INLINE void prim_pause(void) {}

#endif
