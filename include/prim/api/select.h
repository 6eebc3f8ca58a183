/* A few keys of the sorts' order, without a sort. The keys are only read. */
#ifndef PRIM_API_SELECT_H
#define PRIM_API_SELECT_H

#include "generic.h"

/* The first k keys of the stable sort, and where they come from. `indices` may be NULL. */
#define prim_top_k(ctx, keys, n, k, direction, top_keys, indices)                                  \
  prim_top_k_raw(ctx, keys, PRIM_TYPE_OF(PRIM_ALIKE(keys, top_keys)), n, k, direction, top_keys,   \
                 indices, PRIM_OUT_TYPE_OR_NONE(indices), 0)

/* out[i] is the key that an ascending sort would put at positions[i], a list on the host. */
#define prim_select(ctx, keys, n, positions, n_positions, out)                                     \
  prim_select_raw(ctx, keys, PRIM_TYPE_OF(PRIM_ALIKE(keys, out)), n, positions, n_positions, out)

/* A bare NULL has the tag 0. */
#ifdef __cplusplus
extern "C++" {
namespace prim_detail {
template <class T> tag<T> tag_or_none(T *);
std::integral_constant<prim_type, prim_type{}> tag_or_none(decltype(nullptr));
} // namespace prim_detail
}
#define PRIM_OUT_TYPE_OR_NONE(p) (decltype(prim_detail::tag_or_none(p))::value)
#else
#define PRIM_OUT_TYPE_OR_NONE(p) _Generic((p), void *: (prim_type)0 PRIM_EACH_TYPE(PRIM_OUT_CASE))
#endif

PRIM_BEGIN_C
PRIM_API prim_status prim_top_k_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                    size_t n, size_t k, prim_direction direction, void *top_keys,
                                    void *indices, prim_type index_type, int base);
PRIM_API prim_status prim_select_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                     size_t n, const size_t *positions, size_t n_positions,
                                     void *out);
PRIM_END_C
#endif
