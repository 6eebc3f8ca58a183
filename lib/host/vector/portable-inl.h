/* No intrinsics: the compiler makes NEON, SSE2 or scalar code of these. */
#define VECTOR_BYTES 16
#include "vector-inl.h"

INLINE vector load_first(const word *words, size_t n, vector fill) {
  if (n == LANES)
    return load(words);
  UNROLL
  for (size_t lane = 0; lane < LANES - 1; lane++)
    if (lane < n)
      fill[lane] = words[lane];
  return fill;
}

INLINE vector load_at(const word *words, vector indices) {
  UNROLL
  for (size_t lane = 0; lane < LANES; lane++)
    indices[lane] = words[indices[lane]];
  return indices;
}

INLINE void store_first(word *words, size_t n, vector v) {
  UNROLL
  for (size_t lane = 0; lane < LANES; lane++)
    if (lane < n)
      words[lane] = v[lane];
}

INLINE vector choose(vector mask, vector a, vector b) { return a ^ ((a ^ b) & mask); }
INLINE vector lesser(vector a, vector b) { return choose(a > b, a, b); }
INLINE vector greater(vector a, vector b, vector least) { return a ^ b ^ least; }

INLINE unsigned lanes_greater(vector a, vector b) {
  vector bits = (a > b) & broadcast(1) << lane_numbers();
  return (unsigned)(bits[0] | bits[1] | BY_WIDTH(bits[2] | bits[3], 0));
}

INLINE vector blend(unsigned lanes, vector a, vector b) { return choose(mask_of(lanes), a, b); }

INLINE vector permute(vector v, vector sources) {
#ifdef __clang__
  return __builtin_shufflevector(v, sources);
#else
  return __builtin_shuffle(v, sources);
#endif
}

INLINE vector interleave(vector a, vector b, size_t half) {
  vector sources = (lane_numbers() >> 1) + (word)(half * LANES / 2);
  return blend(lanes_with(1), permute(a, sources), permute(b, sources));
}

INLINE vector move_last(vector v, unsigned lanes) {
  unsigned beyond = 0xffu & ~first_lanes(LANES);
  return permute(
      v, broadcast((word)(prim_lanes_last[lanes | beyond] & 0xffff)) >> 4 * lane_numbers() & 7);
}

#if WORD_BITS == 64
INLINE vector load_narrow(const char *items, size_t size) {
  vector v = {0};
  for (size_t lane = 0; lane < LANES; lane++)
    v[lane] = size == 1 ? (uint8_t)items[lane] : ((const prim_bits_32 *)(const void *)items)[lane];
  return v;
}

INLINE real_vector least_reals(real_vector a, real_vector b) {
  vector is_less = (vector)(b < a);
  return (real_vector)(((vector)b & is_less) | ((vector)a & ~is_less));
}
#endif
