/* Flags that select words. An item of any size is a run of words under one flag, so it may straddle
 * tiles, or be larger than one. */
#ifndef PRIM_DETAIL_DEVICE_WORD_FLAGS_H
#define PRIM_DETAIL_DEVICE_WORD_FLAGS_H

#include "../../device/slide.h"
#include "divider.h"

typedef struct {
  const void *data;
  unsigned size; /* 1, 2, 4 or 8 */
  prim_divider words_an_item;
} prim_word_flags;

/* Everywhere `rows` is a constant, and the result has a bit for each of this lane's words in a
 * batch. A plain batch is full, its words are items, and its flags have a common size. */
PRIM_INLINE bool prim_is_plain_batch(prim_word_flags flags, prim_stretch stretch, unsigned at,
                                     unsigned rows) {
  return flags.words_an_item.stand_in == 1 && stretch.valid - at >= rows * PRIM_LANES &&
         (flags.size == 1 || flags.size == 4);
}

PRIM_INLINE uint32_t prim_flag_at(const void *flags, size_t size, size_t i) {
  uint64_t flag = 0;
  prim_load_wide((const char *)flags + i * size, size, &flag);
  return flag != 0;
}

PRIM_INLINE uint32_t prim_plain_flags_of_size(const void *flags, size_t size, size_t first,
                                              unsigned rows) {
  uint32_t set = 0;
  PRIM_UNROLL
  for (unsigned row = 0; row < rows; row++)
    set |= prim_flag_at(flags, size, first + prim_lane() + (size_t)row * PRIM_LANES) << row;
  return set;
}

PRIM_INLINE uint32_t prim_plain_flags(prim_word_flags flags, size_t first, unsigned rows) {
  return flags.size == 1 ? prim_plain_flags_of_size(flags.data, 1, first, rows)
                         : prim_plain_flags_of_size(flags.data, 4, first, rows);
}

PRIM_INLINE uint32_t prim_flags_of_size(const void *flags, size_t size, prim_division item,
                                        prim_stretch stretch, unsigned at, unsigned rows) {
  const char *first = (const char *)flags + item.quotient * size;
  unsigned at_once = PRIM_LESSER(rows, 4);
  uint32_t set = 0;
  PRIM_NO_UNROLL
  for (unsigned row = 0; row < rows; row += at_once, at += at_once * PRIM_LANES) {
    uint32_t some = 0;
    PRIM_UNROLL
    for (unsigned i = 0; i < at_once; i++) {
      uint32_t step = prim_quotient_step(item, prim_offset_in_batch(stretch, at, i));
      some |= prim_flag_at(first, size, step) << i;
    }
    set |= some << row;
  }
  return set;
}

PRIM_INLINE uint32_t prim_any_flags(prim_word_flags flags, prim_stretch stretch, unsigned at,
                                    unsigned rows) {
  prim_division item = prim_divide(stretch.first, flags.words_an_item);
  switch (flags.size) {
  case 1: return prim_flags_of_size(flags.data, 1, item, stretch, at, rows);
  case 2: return prim_flags_of_size(flags.data, 2, item, stretch, at, rows);
  case 4: return prim_flags_of_size(flags.data, 4, item, stretch, at, rows);
  default: return prim_flags_of_size(flags.data, 8, item, stretch, at, rows);
  }
}

#endif
