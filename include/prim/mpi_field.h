/* The calls of api/field.h across ranks. prim/mpi.h includes it.
 *
 * Each rank reduces its own part under its own scope, and results in the same place are merged. */
#ifndef PRIM_MPI_FIELD_H
#define PRIM_MPI_FIELD_H

#include <mpi.h>

#include "prim.h"

#define prim_mpi_reduce_over(ctx, comm, in, n, scope, op, out, n_out)                              \
  prim_mpi_reduce_over_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, op, out,                     \
                           PRIM_OUT_TYPE_OF(out), n_out)

#define prim_mpi_dot(ctx, comm, x, y, n, op, result)                                               \
  prim_mpi_dot_raw(ctx, comm, x, PRIM_TYPE_OF(PRIM_ALIKE(x, y)), y, n, op, result,                 \
                   PRIM_OUT_TYPE_OF(result))
#define prim_mpi_dot_over(ctx, comm, x, y, n, scope, op, out, n_out)                               \
  prim_mpi_dot_over_raw(ctx, comm, x, PRIM_TYPE_OF(PRIM_ALIKE(x, y)), y, n, scope, op, out,        \
                        PRIM_OUT_TYPE_OF(out), n_out)

#define prim_mpi_norm2(ctx, comm, in, n, result)                                                   \
  prim_mpi_norm2_over(ctx, comm, in, n, NULL, result, 1)
#define prim_mpi_norm2_over(ctx, comm, in, n, scope, out, n_out)                                   \
  prim_mpi_norm2_over_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, out, PRIM_OUT_TYPE_OF(out),   \
                          n_out)

#define prim_mpi_summarize(ctx, comm, in, n, summary)                                              \
  prim_mpi_summarize_over(ctx, comm, in, n, NULL, summary, 1)
#define prim_mpi_summarize_over(ctx, comm, in, n, scope, out, n_out)                               \
  prim_mpi_summarize_over_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, out, n_out)

#define prim_mpi_count(ctx, comm, flags, n, count)                                                 \
  prim_mpi_count_over(ctx, comm, flags, n, NULL, count, 1)
#define prim_mpi_any(ctx, comm, flags, n, answer)                                                  \
  prim_mpi_any_over(ctx, comm, flags, n, NULL, answer, 1)
#define prim_mpi_all(ctx, comm, flags, n, answer)                                                  \
  prim_mpi_all_over(ctx, comm, flags, n, NULL, answer, 1)
#define prim_mpi_count_over(ctx, comm, flags, n, scope, out, n_out)                                \
  prim_mpi_count_over_raw(ctx, comm, flags, PRIM_FLAG_SIZE_OF(flags), n, scope, out,               \
                          PRIM_OUT_TYPE_OF(out), n_out)
#define prim_mpi_any_over(ctx, comm, flags, n, scope, out, n_out)                                  \
  prim_mpi_any_over_raw(ctx, comm, flags, PRIM_FLAG_SIZE_OF(flags), n, scope, out,                 \
                        PRIM_FLAG_SIZE_OF(out), n_out)
#define prim_mpi_all_over(ctx, comm, flags, n, scope, out, n_out)                                  \
  prim_mpi_all_over_raw(ctx, comm, flags, PRIM_FLAG_SIZE_OF(flags), n, scope, out,                 \
                        PRIM_FLAG_SIZE_OF(out), n_out)

/* `origin` has the subscripts of this rank's first item in the whole array, from 0. If it is NULL,
 * the parts lie end to end along the last dimension that is reduced. */
#define prim_mpi_minloc(ctx, comm, in, n, scope, origin, out, n_out)                               \
  prim_mpi_minloc_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, origin, out,                      \
                      PRIM_OUT_TYPE_OF(out), 0, n_out)
#define prim_mpi_maxloc(ctx, comm, in, n, scope, origin, out, n_out)                               \
  prim_mpi_maxloc_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, origin, out,                      \
                      PRIM_OUT_TYPE_OF(out), 0, n_out)

