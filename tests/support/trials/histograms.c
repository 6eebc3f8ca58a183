/* Trials of the histograms. */
#include <math.h>

#include "../even_bins.h"
#include "preparing.h"

enum { ADDS = 4, EDGES = 8, MASKED = 16 };

__extension__ typedef __int128 wide_integer;

/* Two of the samples, where they will do. They are whole numbers if the samples are. */
static void choose_limits(trial *t, const void *samples) {
  t->lo = -40, t->hi = 45;
  for (int attempt = 0; attempt < 4 && t->chosen.n > 0; attempt++) {
    double a = (double)number_at(samples, t->chosen.type, random_below(t->chosen.n));
    double b = (double)number_at(samples, t->chosen.type, random_below(t->chosen.n));
    if (a < b && fabs(a) < 1e300 && fabs(b) < 1e300)
      t->lo = a, t->hi = b;
  }
}

static void *add_edges(trial *t, size_t n_bins) {
  t->chosen.direction = PRIM_ASCENDING;
  prim_type type = t->chosen.type;
  void *edges = sorted_keys(t, n_bins + 1);
  for (size_t i = 0; i <= n_bins; i++)
    if (isnan(number_at(edges, type, i)))
      set_number(edges, type, i, INFINITY);
  add_numbers(t, "edges", edges, n_bins + 1, type, 0);
  return duplicate(edges, n_bins + 1, size_of(type));
}

static void *even_edges(const trial *t, size_t n_bins) {
  prim_type type = t->chosen.type;
  void *edges = allocate(n_bins + 1, size_of(type));
  for (size_t bin = 0; bin <= n_bins; bin++)
    set_number(edges, type, bin, even_edge((even_bins){type, t->lo, t->hi, n_bins}, bin));
  return edges;
}

/* Integers in even bins have no edges. n_bins or more means that there is no such bin. */
static size_t bin_of(const trial *t, const void *edges, size_t n_bins, long double sample) {
  if (edges)
    return count_before(edges, t->chosen.type, n_bins + 1, PRIM_ASCENDING, sample, true) - 1;
  wide_integer lo = (wide_integer)t->lo, hi = (wide_integer)t->hi, value = (wide_integer)sample;
  return value < lo || value >= hi ? n_bins : (size_t)((value - lo) * n_bins / (hi - lo));
}

static size_t choose_bin_count(const trial *t) {
  return t->chosen.can_stretch ? 200 : 1 + (random_below(2) ? t->chosen.m : random_below(300));
}

/* Adds the samples and any edges, and returns the samples' bins. The caller frees those. */
static size_t *add_samples(trial *t, size_t n_bins) {
  choices c = t->chosen;
  const void *in = add_numbers(t, "in", chosen_keys(t, c.n), c.n, c.type, STRETCHES)->before;
  choose_limits(t, in);
  void *edges = has_form(t, EDGES)    ? add_edges(t, n_bins)
                : is_floating(c.type) ? even_edges(t, n_bins)
                                      : NULL;
  size_t *bins = allocate(c.n, sizeof *bins);
  for (size_t i = 0; i < c.n; i++)
    bins[i] = bin_of(t, edges, n_bins, number_at(in, c.type, i));
  free(edges);
  return bins;
}

static void prepare_histogram(trial *t) {
  size_t n_bins = choose_bin_count(t), *bins = add_samples(t, n_bins);
  size_t *counts = allocate(n_bins, sizeof *counts);
  for (size_t bin = 0; bin < n_bins; bin++)
    counts[bin] = random_below(1000);
  argument *found =
      add_indices(t, "counts", duplicate(counts, n_bins, sizeof *counts), n_bins, WRITTEN | SCALES);
  if (!has_form(t, ADDS))
    memset(counts, 0, n_bins * sizeof *counts);
  bool *keeps = has_form(t, MASKED) ? add_mask(t) : NULL;
  for (size_t i = 0; i < t->chosen.n; i++)
    if (bins[i] < n_bins && (!keeps || keeps[i]))
      counts[bins[i]]++;
  for (size_t bin = 0; bin < n_bins; bin++)
    expect_index(t, found, bin, counts[bin]);
  free(counts), free(bins), free(keeps);
}

