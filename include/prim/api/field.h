/* Calls on fields: under a mask, and along some dimensions. An array has the shape of its section,
 * and a plain one has one dimension. */
#ifndef PRIM_API_FIELD_H
#define PRIM_API_FIELD_H

#include <stdbool.h>

#include "exact_sum.h"
#include "limit.h"
#include "section.h"

/* Integers or bools, in the array's shape or that shape without trailing dimensions. */
typedef struct prim_mask {
  const void *flags;
  size_t flag_size, n;
} prim_mask;

/* A value on the host, of the array's type. */
typedef struct prim_fill {
  const void *value;
  prim_type type;
} prim_fill;

/* What a call takes of its array. A zeroed scope, like a NULL one, takes all of it. */
typedef struct prim_scope {
  unsigned dims;   /* the PRIM_DIM of each dimension to reduce or scan; 0 for all */
  prim_mask mask;  /* leaves out the items whose flag is zero, */
  prim_fill fill;  /* those that equal this, */
  bool skips_nans; /* and NaNs */
} prim_scope;

#define PRIM_DIM(d) (1u << (d)) /* from 0 */
#define PRIM_MASK(flags, n) prim_mask_of(flags, PRIM_FLAG_SIZE_OF(flags), n)
#define PRIM_FILL(value) prim_fill_of(value, PRIM_TYPE_OF(value))

static inline prim_mask prim_mask_of(const void *flags, size_t flag_size, size_t n) {
  prim_mask mask = {flags, flag_size, n};
  return mask;
}

static inline prim_fill prim_fill_of(const void *value, prim_type type) {
  prim_fill fill = {value, type};
  return fill;
}

/* NaNs are counted apart, and left out of all the rest. The variance is divided by `count`. */
typedef struct prim_summary {
  int64_t count, nans;
  double min, max, sum, mean, variance;
} prim_summary;

/* Reductions. `out` has the shape of the dimensions that are left. With no `dims` it is a scalar,
 * and n_out is 1. */
#define prim_reduce_over(ctx, in, n, scope, op, out, n_out)                                        \
  prim_reduce_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, op, out, PRIM_OUT_TYPE_OF(out), n_out)
#define prim_accumulate_over(ctx, in, n, scope, sums, n_sums)                                      \
  prim_accumulate_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, sums, n_sums)

/* `op` is PRIM_SUM or PRIM_EXACT_SUM. A complex x is conjugated. */
#define prim_dot(ctx, x, y, n, op, result)                                                         \
  prim_dot_raw(ctx, x, PRIM_TYPE_OF(PRIM_ALIKE(x, y)), y, n, op, result, PRIM_OUT_TYPE_OF(result))
#define prim_dot_over(ctx, x, y, n, scope, op, out, n_out)                                         \
  prim_dot_over_raw(ctx, x, PRIM_TYPE_OF(PRIM_ALIKE(x, y)), y, n, scope, op, out,                  \
                    PRIM_OUT_TYPE_OF(out), n_out)

#define prim_norm2(ctx, in, n, result) prim_norm2_over(ctx, in, n, NULL, result, 1)
#define prim_norm2_over(ctx, in, n, scope, out, n_out)                                             \
  prim_norm2_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, out, PRIM_OUT_TYPE_OF(out), n_out)

#define prim_summarize(ctx, in, n, summary) prim_summarize_over(ctx, in, n, NULL, summary, 1)
#define prim_summarize_over(ctx, in, n, scope, out, n_out)                                         \
  prim_summarize_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, out, n_out)

/* Of the flags that are not zero. An answer is a bool or an integer, and gets 0 or 1. */
#define prim_count(ctx, flags, n, count) prim_count_over(ctx, flags, n, NULL, count, 1)
#define prim_any(ctx, flags, n, answer) prim_any_over(ctx, flags, n, NULL, answer, 1)
#define prim_all(ctx, flags, n, answer) prim_all_over(ctx, flags, n, NULL, answer, 1)
#define prim_count_over(ctx, flags, n, scope, out, n_out)                                          \
  prim_count_over_raw(ctx, flags, PRIM_FLAG_SIZE_OF(flags), n, scope, out, PRIM_OUT_TYPE_OF(out),  \
                      n_out)
#define prim_any_over(ctx, flags, n, scope, out, n_out)                                            \
  prim_any_over_raw(ctx, flags, PRIM_FLAG_SIZE_OF(flags), n, scope, out, PRIM_FLAG_SIZE_OF(out),   \
                    n_out)
#define prim_all_over(ctx, flags, n, scope, out, n_out)                                            \
  prim_all_over_raw(ctx, flags, PRIM_FLAG_SIZE_OF(flags), n, scope, out, PRIM_FLAG_SIZE_OF(out),   \
                    n_out)

/* Each result is a subscript for each dimension that is reduced: those of the first NaN, or else of
 * the first of equals. If no item is taken, they are one below the base. */
#define prim_minloc(ctx, in, n, scope, out, n_out)                                                 \
  prim_minloc_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, out, PRIM_OUT_TYPE_OF(out), 0, n_out)
#define prim_maxloc(ctx, in, n, scope, out, n_out)                                                 \
  prim_maxloc_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, out, PRIM_OUT_TYPE_OF(out), 0, n_out)

/* All of `out` is written: an item that is left out adds nothing. A scope with `dims` takes no
 * carry. */
