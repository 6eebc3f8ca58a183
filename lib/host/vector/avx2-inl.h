#include <immintrin.h>

#define VECTOR_BYTES 32
#include "vector-inl.h"

#define AVX2(name) PRIM_JOIN(_mm256, PRIM_JOIN(name, BY_WIDTH(epi32, epi64)))

INLINE vector choose(vector mask, vector a, vector b) {
  return (vector)_mm256_blendv_epi8((__m256i)a, (__m256i)b, (__m256i)mask);
}

INLINE vector load_first(const word *words, size_t n, vector fill) {
  vector mask = lane_numbers() < (word)n;
  return choose(mask, fill, (vector)AVX2(maskload)((const void *)words, (__m256i)mask));
}

INLINE vector load_at(const word *words, vector indices) {
  return (vector)AVX2(BY_WIDTH(i32gather, i64gather))((const void *)words, (__m256i)indices,
                                                      sizeof(word));
}

INLINE void store_first(word *words, size_t n, vector v) {
  AVX2(maskstore)((void *)words, (__m256i)(lane_numbers() < (word)n), (__m256i)v);
}

INLINE vector lesser(vector a, vector b) {
  return BY_WIDTH((vector)_mm256_min_epi32((__m256i)a, (__m256i)b), a ^ ((a ^ b) & (a > b)));
}

INLINE vector greater(vector a, vector b, vector least) {
  return BY_WIDTH((vector)_mm256_max_epi32((__m256i)a, (__m256i)b), a ^ b ^ least);
}

INLINE unsigned lanes_greater(vector a, vector b) {
  return (unsigned)BY_WIDTH(_mm256_movemask_ps((__m256)(a > b)),
                            _mm256_movemask_pd((__m256d)(a > b)));
}

INLINE vector blend(unsigned lanes, vector a, vector b) { return choose(mask_of(lanes), a, b); }

INLINE vector permute(vector v, vector sources) {
  vector halves = BY_WIDTH(sources, 2 * sources + ((2 * sources + 1) << 32));
  return (vector)_mm256_permutevar8x32_epi32((__m256i)v, (__m256i)halves);
}

INLINE vector interleave(vector a, vector b, size_t half) {
  __m256i low = AVX2(unpacklo)((__m256i)a, (__m256i)b);
  __m256i high = AVX2(unpackhi)((__m256i)a, (__m256i)b);
  return (vector)(half ? _mm256_permute2x128_si256(low, high, 0x31)
                       : _mm256_permute2x128_si256(low, high, 0x20));
}

INLINE vector move_last(vector v, unsigned lanes) {
  __m256i list = _mm256_set1_epi32((int)BY_WIDTH(prim_lanes_last, prim_lane_halves_last)[lanes]);
  __m256i sources = _mm256_srlv_epi32(list, _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
  return (vector)_mm256_permutevar8x32_epi32((__m256i)v, sources);
}

#if WORD_BITS == 64
INLINE vector load_narrow(const char *items, size_t size) {
  int four_bytes;
  memcpy(&four_bytes, items, sizeof four_bytes);
  return (vector)(size == 1 ? _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(four_bytes))
                            : _mm256_cvtepu32_epi64(_mm_loadu_si128((const void *)items)));
}

INLINE real_vector least_reals(real_vector a, real_vector b) { return _mm256_min_pd(b, a); }
#endif
