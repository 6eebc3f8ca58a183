/* The radix sort on a GPU: stable, least significant digit first. It uses the notes. */
#ifndef PRIM_OFFLOAD_RADIX_RADIX_H
#define PRIM_OFFLOAD_RADIX_RADIX_H

#include <prim/detail/host/columns.h>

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

enum { RADIX_LINKS = PRIM_SORT_PIECES, RADIX_PIECES };

/* One plan serves any number of jobs of the same types, if none has more items. */
void prim_radix_plan(const prim_context *ctx, const prim_sort_job *job, prim_plan *plan);
prim_status prim_radix_enqueue(prim_context *ctx, const prim_sort_job *job, const prim_plan *plan);
radix_sort prim_radix_sort_of(const prim_sort_job *job, const prim_plan *plan);

/* The parts of those, for a sort whose routes the caller lays out. The first reads only the sort's
 * length and sizes, and wants RADIX_LINKS for its `links`. */
void prim_radix_want_links(const prim_context *ctx, prim_plan *plan, const radix_sort *sort);
prim_status prim_radix_launch(prim_context *ctx, const radix_sort *sort);

#endif
