/* A limit of even bins, which may be a 64-bit integer that no double holds. */
#ifndef PRIM_API_LIMIT_H
#define PRIM_API_LIMIT_H

#include <stdint.h>

/* It stands for the exact sum of its parts. `rest` is 0 unless `most` is an integer. */
typedef struct prim_limit {
  double most;
  int rest;
} prim_limit;

static inline prim_limit prim_real_limit(double x) {
  prim_limit limit = {x, 0};
  return limit;
}

/* A double holds all but the lowest 11 bits, so nothing here rounds. */
static inline prim_limit prim_signed_limit(int64_t x) {
  prim_limit limit = {(double)(x - x % 2048), (int)(x % 2048)};
  return limit;
}

static inline prim_limit prim_unsigned_limit(uint64_t x) {
  prim_limit limit = {(double)(x - x % 2048), (int)(x % 2048)};
  return limit;
}

#ifdef __cplusplus
extern "C++" {
template <typename T> prim_limit prim_limit_of(T x) { return prim_real_limit(x); }
template <> inline prim_limit prim_limit_of(long x) { return prim_signed_limit(x); }
template <> inline prim_limit prim_limit_of(long long x) { return prim_signed_limit(x); }
template <> inline prim_limit prim_limit_of(unsigned long x) { return prim_unsigned_limit(x); }
template <> inline prim_limit prim_limit_of(unsigned long long x) { return prim_unsigned_limit(x); }
}
#define PRIM_LIMIT(x) prim_limit_of(x)
#else
// clang-format off
#define PRIM_LIMIT(x)                                                                              \
  _Generic((x), long: prim_signed_limit, long long: prim_signed_limit,                             \
           unsigned long: prim_unsigned_limit, unsigned long long: prim_unsigned_limit,            \
           default: prim_real_limit)(x)
// clang-format on
#endif

#endif
