/* The launch that counts a sort's keys, schedules its passes and makes them. */
#ifndef PRIM_OFFLOAD_RADIX_SWEEP_H
#define PRIM_OFFLOAD_RADIX_SWEEP_H

#include "routes.h"

/* It schedules a finish only if that saves `least_saving` passes, which is 2 or more, or 0 for
 * never. If `is_wanted` is not NULL, it does nothing unless that is set on the device. */
prim_status prim_radix_sweep(prim_context *ctx, const radix_sort *sort, unsigned least_saving,
                             const uint32_t *is_wanted);

/* Zero if the values are plain words; else the size of the words in which they are fetched. */
static inline uint32_t radix_value_word(const radix_sort *sort) {
  size_t word =
      prim_word_size(sort->value_size, sort->values.home, sort->values.spare, sizeof(uint64_t));
  return sort->value_size == 0 || (word == sort->value_size && word >= 4) ? 0 : (uint32_t)word;
}

/* The same for a kernel that carries values of 4 bytes alone. */
static inline uint32_t radix_narrow_value_word(const radix_sort *sort) {
  uint32_t word = radix_value_word(sort);
  return word == 0 && sort->value_size == 8 ? 8 : word;
}

#endif
