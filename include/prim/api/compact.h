/* Keeping some items, in their order. The plain forms work in place, and leave unspecified items
 * after the kept ones; the `_copy` forms write to `out`, which holds n items. Flags are integers of
 * any width, and nonzero is true. Counts may be on the host or the device. */
#ifndef PRIM_API_COMPACT_H
#define PRIM_API_COMPACT_H

#include "generic.h"

/* Keeps the items whose flag is set. Items may have any size. */
#define prim_compact(ctx, data, flags, n, n_kept)                                                  \
  prim_compact_raw(ctx, data, PRIM_OUT_SIZE_OF(data), flags, PRIM_FLAG_SIZE_OF(flags), n, n_kept)
#define prim_compact_copy(ctx, in, flags, n, out, n_kept)                                          \
  prim_compact_copy_raw(ctx, in, PRIM_SIZE_OF(PRIM_ALIKE(in, out)), flags,                         \
                        PRIM_FLAG_SIZE_OF(flags), n, out, n_kept)
#define prim_compact_arrays(ctx, arrays, n_arrays, flags, n, n_kept)                               \
  prim_compact_arrays_raw(ctx, arrays, n_arrays, flags, PRIM_FLAG_SIZE_OF(flags), n, n_kept)

/* As compact, with the other items following in their order. */
#define prim_partition(ctx, data, flags, n, n_selected)                                            \
  prim_partition_raw(ctx, data, PRIM_OUT_SIZE_OF(data), flags, PRIM_FLAG_SIZE_OF(flags), n,        \
                     n_selected)
#define prim_partition_copy(ctx, in, flags, n, out, n_selected)                                    \
  prim_partition_copy_raw(ctx, in, PRIM_SIZE_OF(PRIM_ALIKE(in, out)), flags,                       \
                          PRIM_FLAG_SIZE_OF(flags), n, out, n_selected)

/* Keeps the first of each run of equal items. NaNs equal one another, and -0.0 equals +0.0. */
#define prim_unique(ctx, data, n, n_kept)                                                          \
  prim_unique_raw(ctx, data, PRIM_OUT_TYPE_OF(data), n, n_kept)
#define prim_unique_copy(ctx, in, n, out, n_kept)                                                  \
  prim_unique_copy_raw(ctx, in, PRIM_TYPE_OF(PRIM_ALIKE(in, out)), n, out, n_kept)

/* Keeps the items that do not equal the host scalar `*value`. */
#define prim_remove(ctx, data, n, value, n_kept)                                                   \
  prim_remove_raw(ctx, data, PRIM_TYPE_OF(PRIM_ALIKE(data, value)), n, value, n_kept)
#define prim_remove_copy(ctx, in, n, value, out, n_kept)                                           \
  prim_remove_copy_raw(ctx, in, PRIM_TYPE_OF(PRIM_ALIKE(PRIM_ALIKE(in, value), out)), n, value,    \
                       out, n_kept)

/* Lists the positions of the flags that are set. */
#define prim_flagged_indices(ctx, flags, n, indices, n_indices)                                    \
  prim_flagged_indices_raw(ctx, flags, PRIM_FLAG_SIZE_OF(flags), n, indices,                       \
                           PRIM_OUT_TYPE_OF(indices), 0, n_indices)

/* A list for each of n_columns runs of n_rows flags. List c starts at lists[c * n_rows], has
 * counts[c] items, and calls its first flag `first`. */
#define prim_flagged_indices_by_column(ctx, flags, n_rows, n_columns, first, lists, counts)        \
  prim_flagged_indices_by_column_raw(ctx, flags, PRIM_FLAG_SIZE_OF(flags), n_rows, n_columns,      \
                                     first, lists, PRIM_OUT_TYPE_OF(lists), counts,                \
                                     PRIM_OUT_TYPE_OF(counts))

PRIM_BEGIN_C
PRIM_API prim_status prim_compact_raw(prim_context *ctx, void *data, size_t item_size,
                                      const void *flags, size_t flag_size, size_t n,
                                      size_t *n_kept);
PRIM_API prim_status prim_compact_copy_raw(prim_context *ctx, const void *in, size_t item_size,
                                           const void *flags, size_t flag_size, size_t n, void *out,
                                           size_t *n_kept);
PRIM_API prim_status prim_compact_arrays_raw(prim_context *ctx, const prim_array *arrays,
                                             size_t n_arrays, const void *flags, size_t flag_size,
                                             size_t n, size_t *n_kept);
PRIM_API prim_status prim_partition_raw(prim_context *ctx, void *data, size_t item_size,
                                        const void *flags, size_t flag_size, size_t n,
                                        size_t *n_selected);
PRIM_API prim_status prim_partition_copy_raw(prim_context *ctx, const void *in, size_t item_size,
                                             const void *flags, size_t flag_size, size_t n,
                                             void *out, size_t *n_selected);
PRIM_API prim_status prim_unique_raw(prim_context *ctx, void *data, prim_type type, size_t n,
                                     size_t *n_kept);
PRIM_API prim_status prim_unique_copy_raw(prim_context *ctx, const void *in, prim_type type,
                                          size_t n, void *out, size_t *n_kept);
PRIM_API prim_status prim_remove_raw(prim_context *ctx, void *data, prim_type type, size_t n,
                                     const void *value, size_t *n_kept);
PRIM_API prim_status prim_remove_copy_raw(prim_context *ctx, const void *in, prim_type type,
                                          size_t n, const void *value, void *out, size_t *n_kept);
PRIM_API prim_status prim_flagged_indices_raw(prim_context *ctx, const void *flags,
                                              size_t flag_size, size_t n, void *indices,
                                              prim_type index_type, int base, size_t *n_indices);
PRIM_API prim_status prim_flagged_indices_by_column_raw(prim_context *ctx, const void *flags,
                                                        size_t flag_size, size_t n_rows,
                                                        size_t n_columns, int64_t first,
                                                        void *lists, prim_type index_type,
                                                        void *counts, prim_type count_type);
PRIM_END_C
#endif
