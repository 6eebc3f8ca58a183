#include <stdlib.h>

#include "ranks.h"

enum { LO = -20, WIDTH = 4, BINS = 15, OLD_COUNT = 1000 };

static void check_histogram(prim_context *ctx, prim_type type, bool adds, bool has_edges) {
  size_t total = random_below(4) ? random_below(400) : 0;
  prim_type count_type = random_below(2) ? PRIM_INT32 : PRIM_UINT64, edge_type = widest_of(type);
  describe_case("rank %d: %zu of type %d, %d, %d", own_rank(), total, type, adds, has_edges);
  int lo = is_signed(type) ? LO : -LO, hi = lo + WIDTH * BINS;
  void *items = random_numbers(type, total, SMALL_VALUES);
  uint64_t old[BINS], expected[BINS], edges[BINS + 1];
  for (size_t bin = 0; bin <= BINS; bin++)
    set_number(edges, edge_type, bin, lo + WIDTH * (int)bin);
  for (size_t bin = 0; bin < BINS; bin++) {
    int count = adds ? OLD_COUNT + own_rank() : 0;
    for (size_t i = 0; i < total; i++)
      count += number_at(items, type, i) >= number_at(edges, edge_type, bin) &&
               number_at(items, type, i) < number_at(edges, edge_type, bin + 1);
    set_number(old, count_type, bin, OLD_COUNT + own_rank());
    set_number(expected, count_type, bin, count);
  }

  share own = random_share(ctx, total);
  part in = place_part(&own, items, size_of(type)),
       own_edges = place_whole(&own, edges, BINS + 1, 8);
  part counts = place_whole(&own, old, BINS, size_of(count_type));
  CHECK_OK(own.ctx, has_edges
                        ? (adds ? prim_mpi_histogram_edges_add_raw : prim_mpi_histogram_edges_raw)(
                              own.ctx, WORLD, in.given, type, own.n, own_edges.given, edge_type,
                              BINS, counts.given, count_type)
                        : (adds ? prim_mpi_histogram_add_raw
                                : prim_mpi_histogram_raw)(own.ctx, WORLD, in.given, type, own.n, lo,
                                                          hi, BINS, counts.given, count_type));
  CHECK_ITEMS(contents(counts), expected, BINS, size_of(count_type));
  release_part(counts);
  release_part(own_edges);
  release_part(in);
  free(items);
}

TEST(every_form_and_type) {
  FOR_EACH_TYPE (type)
    for (int form = 0; form < 4; form++)
      check_histogram(ctx, type, form % 2, form / 2);
}

TEST(more_bins_than_one_message_holds) {
  enum { MANY = 600000 };
  even_share(ctx, 0);
  long samples[] = {own_rank(), MANY - 1, MANY}, *counts = allocate(MANY, sizeof *counts);
  CHECK_OK(ctx, prim_mpi_histogram(ctx, WORLD, samples, 3, 0, MANY, MANY, counts));
  for (int bin = 0; bin < MANY; bin++)
    CHECK_EQUAL(counts[bin], bin == MANY - 1 ? n_ranks() : bin < MOST_RANKS && bin < n_ranks());
  free(counts);
}

TEST(macros) {
  even_share(ctx, 0);
  float sample = 0.3f, edges[] = {0, 0.3f, 1};
  int counts[2];
  CHECK_OK(ctx, prim_mpi_histogram_edges(ctx, WORLD, &sample, 1, edges, 2, counts));
  CHECK_OK(ctx, prim_mpi_histogram_edges_add(ctx, WORLD, &sample, 1, edges, 2, counts));
  CHECK_OK(ctx,
           prim_mpi_histogram_add(ctx, WORLD, &sample, 1, own_rank() ? 0.0 : -0.0, 1, 2, counts));
  CHECK(counts[0] == n_ranks() && counts[1] == 2 * n_ranks());
}

TEST(integer_limits_are_not_rounded) {
  const int64_t lo = 1700000000000000001, times[] = {lo - 1, lo, lo + 1, lo + 1, lo + 2};
  int counts[2];
  even_share(ctx, 0);
  CHECK_OK(ctx, prim_mpi_histogram(ctx, WORLD, times, 5, lo, lo + 2, 2, counts));
  CHECK_OK(ctx, prim_mpi_histogram_add(ctx, WORLD, times, 5, lo, lo + 2, 2, counts));
  CHECK(counts[0] == 2 * n_ranks() && counts[1] == 4 * n_ranks());
  if (n_ranks() > 1)
    CHECK_ERROR(ctx, prim_mpi_histogram(ctx, WORLD, times, 5, lo - own_rank(), lo + 2, 2, counts),
                PRIM_ERROR_ARGUMENT, "lo differs");
}
