/* A sum of squares that neither overflows nor underflows. A few items are squared and added as they
 * are. If that sum is out of range, they are scaled first and go to a sum of their own. */
#ifndef PRIM_BACKEND_SQUARES_H
#define PRIM_BACKEND_SQUARES_H

#include <prim/arch/compiler.h>

#define PRIM_SCALE_UP 0x1p600
#define PRIM_SCALE_DOWN 0x1p-600

typedef struct {
  double small, medium, large;
} prim_squares;

/* For items whose squares add up to this. */
PRIM_INLINE double prim_scale_for(double plain_sum) {
  return plain_sum > 0x1p900 ? PRIM_SCALE_DOWN : plain_sum < 0x1p-900 ? PRIM_SCALE_UP : 1;
}

PRIM_INLINE void prim_add_squares(double scale, double scaled_sum, prim_squares *squares) {
  squares->small += scale > 1 ? scaled_sum : 0;
  squares->medium += scale == 1 ? scaled_sum : 0;
  squares->large += scale < 1 ? scaled_sum : 0;
}

PRIM_INLINE void prim_merge_squares(const prim_squares *other, prim_squares *into) {
  into->small += other->small;
  into->medium += other->medium;
  into->large += other->large;
}

PRIM_INLINE double prim_root_of(const prim_squares *squares) {
  double upper = squares->small, lower = 0, scale = PRIM_SCALE_DOWN;
  if (squares->large != 0)
    upper = squares->large, lower = squares->medium, scale = PRIM_SCALE_UP;
  else if (squares->medium != 0)
    upper = squares->medium, lower = squares->small, scale = 1;
  return __builtin_sqrt(upper + lower * PRIM_SCALE_DOWN * PRIM_SCALE_DOWN) * scale;
}

#endif
