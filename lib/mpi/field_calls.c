/* The entry points of the calls on fields. */
#include "collective.h"

#include "lib/calls/field.h"

#define FORM_FOR(name, scope)                                                                      \
  ((scope) && (scope)->dims ? &prim_##name##_along_call : &prim_##name##_over_call)
#define RUN(ctx, comm, name, views, scope, its_op)                                                 \
  RUN_ACROSS(ctx, comm, *FORM_FOR(name, scope), views, .op = (its_op), PRIM_SCOPE_CHOICES(scope))

prim_status prim_mpi_reduce_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                     prim_type type, size_t n, const prim_scope *scope, prim_op op,
                                     void *out, prim_type out_type, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(out, n_out, out_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, comm, reduce, views, scope, op);
}

prim_status prim_mpi_dot_over_raw(prim_context *ctx, MPI_Comm comm, const void *x, prim_type type,
                                  const void *y, size_t n, const prim_scope *scope, prim_op op,
                                  void *out, prim_type out_type, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(x, n, type), prim_view_of_numbers(out, n_out, out_type),
                       prim_view_of_numbers(y, n, type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, comm, dot, views, scope, op);
}

prim_status prim_mpi_dot_raw(prim_context *ctx, MPI_Comm comm, const void *x, prim_type type,
                             const void *y, size_t n, prim_op op, void *result,
                             prim_type result_type) {
  return prim_mpi_dot_over_raw(ctx, comm, x, type, y, n, NULL, op, result, result_type, 1);
}

prim_status prim_mpi_norm2_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                    prim_type type, size_t n, const prim_scope *scope, void *out,
                                    prim_type out_type, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(out, n_out, out_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, comm, norm2, views, scope, 0);
}

prim_status prim_mpi_summarize_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                        prim_type type, size_t n, const prim_scope *scope,
                                        prim_summary *out, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_items(out, n_out, sizeof *out), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, comm, summarize, views, scope, 0);
}

prim_status prim_mpi_count_over_raw(prim_context *ctx, MPI_Comm comm, const void *flags,
                                    size_t flag_size, size_t n, const prim_scope *scope, void *out,
                                    prim_type out_type, size_t n_out) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size),
                       prim_view_of_numbers(out, n_out, out_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, comm, count, views, scope, 0);
}

prim_status prim_mpi_any_over_raw(prim_context *ctx, MPI_Comm comm, const void *flags,
                                  size_t flag_size, size_t n, const prim_scope *scope, void *out,
                                  size_t out_size, size_t n_out) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size),
                       prim_view_of_items(out, n_out, out_size), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, comm, any, views, scope, 0);
}

prim_status prim_mpi_all_over_raw(prim_context *ctx, MPI_Comm comm, const void *flags,
                                  size_t flag_size, size_t n, const prim_scope *scope, void *out,
                                  size_t out_size, size_t n_out) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size),
                       prim_view_of_items(out, n_out, out_size), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, comm, all, views, scope, 0);
}

prim_status prim_mpi_minloc_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, const prim_scope *scope, const size_t *origin, void *out,
                                prim_type out_type, int base, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_indices(out, n_out, out_type, base), PRIM_SCOPE_VIEWS(scope)};
  return prim_mpi_run(ctx, comm,
                      &(prim_call){FORM_FOR(minloc, scope),
                                   views,
                                   PRIM_COUNT_OF(views),
                                   {PRIM_SCOPE_CHOICES(scope)},
                                   .work = (void *)origin});
}

prim_status prim_mpi_maxloc_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, const prim_scope *scope, const size_t *origin, void *out,
                                prim_type out_type, int base, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_indices(out, n_out, out_type, base), PRIM_SCOPE_VIEWS(scope)};
  return prim_mpi_run(ctx, comm,
                      &(prim_call){FORM_FOR(maxloc, scope),
                                   views,
                                   PRIM_COUNT_OF(views),
                                   {PRIM_SCOPE_CHOICES(scope)},
                                   .work = (void *)origin});
}

prim_status prim_mpi_histogram_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                        prim_type type, size_t n, const prim_scope *scope,
                                        prim_limit lo, prim_limit hi, size_t n_bins, void *counts,
                                        prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN_ACROSS(ctx, comm, prim_histogram_over_call, views, .lo = lo.most, .hi = hi.most,
                    .lo_rest = lo.rest, .hi_rest = hi.rest, PRIM_SCOPE_CHOICES(scope));
}

prim_status prim_mpi_histogram_edges_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                              prim_type type, size_t n, const prim_scope *scope,
                                              const void *edges, prim_type edge_type, size_t n_bins,
                                              void *counts, prim_type count_type) {
  prim_view views[] = {
      prim_view_of_numbers(in, n, type), prim_view_of_numbers(counts, n_bins, count_type),
      prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN_ACROSS(ctx, comm, prim_histogram_edges_over_call, views, PRIM_SCOPE_CHOICES(scope));
}

prim_status prim_mpi_histogram_add_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                            prim_type type, size_t n, const prim_scope *scope,
                                            prim_limit lo, prim_limit hi, size_t n_bins,
                                            void *counts, prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN_ACROSS(ctx, comm, prim_histogram_add_over_call, views, .lo = lo.most, .hi = hi.most,
                    .lo_rest = lo.rest, .hi_rest = hi.rest, PRIM_SCOPE_CHOICES(scope));
}

prim_status prim_mpi_histogram_edges_add_over_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                                  prim_type type, size_t n, const prim_scope *scope,
                                                  const void *edges, prim_type edge_type,
                                                  size_t n_bins, void *counts,
                                                  prim_type count_type) {
  prim_view views[] = {
      prim_view_of_numbers(in, n, type), prim_view_of_numbers(counts, n_bins, count_type),
      prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN_ACROSS(ctx, comm, prim_histogram_edges_add_over_call, views,
                    PRIM_SCOPE_CHOICES(scope));
}