#define prim_inclusive_scan_over(ctx, in, n, scope, op, out, carry)                                \
  prim_inclusive_scan_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, op, out,                       \
                               PRIM_OUT_TYPE_OF(PRIM_ALIKE(out, carry)), carry)
#define prim_exclusive_scan_over(ctx, in, n, scope, op, out, carry)                                \
  prim_exclusive_scan_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, op, out,                       \
                               PRIM_OUT_TYPE_OF(PRIM_ALIKE(out, carry)), carry)

/* These take no `dims`. */
#define prim_histogram_over(ctx, in, n, scope, lo, hi, n_bins, counts)                             \
  prim_histogram_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, PRIM_LIMIT(lo), PRIM_LIMIT(hi),     \
                          n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_histogram_add_over(ctx, in, n, scope, lo, hi, n_bins, counts)                         \
  prim_histogram_add_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, PRIM_LIMIT(lo), PRIM_LIMIT(hi), \
                              n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_histogram_edges_over(ctx, in, n, scope, edges, n_bins, counts)                        \
  prim_histogram_edges_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, edges, PRIM_TYPE_OF(edges),   \
                                n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_histogram_edges_add_over(ctx, in, n, scope, edges, n_bins, counts)                    \
  prim_histogram_edges_add_over_raw(ctx, in, PRIM_TYPE_OF(in), n, scope, edges,                    \
                                    PRIM_TYPE_OF(edges), n_bins, counts, PRIM_OUT_TYPE_OF(counts))

PRIM_BEGIN_C
PRIM_API prim_status prim_reduce_over_raw(prim_context *ctx, const void *in, prim_type type,
                                          size_t n, const prim_scope *scope, prim_op op, void *out,
                                          prim_type out_type, size_t n_out);
PRIM_API prim_status prim_accumulate_over_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n, const prim_scope *scope,
                                              prim_accumulator *sums, size_t n_sums);
PRIM_API prim_status prim_dot_raw(prim_context *ctx, const void *x, prim_type type, const void *y,
                                  size_t n, prim_op op, void *result, prim_type result_type);
PRIM_API prim_status prim_dot_over_raw(prim_context *ctx, const void *x, prim_type type,
                                       const void *y, size_t n, const prim_scope *scope, prim_op op,
                                       void *out, prim_type out_type, size_t n_out);
PRIM_API prim_status prim_norm2_over_raw(prim_context *ctx, const void *in, prim_type type,
                                         size_t n, const prim_scope *scope, void *out,
                                         prim_type out_type, size_t n_out);
PRIM_API prim_status prim_summarize_over_raw(prim_context *ctx, const void *in, prim_type type,
                                             size_t n, const prim_scope *scope, prim_summary *out,
                                             size_t n_out);
PRIM_API prim_status prim_count_over_raw(prim_context *ctx, const void *flags, size_t flag_size,
                                         size_t n, const prim_scope *scope, void *out,
                                         prim_type out_type, size_t n_out);
PRIM_API prim_status prim_any_over_raw(prim_context *ctx, const void *flags, size_t flag_size,
                                       size_t n, const prim_scope *scope, void *out,
                                       size_t out_size, size_t n_out);
PRIM_API prim_status prim_all_over_raw(prim_context *ctx, const void *flags, size_t flag_size,
                                       size_t n, const prim_scope *scope, void *out,
                                       size_t out_size, size_t n_out);
PRIM_API prim_status prim_minloc_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     const prim_scope *scope, void *out, prim_type out_type,
                                     int base, size_t n_out);
PRIM_API prim_status prim_maxloc_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     const prim_scope *scope, void *out, prim_type out_type,
                                     int base, size_t n_out);
PRIM_API prim_status prim_inclusive_scan_over_raw(prim_context *ctx, const void *in, prim_type type,
                                                  size_t n, const prim_scope *scope, prim_op op,
                                                  void *out, prim_type out_type, void *carry);
PRIM_API prim_status prim_exclusive_scan_over_raw(prim_context *ctx, const void *in, prim_type type,
                                                  size_t n, const prim_scope *scope, prim_op op,
                                                  void *out, prim_type out_type, void *carry);
PRIM_API prim_status prim_histogram_over_raw(prim_context *ctx, const void *in, prim_type type,
                                             size_t n, const prim_scope *scope, prim_limit lo,
                                             prim_limit hi, size_t n_bins, void *counts,
                                             prim_type count_type);
PRIM_API prim_status prim_histogram_add_over_raw(prim_context *ctx, const void *in, prim_type type,
                                                 size_t n, const prim_scope *scope, prim_limit lo,
                                                 prim_limit hi, size_t n_bins, void *counts,
                                                 prim_type count_type);
PRIM_API prim_status prim_histogram_edges_over_raw(prim_context *ctx, const void *in,
                                                   prim_type type, size_t n,
                                                   const prim_scope *scope, const void *edges,
                                                   prim_type edge_type, size_t n_bins, void *counts,
                                                   prim_type count_type);
PRIM_API prim_status prim_histogram_edges_add_over_raw(prim_context *ctx, const void *in,
                                                       prim_type type, size_t n,
                                                       const prim_scope *scope, const void *edges,
                                                       prim_type edge_type, size_t n_bins,
                                                       void *counts, prim_type count_type);
PRIM_END_C
#endif
