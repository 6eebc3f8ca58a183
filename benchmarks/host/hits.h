/* A user's struct, comparator and predicate, for the templates. */
#ifndef PRIM_BENCHMARKS_HOST_HITS_H
#define PRIM_BENCHMARKS_HOST_HITS_H

#include <stdbool.h>

#include <prim/prim.h>

typedef struct {
  float depth;
  uint32_t id;
} hit;

static inline bool hit_is_nearer(hit a, hit b) { return a.depth < b.depth; }
static inline bool hit_is_near(hit h) { return h.depth < 0.5f; }

PRIM_BEGIN_C
prim_status keep_near_hits(prim_context *ctx, hit *hits, size_t n, size_t *n_kept);
prim_status sort_hits(prim_context *ctx, hit *hits, size_t n);
PRIM_END_C

#endif
