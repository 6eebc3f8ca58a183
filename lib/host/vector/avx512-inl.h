#include <immintrin.h>

#define VECTOR_BYTES 64
#include "vector-inl.h"

#define AVX512(name) PRIM_JOIN(_mm512, PRIM_JOIN(name, BY_WIDTH(epi32, epi64)))
typedef BY_WIDTH(__mmask16, __mmask8) lane_mask;

INLINE vector load_first(const word *words, size_t n, vector fill) {
  return (vector)AVX512(mask_loadu)((__m512i)fill, (lane_mask)first_lanes(n), words);
}

INLINE vector load_at(const word *words, vector indices) {
  return (vector)AVX512(BY_WIDTH(i32gather, i64gather))((__m512i)indices, words, sizeof(word));
}

INLINE void store_first(word *words, size_t n, vector v) {
  AVX512(mask_storeu)(words, (lane_mask)first_lanes(n), (__m512i)v);
}

INLINE vector lesser(vector a, vector b) { return (vector)AVX512(min)((__m512i)a, (__m512i)b); }

/* Intel's cores have one port for min and max at this width, and two for a ^ b ^ least. */
INLINE vector greater(vector a, vector b, vector least) {
  return (vector)AVX512(ternarylogic)((__m512i)a, (__m512i)b, (__m512i)least, 0x96);
}

INLINE unsigned lanes_greater(vector a, vector b) {
  return BY_WIDTH(_mm512_cmpgt_epi32_mask, _mm512_cmpgt_epi64_mask)((__m512i)a, (__m512i)b);
}

INLINE vector blend(unsigned lanes, vector a, vector b) {
  return (vector)AVX512(mask_mov)((__m512i)a, (lane_mask)lanes, (__m512i)b);
}

INLINE vector permute(vector v, vector sources) {
  return (vector)AVX512(permutexvar)((__m512i)sources, (__m512i)v);
}

INLINE vector interleave(vector a, vector b, size_t half) {
  vector lane = lane_numbers();
  vector sources = (lane >> 1) + (lane & 1) * (word)LANES + (word)(half * LANES / 2);
  return (vector)AVX512(permutex2var)((__m512i)a, (__m512i)sources, (__m512i)b);
}

INLINE vector move_last(vector v, unsigned lanes) {
#if WORD_BITS == 32
  vector last = (vector)_mm512_maskz_compress_epi32((lane_mask)lanes, (__m512i)v);
  last = permute(last, (word)LANES - 1 - lane_numbers());
  return (vector)_mm512_mask_compress_epi32((__m512i)last, _knot_mask16((lane_mask)lanes),
                                            (__m512i)v);
#else
  __m512i list = _mm512_set1_epi32((int)prim_lanes_last[lanes]);
  return permute(v, (vector)_mm512_srlv_epi64(list, (__m512i)(4 * lane_numbers())));
#endif
}

#if WORD_BITS == 64
INLINE vector load_narrow(const char *items, size_t size) {
  return (vector)(size == 1 ? _mm512_cvtepu8_epi64(_mm_loadl_epi64((const void *)items))
                            : _mm512_cvtepu32_epi64(_mm256_loadu_si256((const void *)items)));
}

INLINE real_vector least_reals(real_vector a, real_vector b) { return _mm512_min_pd(b, a); }
#endif
