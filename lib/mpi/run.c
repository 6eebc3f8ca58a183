/* The calls that have a form across ranks. */
#include "collective.h"

#define FORM(call, entry) {&prim_##call##_call, "prim_mpi_" #call, entry}
#define IN_SCOPE(call, entry) {&prim_##call##_over_call, "prim_mpi_" #call "_over", entry}
#define ON_FIELDS(call, name, entry)                                                               \
  {&prim_##call##_over_call, name, entry}, { &prim_##call##_along_call, name, entry }

static const struct {
  const prim_description *local;
  const char *name;
  collective_entry *entry;
} forms[] = {FORM(reduce, prim_reduce_across),
             FORM(argmin, prim_find_across),
             FORM(argmax, prim_find_across),
             FORM(inclusive_scan, prim_scan_across),
             FORM(exclusive_scan, prim_scan_across),
             FORM(histogram, prim_count_across),
             FORM(histogram_add, prim_count_across),
             FORM(histogram_edges, prim_count_across),
             FORM(histogram_edges_add, prim_count_across),
             ON_FIELDS(reduce, "prim_mpi_reduce_over", prim_reduce_field_across),
             ON_FIELDS(dot, "prim_mpi_dot", prim_reduce_field_across),
             ON_FIELDS(norm2, "prim_mpi_norm2", prim_reduce_field_across),
             ON_FIELDS(summarize, "prim_mpi_summarize", prim_reduce_field_across),
             ON_FIELDS(count, "prim_mpi_count", prim_reduce_field_across),
             ON_FIELDS(any, "prim_mpi_any", prim_reduce_field_across),
             ON_FIELDS(all, "prim_mpi_all", prim_reduce_field_across),
             ON_FIELDS(minloc, "prim_mpi_minloc", prim_locate_across),
             ON_FIELDS(maxloc, "prim_mpi_maxloc", prim_locate_across),
             IN_SCOPE(histogram, prim_count_across),
             IN_SCOPE(histogram_add, prim_count_across),
             IN_SCOPE(histogram_edges, prim_count_across),
             IN_SCOPE(histogram_edges_add, prim_count_across),
             FORM(accumulator_merge, prim_merge_sums_across),
             FORM(sort, prim_sort_across),
             FORM(sort_pairs, prim_sort_across),
             FORM(select, prim_select_across),
             FORM(redistribute, prim_redistribute_across)};

prim_status prim_mpi_run(prim_context *ctx, MPI_Comm comm, const prim_call *local) {
  for (size_t i = 0; i < PRIM_COUNT_OF(forms); i++)
    if (forms[i].local == local->description)
      return forms[i].entry(ctx, comm, forms[i].name, *local);
  return prim_mpi_refuse(ctx, comm, local->description->name, "it has no form across ranks");
}
