/* Stores that go past the caches, where the processor has them. */
#ifndef PRIM_LIB_HOST_VECTOR_STREAM_H
#define PRIM_LIB_HOST_VECTOR_STREAM_H

#include <stdint.h>
#include <string.h>

#include <prim/arch/compiler.h>

#ifdef __SSE2__
#include <emmintrin.h>

/* Into whole, aligned cache lines. */
static inline void prim_stream(void *to, const void *from, size_t bytes) {
  for (size_t i = 0; i < bytes / sizeof(__m128i); i++)
    _mm_stream_si128((__m128i *)to + i, _mm_loadu_si128((const __m128i *)from + i));
}

/* Comes before other threads may read what was streamed. */
static inline void prim_end_streams(void) { _mm_sfence(); }
#else
static inline void prim_stream(void *to, const void *from, size_t bytes) {
  memcpy(to, from, bytes);
}
static inline void prim_end_streams(void) {}
#endif

/* At any alignment. */
static inline void prim_stream_bytes(void *to, const void *from, size_t bytes) {
  enum { LINE = 64 };
  size_t head = PRIM_LESSER(-(uintptr_t)to % LINE, bytes);
  size_t tail = bytes - (bytes - head) % LINE;
  memcpy(to, from, head);
  prim_stream((char *)to + head, (const char *)from + head, tail - head);
  memcpy((char *)to + tail, (const char *)from + tail, bytes - tail);
  prim_end_streams();
}

#endif
