/* Template: compact_kernel-inl.h for words of PRIM_SLIDE_T, selected by prim_word_flags. */
#include "word_flags.h"

typedef prim_word_flags PRIM_JOIN(PRIM_SLIDE_NAME, selector);

PRIM_INLINE uint32_t PRIM_JOIN(PRIM_SLIDE_NAME,
                               select)(prim_word_flags flags, const PRIM_SLIDE_T *in,
                                       prim_stretch stretch, unsigned at, PRIM_SLIDE_T *words) {
  enum { ROWS = PRIM_SLIDE_BATCH(sizeof *in) };
  in += stretch.first;
  if (prim_is_plain_batch(flags, stretch, at, ROWS)) {
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++)
      words[row] = (in + at + prim_lane())[row * PRIM_LANES];
    return prim_plain_flags(flags, stretch.first + at, ROWS);
  }
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    words[row] = in[prim_offset_in_batch(stretch, at, row)];
  return prim_any_flags(flags, stretch, at, ROWS);
}

#include "compact_kernel-inl.h"
