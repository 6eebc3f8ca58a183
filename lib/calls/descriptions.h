/* Every array call of the library. Each is described in the file of its entry point, and libprim
 * exports the descriptions for its Fortran and MPI libraries. */
#ifndef PRIM_LIB_CALLS_DESCRIPTIONS_H
#define PRIM_LIB_CALLS_DESCRIPTIONS_H

#include <prim/api/run.h>

// clang-format off
#define PRIM_EACH_CALL(X)                                                                          \
  X(copy_to_device) X(copy_to_host)                                                                \
  X(reduce) X(argmin) X(argmax)                                                                    \
  X(accumulate) X(accumulate_masked) X(accumulate_complex)                                         \
  X(inclusive_scan) X(exclusive_scan)                                                              \
  X(histogram) X(histogram_add) X(histogram_edges) X(histogram_edges_add)                          \
  X(sort) X(sort_pairs) X(argsort) X(sort_with_order)                                              \
  X(top_k) X(top_k_with_indices) X(select) X(argsort_by) X(reduce_by_keys)                         \
  X(merge) X(merge_pairs) X(merge_sort) X(merge_sort_pairs)                                        \
  X(lower_bound) X(upper_bound) X(bin_offsets)                                                     \
  X(compact) X(compact_copy) X(compact_arrays) X(partition) X(partition_copy)                      \
  X(unique) X(unique_copy) X(remove) X(remove_copy) X(flagged_indices)                             \
  X(pad) X(unpad)                                                                                  \
  X(gather) X(scatter) X(permute)                                                                  \
  X(regroup) X(regroup_copy) X(gather_arrays) X(scatter_reduce) X(scatter_reduce_masked)           \
  X(histogram_weighted) X(histogram_weighted_add)                                                  \
  X(histogram_weighted_edges) X(histogram_weighted_edges_add)                                      \
  X(reduce_by_key) X(run_length_encode)                                                            \
  X(segmented_reduce) X(segmented_inclusive_scan) X(segmented_exclusive_scan)                      \
  X(segmented_reduce_indexed) X(flagged_indices_by_column)                                         \
  X(segmented_sort) X(segmented_sort_pairs)

/* The calls of api/field.h. The last two operands of each are `mask` and `fill`: field.h has the
 * views that stand for none. A reduction's result is a scalar in its `_over` form, and an array in
 * its `_along` form. */
#define PRIM_BOTH_FORMS(X, name) X(name##_over) X(name##_along)
#define PRIM_EACH_FIELD_CALL(X)                                                                    \
  PRIM_BOTH_FORMS(X, reduce) PRIM_BOTH_FORMS(X, accumulate) PRIM_BOTH_FORMS(X, dot)                \
  PRIM_BOTH_FORMS(X, norm2) PRIM_BOTH_FORMS(X, summarize)                                          \
  PRIM_BOTH_FORMS(X, count) PRIM_BOTH_FORMS(X, any) PRIM_BOTH_FORMS(X, all)                        \
  PRIM_BOTH_FORMS(X, minloc) PRIM_BOTH_FORMS(X, maxloc)                                            \
  X(inclusive_scan_over) X(exclusive_scan_over)                                                    \
  X(histogram_over) X(histogram_add_over) X(histogram_edges_over) X(histogram_edges_add_over)
// clang-format on

#define PRIM_DECLARE_DESCRIPTION(name) PRIM_API extern const prim_description prim_##name##_call;
PRIM_EACH_CALL(PRIM_DECLARE_DESCRIPTION)
PRIM_EACH_FIELD_CALL(PRIM_DECLARE_DESCRIPTION)

#endif
