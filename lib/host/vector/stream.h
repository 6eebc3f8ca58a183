/* Stores that go past the caches, where the processor has them. */
#ifndef PRIM_LIB_HOST_VECTOR_STREAM_H
#define PRIM_LIB_HOST_VECTOR_STREAM_H

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>

/* Whole, aligned cache lines. */
static inline void prim_stream(void *to, const void *from, size_t bytes) {
  for (size_t i = 0; i < bytes / sizeof(__m128i); i++)
    _mm_stream_si128((__m128i *)to + i, _mm_load_si128((const __m128i *)from + i));
}

/* Comes before other threads may read what was streamed. */
static inline void prim_end_streams(void) { _mm_sfence(); }
#else
static inline void prim_stream(void *to, const void *from, size_t bytes) {
  memcpy(to, from, bytes);
}
static inline void prim_end_streams(void) {}
#endif

#endif
