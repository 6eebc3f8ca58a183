/* The calls of prim.h over an array that is spread across a communicator in rank order.
 *
 * Every rank calls, with its own items and count, and with the same types and choices. All get the
 * same status, and all get the results. Link with `pkg-config prim-mpi` or CMake's prim::mpi. */
#ifndef PRIM_MPI_H
#define PRIM_MPI_H

#include <mpi.h>

#include "mpi_field.h"
#include "prim.h"

#define prim_mpi_reduce(ctx, comm, in, n, op, result)                                              \
  prim_mpi_reduce_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, op, result, PRIM_OUT_TYPE_OF(result))

/* `index` counts through the whole array. */
#define prim_mpi_argmin(ctx, comm, in, n, index)                                                   \
  prim_mpi_argmin_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, index)
#define prim_mpi_argmax(ctx, comm, in, n, index)                                                   \
  prim_mpi_argmax_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, index)

/* `carry` is NULL on all ranks, or has one value on all: it starts the scan and gets the total. */
#define prim_mpi_inclusive_scan(ctx, comm, in, n, op, out, carry)                                  \
  prim_mpi_inclusive_scan_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, op, out,                         \
                              PRIM_OUT_TYPE_OF(PRIM_ALIKE(out, carry)), carry)
#define prim_mpi_exclusive_scan(ctx, comm, in, n, op, out, carry)                                  \
  prim_mpi_exclusive_scan_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, op, out,                         \
                              PRIM_OUT_TYPE_OF(PRIM_ALIKE(out, carry)), carry)

/* Every rank has all `n_bins` counts. */
#define prim_mpi_histogram(ctx, comm, in, n, lo, hi, n_bins, counts)                               \
  prim_mpi_histogram_raw_limits(ctx, comm, in, PRIM_TYPE_OF(in), n, PRIM_LIMIT(lo),                \
                                PRIM_LIMIT(hi), n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_mpi_histogram_add(ctx, comm, in, n, lo, hi, n_bins, counts)                           \
  prim_mpi_histogram_add_raw_limits(ctx, comm, in, PRIM_TYPE_OF(in), n, PRIM_LIMIT(lo),            \
                                    PRIM_LIMIT(hi), n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_mpi_histogram_edges(ctx, comm, in, n, edges, n_bins, counts)                          \
  prim_mpi_histogram_edges_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, edges, PRIM_TYPE_OF(edges),     \
                               n_bins, counts, PRIM_OUT_TYPE_OF(counts))
#define prim_mpi_histogram_edges_add(ctx, comm, in, n, edges, n_bins, counts)                      \
  prim_mpi_histogram_edges_add_raw(ctx, comm, in, PRIM_TYPE_OF(in), n, edges, PRIM_TYPE_OF(edges), \
                                   n_bins, counts, PRIM_OUT_TYPE_OF(counts))

/* Stable across ranks. Each rank ends with as many items as it brought. */
#define prim_mpi_sort(ctx, comm, keys, n, direction)                                               \
  prim_mpi_sort_raw(ctx, comm, keys, PRIM_OUT_TYPE_OF(keys), n, direction)
#define prim_mpi_sort_pairs(ctx, comm, keys, values, n, direction)                                 \
  prim_mpi_sort_pairs_raw(ctx, comm, keys, PRIM_OUT_TYPE_OF(keys), values,                         \
                          PRIM_OUT_SIZE_OF(values), n, direction)

/* Positions count through the whole array, and every rank gives the same. No key leaves its rank.
 */
#define prim_mpi_select(ctx, comm, keys, n, positions, n_positions, out)                           \
  prim_mpi_select_raw(ctx, comm, keys, PRIM_TYPE_OF(PRIM_ALIKE(keys, out)), n, positions,          \
                      n_positions, out)

/* Item i of each array goes to rank ranks[i], or is dropped if that is negative. Items arrive in
 * the order of the whole array. If any rank's `capacity` is too small, all get PRIM_ERROR_MEMORY
 * and their `n_out`, and no array is written. */
#define prim_mpi_redistribute(ctx, comm, ranks, in, n_arrays, n, capacity, out, n_out)             \
  prim_mpi_redistribute_raw(ctx, comm, ranks, PRIM_TYPE_OF(ranks), in, n_arrays, n, capacity, out, \
                            n_out)

PRIM_BEGIN_C
PRIM_API prim_status prim_mpi_reduce_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                         prim_type type, size_t n, prim_op op, void *result,
                                         prim_type result_type);
PRIM_API prim_status prim_mpi_argmin_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                         prim_type type, size_t n, size_t *index);
PRIM_API prim_status prim_mpi_argmax_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                         prim_type type, size_t n, size_t *index);
PRIM_API prim_status prim_mpi_inclusive_scan_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                                 prim_type type, size_t n, prim_op op, void *out,
                                                 prim_type out_type, void *carry);
PRIM_API prim_status prim_mpi_exclusive_scan_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                                 prim_type type, size_t n, prim_op op, void *out,
                                                 prim_type out_type, void *carry);
PRIM_API prim_status prim_mpi_histogram_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                            prim_type type, size_t n, double lo, double hi,
                                            size_t n_bins, void *counts, prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_add_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                                prim_type type, size_t n, double lo, double hi,
                                                size_t n_bins, void *counts, prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_raw_limits(prim_context *ctx, MPI_Comm comm, const void *in,
                                                   prim_type type, size_t n, prim_limit lo,
                                                   prim_limit hi, size_t n_bins, void *counts,
                                                   prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_add_raw_limits(prim_context *ctx, MPI_Comm comm,
                                                       const void *in, prim_type type, size_t n,
                                                       prim_limit lo, prim_limit hi, size_t n_bins,
                                                       void *counts, prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_edges_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                                  prim_type type, size_t n, const void *edges,
                                                  prim_type edge_type, size_t n_bins, void *counts,
                                                  prim_type count_type);
PRIM_API prim_status prim_mpi_histogram_edges_add_raw(prim_context *ctx, MPI_Comm comm,
                                                      const void *in, prim_type type, size_t n,
                                                      const void *edges, prim_type edge_type,
                                                      size_t n_bins, void *counts,
                                                      prim_type count_type);
PRIM_API prim_status prim_mpi_sort_raw(prim_context *ctx, MPI_Comm comm, void *keys,
                                       prim_type key_type, size_t n, prim_direction direction);
PRIM_API prim_status prim_mpi_sort_pairs_raw(prim_context *ctx, MPI_Comm comm, void *keys,
                                             prim_type key_type, void *values, size_t value_size,
                                             size_t n, prim_direction direction);
PRIM_API prim_status prim_mpi_select_raw(prim_context *ctx, MPI_Comm comm, const void *keys,
                                         prim_type key_type, size_t n, const size_t *positions,
                                         size_t n_positions, void *out);
PRIM_API prim_status prim_mpi_redistribute_raw(prim_context *ctx, MPI_Comm comm, const void *ranks,
                                               prim_type rank_type, const prim_array *in,
                                               size_t n_arrays, size_t n, size_t capacity,
                                               const prim_array *out, size_t *n_out);

/* For bindings that check arguments of their own. A rank makes this call in place of the call
 * `name`, which then fails on all ranks with `cause`. */
PRIM_API prim_status prim_mpi_refuse(prim_context *ctx, MPI_Comm comm, const char *name,
                                     const char *cause);

/* Also for bindings: api/run.h's prim_run, across ranks. The `work` of a minloc or a maxloc is
 * its origin. */
struct prim_call;
PRIM_API prim_status prim_mpi_run(prim_context *ctx, MPI_Comm comm, const struct prim_call *local);
PRIM_END_C
#endif
