/* The launch that counts a sort's keys, schedules its passes and makes them. */
#ifndef PRIM_OFFLOAD_RADIX_SWEEP_H
#define PRIM_OFFLOAD_RADIX_SWEEP_H

#include "routes.h"

/* It schedules a finish only if that saves `least_saving` passes, which is 2 or more, or 0 for
 * never. One that `repairs` a failure does nothing unless the note tells of that very one. */
prim_status prim_radix_sweep(prim_context *ctx, const radix_sort *sort, unsigned least_saving,
                             radix_failure repairs);

/* Zero if the values are plain words; else the size of the words in which they are fetched. */
static inline uint32_t radix_value_word(const radix_sort *sort) {
  size_t word =
      prim_word_size(sort->value_size, sort->values.home, sort->values.spare, sizeof(uint64_t));
  return sort->value_size == 0 || (word == sort->value_size && word >= 4) ? 0 : (uint32_t)word;
}

#endif
