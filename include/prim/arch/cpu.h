/* The part of arch.h's vocabulary that needs no other thread, on a CPU. */
#ifndef PRIM_ARCH_CPU_H
#define PRIM_ARCH_CPU_H

// NOLINTBEGIN(readability-non-const-parameter): the built-ins write through them.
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
  return prim_team_add_32(at, value);
}
PRIM_INLINE uint64_t prim_device_add_64(uint64_t *at, uint64_t value) {
  return prim_team_add_64(at, value);
}
PRIM_INLINE uint32_t prim_device_load_32(const uint32_t *at) {
  return __atomic_load_n(at, __ATOMIC_RELAXED);
}
PRIM_INLINE uint64_t prim_device_load_64(const uint64_t *at) {
  return __atomic_load_n(at, __ATOMIC_RELAXED);
}
PRIM_INLINE void prim_device_store_32(uint32_t *at, uint32_t value) {
  __atomic_store_n(at, value, __ATOMIC_RELAXED);
}
PRIM_INLINE void prim_device_store_64(uint64_t *at, uint64_t value) {
  __atomic_store_n(at, value, __ATOMIC_RELAXED);
}
PRIM_INLINE uint32_t prim_device_max_32(uint32_t *at, uint32_t value) {
  uint32_t old = prim_device_load_32(at);
  while (old < value &&
         !__atomic_compare_exchange_n(at, &old, value, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
  return old;
}
PRIM_INLINE uint64_t prim_device_max_64(uint64_t *at, uint64_t value) {
  uint64_t old = prim_device_load_64(at);
  while (old < value &&
         !__atomic_compare_exchange_n(at, &old, value, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
  return old;
}
// NOLINTEND(readability-non-const-parameter)

PRIM_INLINE uint32_t prim_pack_bytes(const uint32_t words[4], unsigned byte) {
  uint32_t packed = 0;
  for (unsigned i = 0; i < 4; i++)
    packed |= (words[i] >> 8 * byte & 0xff) << 8 * i;
  return packed;
}

PRIM_INLINE void prim_release(void) { __atomic_thread_fence(__ATOMIC_RELEASE); }
PRIM_INLINE void prim_acquire(void) { __atomic_thread_fence(__ATOMIC_ACQUIRE); }

#endif
