/* Sorts a ray tracer's hits by a comparator of its own: by ray, and along each ray by depth. A
 * degenerate triangle gives a depth of NaN, and such hits come last.
 *
 *   sort_hits [--gpu] [COUNT] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "examples/common/example.h"

struct hit {
  uint32_t ray;
  float depth;
  uint32_t triangle;
};

/* `a < b` alone is no order once there is a NaN, which would tie with every number. */
static inline bool is_shallower(float a, float b) { return !isnan(a) && (isnan(b) || a < b); }

static inline bool hit_is_nearer(struct hit a, struct hit b) {
  return a.ray < b.ray || (a.ray == b.ray && is_shallower(a.depth, b.depth));
}

#define PRIM_NAME by_depth
#define PRIM_T struct hit
#define PRIM_LESS hit_is_nearer
#include <prim/device/merge_sort.h>

/* Depths are coarse, so that some hits tie. */
static struct hit *make_hits(size_t n) {
  struct hit *hits = host_array(n, sizeof *hits);
  size_t n_rays = n / 16;
  for (size_t i = 0; i < n; i++) {
    hits[i].ray = (uint32_t)(random_fraction() * (float)n_rays);
    int steps = (int)(random_fraction() * 100);
    hits[i].depth = steps > 0 ? (float)steps / 8 : NAN;
    hits[i].triangle = (uint32_t)i;
  }
  return hits;
}

static void check_hits(const struct hit *sorted, const struct hit *hits, size_t n) {
  for (size_t i = 0; i < n; i++) {
    struct hit hit = sorted[i];
    check(hit.triangle < n && hits[hit.triangle].ray == hit.ray &&
              !is_shallower(hits[hit.triangle].depth, hit.depth) &&
              !is_shallower(hit.depth, hits[hit.triangle].depth),
          "each hit is whole");
    if (i > 0 && !hit_is_nearer(sorted[i - 1], hit))
      check(!hit_is_nearer(hit, sorted[i - 1]) && sorted[i - 1].triangle < hit.triangle,
            "the hits are sorted, stably");
  }
  printf("Correct: %zu hits are in order\n", n);
}

int main(int argc, char **argv) {
  options chosen = read_options(argv, NULL, 1000000);
  prim_context *ctx = open_device(chosen);
  size_t n = chosen.count;
  struct hit *hits = make_hits(n), *on_device = upload(ctx, hits, n, sizeof *hits);
  must(ctx, by_depth_sort(ctx, on_device, n)); /* the first call also gets the scratch */

  must(ctx, prim_copy_to_device(ctx, hits, n * sizeof *hits, on_device));
  double start = seconds();
  must(ctx, by_depth_sort(ctx, on_device, n));
  print_speed("Sort by depth", seconds() - start, n, "hits");

  struct hit *sorted = download(ctx, on_device, n, sizeof *sorted);
  check_hits(sorted, hits, n);
  free(sorted);
  free(hits);
  prim_context_destroy(ctx);
}
