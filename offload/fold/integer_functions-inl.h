/* Template: what the engines of FOLD_BITS bits do to their items. */
#define WORD PRIM_JOIN(fold_word, FOLD_BITS)
#define OF_WIDTH(name) PRIM_JOIN(name, FOLD_BITS)

PRIM_INLINE WORD OF_WIDTH(add)(WORD a, WORD b) { return (WORD)(a + b); }
PRIM_INLINE WORD OF_WIDTH(multiply)(WORD a, WORD b) { return (WORD)(1u * a * b); }
PRIM_INLINE WORD OF_WIDTH(lesser)(WORD a, WORD b) { return b < a ? b : a; }
PRIM_INLINE WORD OF_WIDTH(either)(WORD a, WORD b) { return a | b; }
PRIM_INLINE WORD OF_WIDTH(differ)(WORD a, WORD b) { return a ^ b; }

PRIM_INLINE WORD OF_WIDTH(flip)(WORD item, fold_masks masks) { return item ^ (WORD)masks.flip; }

PRIM_INLINE uint64_t OF_WIDTH(widen)(WORD item, fold_masks masks) {
  return (uint64_t)OF_WIDTH(flip)(item, masks) - masks.flip;
}

/* Unlike the sorts' ranks, these can be turned back: -0.0 is below +0.0, and rank 0 is a NaN's. */
PRIM_INLINE WORD OF_WIDTH(untangle)(WORD item, fold_masks masks) {
  WORD magnitude = (WORD)-1 / 2;
  return FOLD_BITS >= 32 && masks.is_floating && item > magnitude ? item ^ magnitude : item;
}

PRIM_INLINE WORD OF_WIDTH(to_rank)(WORD item, fold_masks masks) {
#if FOLD_BITS >= 32
  if (masks.is_floating && (item & (WORD)-1 / 2) > OF_WIDTH(PRIM_INFINITY))
    return 0;
#endif
  return OF_WIDTH(flip)(OF_WIDTH(untangle)(item, masks), masks);
}

PRIM_INLINE WORD OF_WIDTH(from_rank)(WORD rank, fold_masks masks) {
  return OF_WIDTH(untangle)(OF_WIDTH(flip)(rank, masks), masks);
}

#undef WORD
#undef OF_WIDTH
#undef FOLD_BITS
