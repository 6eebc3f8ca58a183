/* The limits of a call's even bins. */
#ifndef PRIM_LIB_CALLS_BIN_LIMITS_H
#define PRIM_LIB_CALLS_BIN_LIMITS_H

#include <prim/api/run.h>

#include "lib/backend/indices.h"

/* Each is a double or an integer of up to 64 bits. */
typedef struct {
  long double lo, hi;
} prim_limits;

/* Floating samples have edges that are computed in double. -0.0 becomes +0.0. */
static inline prim_limits prim_limits_of(prim_choices choices, prim_type samples) {
  if (prim_is_integer(samples))
    return (prim_limits){(long double)choices.lo + choices.lo_rest,
                         (long double)choices.hi + choices.hi_rest};
  return (prim_limits){(long double)(choices.lo + choices.lo_rest),
                       (long double)(choices.hi + choices.hi_rest)};
}

/* What the nearest double leaves over. */
static inline int prim_rest_of(long double limit) {
  return (int)(limit - (long double)(double)limit);
}

#endif
