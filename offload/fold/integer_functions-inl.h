/* Template: what the engines of one width do to their items. */
#define ITEM W(fold_word)

PRIM_INLINE ITEM W(add)(ITEM a, ITEM b) { return (ITEM)(a + b); }
PRIM_INLINE ITEM W(multiply)(ITEM a, ITEM b) { return (ITEM)(1u * a * b); }
PRIM_INLINE ITEM W(lesser)(ITEM a, ITEM b) { return b < a ? b : a; }
PRIM_INLINE ITEM W(either)(ITEM a, ITEM b) { return a | b; }
PRIM_INLINE ITEM W(differ)(ITEM a, ITEM b) { return a ^ b; }

PRIM_INLINE ITEM W(flip)(ITEM item, fold_masks masks) { return item ^ (ITEM)masks.flip; }

PRIM_INLINE uint64_t W(widen)(ITEM item, fold_masks masks) {
  return (uint64_t)W(flip)(item, masks) - masks.flip;
}

/* Unlike the sorts' ranks, these can be turned back: -0.0 is below +0.0, and rank 0 is a NaN's. */
PRIM_INLINE ITEM W(untangle)(ITEM item, fold_masks masks) {
  ITEM magnitude = (ITEM)-1 / 2;
  return WORD_BITS >= 32 && masks.is_floating && item > magnitude ? item ^ magnitude : item;
}

PRIM_INLINE ITEM W(to_rank)(ITEM item, fold_masks masks) {
#if WORD_BITS >= 32
  if (masks.is_floating && (item & (ITEM)-1 / 2) > W(PRIM_INFINITY))
    return 0;
#endif
  return W(flip)(W(untangle)(item, masks), masks);
}

PRIM_INLINE ITEM W(from_rank)(ITEM rank, fold_masks masks) {
  return W(untangle)(W(flip)(rank, masks), masks);
}

#undef ITEM