#define prim_mpi_histogram_over(ctx, comm, in, n, scope, lo, hi, n_bins, counts)                   \
  prim_mpi_histogram_over_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, PRIM_LIMIT(lo),           \
                              PRIM_LIMIT(hi), n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_mpi_histogram_add_over(ctx, comm, in, n, scope, lo, hi, n_bins, counts)               \
  prim_mpi_histogram_add_over_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, PRIM_LIMIT(lo),       \
                                  PRIM_LIMIT(hi), n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_mpi_histogram_edges_over(ctx, comm, in, n, scope, edges, n_bins, counts)              \
  prim_mpi_histogram_edges_over_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, edges,              \
                                    PRIM_TYPE_OF(edges), n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_mpi_histogram_edges_add_over(ctx, comm, in, n, scope, edges, n_bins, counts)          \
  prim_mpi_histogram_edges_add_over_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, scope, edges,          \
                                        PRIM_TYPE_OF(edges), n_bins, counts,                       \
                                        PRIM_OUT_TYPE_OF(counts))

PRIM_BEGIN_C
PRIM_API prim_status prim_mpi_reduce_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                              prim_type type, size_t n, const prim_scope *scope,
                                              prim_op op, void *out, prim_type out_type,
                                              size_t n_out);
PRIM_API prim_status prim_mpi_dot_raw(prim_context *ctx, MPI_Comm comm, const void *x,
                                      prim_type type, const void *y, size_t n, prim_op op,
                                      void *result, prim_type result_type);
PRIM_API prim_status prim_mpi_dot_over_raw(prim_context *ctx, MPI_Comm comm, const void *x,
                                           prim_type type, const void *y, size_t n,
                                           const prim_scope *scope, prim_op op, void *out,
                                           prim_type out_type, size_t n_out);
PRIM_API prim_status prim_mpi_norm2_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                             prim_type type, size_t n, const prim_scope *scope,
                                             void *out, prim_type out_type, size_t n_out);
PRIM_API prim_status prim_mpi_summarize_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                                 prim_type type, size_t n, const prim_scope *scope,
                                                 prim_summary *out, size_t n_out);
PRIM_API prim_status prim_mpi_count_over_raw(prim_context *ctx, MPI_Comm comm, const void *flags,
                                             size_t flag_size, size_t n, const prim_scope *scope,
                                             void *out, prim_type out_type, size_t n_out);
PRIM_API prim_status prim_mpi_any_over_raw(prim_context *ctx, MPI_Comm comm, const void *flags,
                                           size_t flag_size, size_t n, const prim_scope *scope,
                                           void *out, size_t out_size, size_t n_out);
PRIM_API prim_status prim_mpi_all_over_raw(prim_context *ctx, MPI_Comm comm, const void *flags,
                                           size_t flag_size, size_t n, const prim_scope *scope,
                                           void *out, size_t out_size, size_t n_out);
PRIM_API prim_status prim_mpi_minloc_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                         prim_type type, size_t n, const prim_scope *scope,
                                         const size_t *origin, void *out, prim_type out_type,
                                         int base, size_t n_out);
PRIM_API prim_status prim_mpi_maxloc_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                         prim_type type, size_t n, const prim_scope *scope,
                                         const size_t *origin, void *out, prim_type out_type,
                                         int base, size_t n_out);
PRIM_API prim_status prim_mpi_histogram_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                                 prim_type type, size_t n, const prim_scope *scope,
                                                 prim_limit lo, prim_limit hi, size_t n_bins,
                                                 void *counts, prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_add_over_raw(prim_context *ctx, MPI_Comm comm,
                                                     const void *in, prim_type type, size_t n,
                                                     const prim_scope *scope, prim_limit lo,
                                                     prim_limit hi, size_t n_bins, void *counts,
                                                     prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_edges_over_raw(prim_context *ctx, MPI_Comm comm,
                                                       const void *in, prim_type type, size_t n,
                                                       const prim_scope *scope, const void *edges,
                                                       prim_type edge_type, size_t n_bins,
                                                       void *counts, prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_edges_add_over_raw(prim_context *ctx, MPI_Comm comm,
                                                           const void *in, prim_type type, size_t n,
                                                           const prim_scope *scope,
                                                           const void *edges, prim_type edge_type,
                                                           size_t n_bins, void *counts,
                                                           prim_type count_type);

/* Each of the n accumulators becomes the merge of all ranks' in its place. */
PRIM_API prim_status prim_mpi_accumulator_merge(prim_context *ctx, MPI_Comm comm,
                                                prim_accumulator *sums, size_t n);
PRIM_END_C
#endif
