/* A summary in the making. Its mean is kept as a height above its least item, so that rounding errs
 * in proportion to the items' spread, however large they are. */
#ifndef PRIM_BACKEND_MOMENTS_H
#define PRIM_BACKEND_MOMENTS_H

#include <prim/api/field.h>
#include <prim/arch/compiler.h>

typedef struct {
  double count, min, max, sum, height;
  double squares; /* of the distances from the mean */
  uint64_t nans;
} prim_moments;

PRIM_INLINE prim_moments prim_no_moments(void) {
  return (prim_moments){.min = __builtin_inf(), .max = -__builtin_inf()};
}

/* Completes moments that have a count and a min, from the sums of the items' distances from a
 * centre among them, and of those distances' squares. */
PRIM_INLINE void prim_set_spread(prim_moments *moments, double centre, double distances,
                                 double squares) {
  double mean_distance = distances / moments->count;
  moments->height = (centre - moments->min) + mean_distance;
  moments->squares = squares - distances * mean_distance;
}

PRIM_INLINE void prim_merge_moments(const prim_moments *other, prim_moments *into) {
  into->nans += other->nans;
  if (other->count == 0)
    return;
  double min = PRIM_LESSER(other->min, into->min), count = into->count + other->count;
  double own = into->count == 0 ? other->height : into->height + (into->min - min);
  double gap = other->height + (other->min - min) - own, step = gap * (other->count / count);
  into->squares += other->squares + gap * step * into->count;
  into->height = own + step;
  into->count = count;
  into->min = min;
  into->max = PRIM_GREATER(other->max, into->max);
  into->sum += other->sum;
}

/* The height gives the mean only where the sum has overflowed. Adding zero drops a zero's sign,
 * which would depend on the order of the items. */
PRIM_INLINE prim_summary prim_summary_of(const prim_moments *moments) {
  double min = moments->min + 0.0, max = moments->max + 0.0, mean = moments->sum / moments->count;
  if (!__builtin_isfinite(mean) && __builtin_isfinite(moments->height) && moments->count > 0)
    mean = min + moments->height;
  mean = mean < min ? min : mean > max ? max : mean;
  double variance = (moments->squares < 0 ? 0 : moments->squares) / moments->count;
  return (prim_summary){
      (int64_t)moments->count, (int64_t)moments->nans, min, max, moments->sum, mean, variance};
}

#endif
