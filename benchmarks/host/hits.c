#include "hits.h"

#define PRIM_NAME by_depth
#define PRIM_T hit
#define PRIM_LESS hit_is_nearer
#include <prim/device/merge_sort.h>

prim_status sort_hits(prim_context *ctx, hit *hits, size_t n) {
  return by_depth_sort(ctx, hits, n);
}

#define PRIM_NAME near
#define PRIM_T hit
#define PRIM_KEEP hit_is_near
#include <prim/device/compact.h>

prim_status keep_near_hits(prim_context *ctx, hit *hits, size_t n, size_t *n_kept) {
  return near_compact(ctx, hits, n, n_kept);
}
