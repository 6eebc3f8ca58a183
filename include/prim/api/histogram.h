/* Counts of samples in half-open bins. Samples outside them, and NaNs, are not counted. The `_add`
 * forms add to `counts` where the others overwrite them. */
#ifndef PRIM_API_HISTOGRAM_H
#define PRIM_API_HISTOGRAM_H

#include "generic.h"
#include "limit.h"

/* Even bins over [lo, hi). */
#define prim_histogram(ctx, in, n, lo, hi, n_bins, counts)                                         \
  prim_histogram_raw_limits(ctx, in, PRIM_TYPE_OF(in), n, PRIM_LIMIT(lo), PRIM_LIMIT(hi), n_bins,  \
                            counts, PRIM_OUT_TYPE_OF(counts))
#define prim_histogram_add(ctx, in, n, lo, hi, n_bins, counts)                                     \
  prim_histogram_add_raw_limits(ctx, in, PRIM_TYPE_OF(in), n, PRIM_LIMIT(lo), PRIM_LIMIT(hi),      \
                                n_bins, counts, PRIM_OUT_TYPE_OF(counts))

/* Bin b is [edges[b], edges[b + 1]). The n_bins + 1 edges do not decrease, and have the samples'
 * type or the 64-bit type of their kind. */
#define prim_histogram_edges(ctx, in, n, edges, n_bins, counts)                                    \
  prim_histogram_edges_raw(ctx, in, PRIM_TYPE_OF(in), n, edges, PRIM_TYPE_OF(edges), n_bins,       \
                           counts, PRIM_OUT_TYPE_OF(counts))
#define prim_histogram_edges_add(ctx, in, n, edges, n_bins, counts)                                \
  prim_histogram_edges_add_raw(ctx, in, PRIM_TYPE_OF(in), n, edges, PRIM_TYPE_OF(edges), n_bins,   \
                               counts, PRIM_OUT_TYPE_OF(counts))

/* The same bins, each with the sum of its samples' weights. They add as in scatter_reduce.h. */
#define prim_histogram_weighted(ctx, in, weights, n, lo, hi, n_bins, sums)                         \
  prim_histogram_weighted_raw(ctx, in, PRIM_TYPE_OF(in), weights, PRIM_TYPE_OF(weights), n,        \
                              PRIM_LIMIT(lo), PRIM_LIMIT(hi), n_bins, sums,                        \
                              PRIM_OUT_TYPE_OF(sums))
#define prim_histogram_weighted_edges(ctx, in, weights, n, edges, n_bins, sums)                    \
  prim_histogram_weighted_edges_raw(ctx, in, PRIM_TYPE_OF(in), weights, PRIM_TYPE_OF(weights), n,  \
                                    edges, PRIM_TYPE_OF(edges), n_bins, sums,                      \
                                    PRIM_OUT_TYPE_OF(sums))
#define prim_histogram_weighted_add(ctx, in, weights, n, lo, hi, n_bins, sums)                     \
  prim_histogram_weighted_add_raw(ctx, in, PRIM_TYPE_OF(in), weights, PRIM_TYPE_OF(weights), n,    \
                                  PRIM_LIMIT(lo), PRIM_LIMIT(hi), n_bins, sums,                    \
                                  PRIM_OUT_TYPE_OF(sums))
#define prim_histogram_weighted_edges_add(ctx, in, weights, n, edges, n_bins, sums)                \
  prim_histogram_weighted_edges_add_raw(ctx, in, PRIM_TYPE_OF(in), weights, PRIM_TYPE_OF(weights), \
                                        n, edges, PRIM_TYPE_OF(edges), n_bins, sums,               \
                                        PRIM_OUT_TYPE_OF(sums))

PRIM_BEGIN_C
PRIM_API prim_status prim_histogram_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                        double lo, double hi, size_t n_bins, void *counts,
                                        prim_type count_type);
PRIM_API prim_status prim_histogram_add_raw(prim_context *ctx, const void *in, prim_type type,
                                            size_t n, double lo, double hi, size_t n_bins,
                                            void *counts, prim_type count_type);
PRIM_API prim_status prim_histogram_raw_limits(prim_context *ctx, const void *in, prim_type type,
                                               size_t n, prim_limit lo, prim_limit hi,
                                               size_t n_bins, void *counts, prim_type count_type);
PRIM_API prim_status prim_histogram_add_raw_limits(prim_context *ctx, const void *in,
                                                   prim_type type, size_t n, prim_limit lo,
                                                   prim_limit hi, size_t n_bins, void *counts,
                                                   prim_type count_type);
PRIM_API prim_status prim_histogram_edges_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n, const void *edges, prim_type edge_type,
                                              size_t n_bins, void *counts, prim_type count_type);
PRIM_API prim_status prim_histogram_edges_add_raw(prim_context *ctx, const void *in, prim_type type,
                                                  size_t n, const void *edges, prim_type edge_type,
                                                  size_t n_bins, void *counts,
                                                  prim_type count_type);
PRIM_API prim_status prim_histogram_weighted_raw(prim_context *ctx, const void *in, prim_type type,
                                                 const void *weights, prim_type weight_type,
                                                 size_t n, prim_limit lo, prim_limit hi,
                                                 size_t n_bins, void *sums, prim_type sum_type);
PRIM_API prim_status prim_histogram_weighted_add_raw(prim_context *ctx, const void *in,
                                                     prim_type type, const void *weights,
                                                     prim_type weight_type, size_t n, prim_limit lo,
                                                     prim_limit hi, size_t n_bins, void *sums,
                                                     prim_type sum_type);
PRIM_API prim_status prim_histogram_weighted_edges_raw(prim_context *ctx, const void *in,
                                                       prim_type type, const void *weights,
                                                       prim_type weight_type, size_t n,
                                                       const void *edges, prim_type edge_type,
                                                       size_t n_bins, void *sums,
                                                       prim_type sum_type);
PRIM_API prim_status prim_histogram_weighted_edges_add_raw(prim_context *ctx, const void *in,
                                                           prim_type type, const void *weights,
                                                           prim_type weight_type, size_t n,
                                                           const void *edges, prim_type edge_type,
                                                           size_t n_bins, void *sums,
                                                           prim_type sum_type);
PRIM_END_C
#endif