static void prepare_weighted(trial *t) {
  size_t n_bins = choose_bin_count(t), *bins = add_samples(t, n_bins);
  t->chosen.fold.fold.op = PRIM_SUM;
  add_scattered(t, (const char *[]){"weights", "sums"}, bins, n_bins, has_form(t, ADDS));
  free(bins);
}

static prim_status weighted(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  prim_type in = type_with_parts(c.fold.fold.in, c.fold.parts),
            out = type_with_parts(c.fold.fold.out, c.fold.parts);
  if (has_form(t, EDGES))
    return (has_form(t, ADDS) ? prim_histogram_weighted_edges_add_raw
                              : prim_histogram_weighted_edges_raw)(
        ctx, at(t, 0), c.type, at(t, 2), in, length(t, 0), at(t, 1), c.type, length(t, 3), at(t, 3),
        out);
  return (has_form(t, ADDS) ? prim_histogram_weighted_add_raw : prim_histogram_weighted_raw)(
      ctx, at(t, 0), c.type, at(t, 1), in, length(t, 0), PRIM_LIMIT(t->lo), PRIM_LIMIT(t->hi),
      length(t, 2), at(t, 2), out);
}

static prim_status histogram(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  if (has_form(t, EDGES))
    return (has_form(t, ADDS) ? prim_histogram_edges_add_raw : prim_histogram_edges_raw)(
        ctx, at(t, 0), c.type, length(t, 0), at(t, 1), c.type, length(t, 2), at(t, 2),
        c.index_type);
  return (has_form(t, ADDS) ? prim_histogram_add_raw : prim_histogram_raw)(
      ctx, at(t, 0), c.type, length(t, 0), t->lo, t->hi, length(t, 1), at(t, 1), c.index_type);
}

static prim_status masked(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  prim_scope scope = scope_with_mask(t, t->n_arguments - 1);
  if (has_form(t, EDGES))
    return (has_form(t, ADDS) ? prim_histogram_edges_add_over_raw : prim_histogram_edges_over_raw)(
        ctx, at(t, 0), c.type, length(t, 0), &scope, at(t, 1), c.type, length(t, 2), at(t, 2),
        c.index_type);
  return (has_form(t, ADDS) ? prim_histogram_add_over_raw : prim_histogram_over_raw)(
      ctx, at(t, 0), c.type, length(t, 0), &scope, PRIM_LIMIT(t->lo), PRIM_LIMIT(t->hi),
      length(t, 1), at(t, 1), c.index_type);
}

enum { COUNTED = TAKES_TYPE | TAKES_INDEX_TYPE, IN_SCOPE = COUNTED | TAKES_FLAG_SIZE };

static const call_entry calls[] = {
    {"prim_histogram", prepare_histogram, histogram, COUNTED, 0},
    {"prim_histogram_add", prepare_histogram, histogram, COUNTED, ADDS},
    {"prim_histogram_edges", prepare_histogram, histogram, COUNTED, EDGES},
    {"prim_histogram_edges_add", prepare_histogram, histogram, COUNTED, EDGES | ADDS},
    {"prim_histogram_over", prepare_histogram, masked, IN_SCOPE, MASKED},
    {"prim_histogram_add_over", prepare_histogram, masked, IN_SCOPE, MASKED | ADDS},
    {"prim_histogram_edges_over", prepare_histogram, masked, IN_SCOPE, MASKED | EDGES},
    {"prim_histogram_edges_add_over", prepare_histogram, masked, IN_SCOPE, MASKED | EDGES | ADDS},
    {"prim_histogram_weighted", prepare_weighted, weighted, TAKES_TYPE, 0},
    {"prim_histogram_weighted_add", prepare_weighted, weighted, TAKES_TYPE, ADDS},
    {"prim_histogram_weighted_edges", prepare_weighted, weighted, TAKES_TYPE, EDGES},
    {"prim_histogram_weighted_edges_add", prepare_weighted, weighted, TAKES_TYPE, EDGES | ADDS}};
ADD_CALLS(calls)
