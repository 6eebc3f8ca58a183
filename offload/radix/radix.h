/* The radix sort on a GPU: stable, least significant digit first. It uses the notes. */
#ifndef PRIM_OFFLOAD_RADIX_RADIX_H
#define PRIM_OFFLOAD_RADIX_RADIX_H

#include <prim/detail/team/key_order.h>

#include "lib/backend/sort.h"

/* An array starts in `source` and ends in `home`, which may be the same. Passes alternate between
 * `home` and `spare`. */
typedef struct {
  const void *source;
  void *spare, *home;
} radix_route;

typedef struct {
  radix_route keys, values; /* values with no source are the items' positions, from `base` */
  size_t n, value_size;
  prim_key_order order;
  uint8_t key_size, base;
  bool discards_keys; /* their home is scratch */
  void *links;
} radix_sort;

/* Wants the scratch to sort up to job->n items of the job's types; `sort` must stay where it is
 * until prim_scratch_get. After that, any number of such jobs can run. */
void prim_radix_want(prim_context *ctx, const prim_sort_job *job, radix_sort *sort);
prim_status prim_radix_run(prim_context *ctx, const prim_sort_job *job, const radix_sort *wanted);

/* The steps beneath those, for a sort whose routes the caller lays out. */
void prim_radix_want_links(prim_context *ctx, radix_sort *sort);
prim_status prim_radix_launch(prim_context *ctx, const radix_sort *sort);

#endif
