/* Template: the merger for keys of one width. */
#define PRIM_ID(name) W(name)

static inline WORD *PRIM_ID(keys_of)(prim_columns columns) { return (void *)columns.keys; }

static inline bool PRIM_ID(is_before)(prim_layout layout, prim_columns a, size_t i, prim_columns b,
                                      size_t j) {
  return W(prim_rank)(PRIM_ID(keys_of)(a)[i], layout.order) <
         W(prim_rank)(PRIM_ID(keys_of)(b)[j], layout.order);
}

static inline void PRIM_ID(move)(prim_layout layout, prim_columns from, size_t i, prim_columns to,
                                 size_t j) {
  PRIM_ID(keys_of)(to)[j] = PRIM_ID(keys_of)(from)[i];
  size_t size = layout.value_size;
  if (size)
    move_value(from.values + i * size, size, to.values + j * size);
}

static inline prim_layout PRIM_ID(known_layout)(prim_layout layout) {
  layout.key_size = sizeof(WORD);
  return layout;
}

#include <prim/detail/host/merge_sort-inl.h>

static const prim_merger PRIM_ID(merger) = {PRIM_ID(cut_alone), PRIM_ID(cut_block),
                                            PRIM_ID(merge_alone), PRIM_ID(sort_alone)};

#undef PRIM_ID
