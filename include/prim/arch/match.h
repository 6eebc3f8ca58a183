#ifndef PRIM_ARCH_MATCH_H
#define PRIM_ARCH_MATCH_H

#include "arch.h"

/* The lanes of a full warp that have this one's word. It takes a step for each distinct word. */
PRIM_INLINE prim_lane_mask prim_match_word(uint32_t word) {
#if defined(__NVPTX__) && !defined(PRIM_ARCH_HEADER)
  return __nvvm_match_any_sync_i32(~0u, word);
#else
  prim_lane_mask own = 0;
  for (prim_lane_mask left = prim_ballot(true); left;) {
    bool is_alike = prim_shuffle_word(word, prim_lowest_lane(left)) == word;
    prim_lane_mask alike = prim_ballot(is_alike);
    own = is_alike ? alike : own;
    left &= ~alike;
  }
  return own;
#endif
}

#endif
