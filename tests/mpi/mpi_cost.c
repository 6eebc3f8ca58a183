/* The cost model of docs/mpi.md, against what the calls ask of MPI. */
#include <stdio.h>
#include <stdlib.h>

#include "ranks.h"
#include "traffic.h"

enum { BALLOT_BYTES = 1440, ITEMS_A_RANK = 256 };

static size_t butterfly_messages(size_t ranks) {
  size_t nodes = 1, rounds = 0;
  for (; 2 * nodes <= ranks; nodes *= 2)
    rounds++;
  return nodes * rounds + 4 * (ranks - nodes);
}

static size_t most_probes(size_t ranks) { return 7 * ranks + 512; }

static size_t most_search_rounds(size_t ranks, prim_type type) {
  uint64_t width = (UINT64_MAX >> (64 - 8 * size_of(type))) / (most_probes(ranks) + 1);
  size_t rounds = 1;
  for (; width > 0; width /= most_probes(ranks) / (ranks - 1) + 1)
    rounds++;
  return rounds;
}

static size_t sum_over_ranks(size_t own) {
  uint64_t sum = own;
  PMPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_UINT64_T, MPI_SUM, WORLD);
  return sum;
}

/* `rows` are butterflies with a word for each rank. */
static void check_butterflies(size_t agreements, size_t rows) {
  size_t ranks = (size_t)n_ranks(), messages = butterfly_messages(ranks);
  CHECK_EQUAL(sum_over_ranks(counted.records.calls), (agreements + rows) * messages);
  CHECK_EQUAL(sum_over_ranks(counted.records.bytes),
              (agreements * BALLOT_BYTES + rows * 8 * ranks) * messages);
}

static void check_cost(size_t agreements, size_t allreduces, size_t allreduced_bytes) {
  check_butterflies(agreements, 0);
  CHECK_EQUAL(counted.allreduces.calls, allreduces);
  CHECK_EQUAL(counted.allreduces.bytes, allreduced_bytes);
  CHECK_EQUAL(counted.items.calls + counted.allgathers.calls + counted.alltoalls.calls, 0);
  counted = (traffic){0};
}

/* Each round is two allreduces, and no key is sent. */
TEST(a_select) {
  even_share(ctx, 0);
  uint32_t keys[ITEMS_A_RANK], least;
  for (uint32_t i = 0; i < ITEMS_A_RANK; i++)
    keys[i] = i % 2 ? i : UINT32_MAX - i;
  counted = (traffic){0};
  CHECK_OK(ctx, prim_mpi_select(ctx, WORLD, keys, ITEMS_A_RANK, &(size_t){0}, 1, &least));
  CHECK_EQUAL(least, 1);
  check_cost(2, 6, (size_t)3 * (24 + (32 << 10)));
}

TEST(folds_and_histograms) {
  even_share(ctx, 0);
  double item = 1, result;
  size_t index;
  uint32_t counts[100];
  counted = (traffic){0};
  CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, &item, 1, PRIM_SUM, &result));
  check_cost(1, 0, 0);
  CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, &item, 1, PRIM_EXACT_SUM, &result));
  check_cost(1, 0, 0);
  CHECK_OK(ctx, prim_mpi_argmin(ctx, WORLD, &item, 1, &index));
  check_cost(1, 0, 0);
  CHECK_OK(ctx, prim_mpi_inclusive_scan(ctx, WORLD, &item, 1, PRIM_SUM, &result, NULL));
  CHECK(counted.allgathers.calls == 1 && counted.allgathers.bytes == sizeof result);
  counted.allgathers = (tally){0};
  check_cost(2, 0, 0);
  CHECK_OK(ctx, prim_mpi_inclusive_scan(ctx, WORLD, &item, 1, PRIM_MAX, &result, NULL));
  check_cost(2, 0, 0);
  CHECK_OK(ctx, prim_mpi_histogram(ctx, WORLD, &item, 1, 0, 2, 100, counts));
  check_cost(2, 1, sizeof counts);
  set_variable("PRIM_MPI_MESSAGE_BYTES", "160");
  CHECK_OK(ctx, prim_mpi_histogram(ctx, WORLD, &item, 1, 0, 2, 100, counts));
  check_cost(2, 3, sizeof counts);
}

/* Each item that changes rank is sent once, and no other. */
static void check_exchange(const share *own, const void *keys, prim_type type, size_t longest) {
  size_t *order = reference_order(keys, type, own->starts[n_ranks()], PRIM_ASCENDING);
  size_t messages = 0, bytes = 0;
  for (int peer = 0; peer < n_ranks(); peer++) {
    size_t sent = 0;
    for (size_t i = own->starts[peer]; peer != own_rank() && i < own->starts[peer + 1]; i++)
      sent += order[i] - own->first < own->n ? size_of(type) : 0;
    messages += (sent + longest - 1) / longest;
    bytes += sent;
  }
  CHECK_EQUAL(counted.items.calls, messages);
  CHECK_EQUAL(counted.items.bytes, bytes);
  CHECK(counted.items.longest <= longest);
  free(order);
}

/* Frees the keys, and returns the rounds of the search. */
static size_t check_sort_cost(prim_context *ctx, const char *name, void *keys, prim_type type,
                              const char *message_bytes) {
  size_t ranks = (size_t)n_ranks();
  share own = even_share(ctx, ITEMS_A_RANK * ranks);
  set_variable("PRIM_MPI_MESSAGE_BYTES", message_bytes);
  part own_keys = place_part(&own, keys, size_of(type));
  counted = (traffic){0};
  CHECK_OK(ctx, prim_mpi_sort_raw(ctx, WORLD, own_keys.given, type, own.n, PRIM_ASCENDING));
  check_butterflies(3, 1);
  CHECK(counted.allgathers.calls == 1 && counted.allgathers.bytes == 8);
  CHECK(counted.alltoalls.calls == 1 && counted.alltoalls.bytes == 8);
  CHECK(counted.allreduces.calls <= most_search_rounds(ranks, type));
  CHECK(counted.allreduces.longest <= 8 * most_probes(ranks));
  check_exchange(&own, keys, type, message_bytes ? strtoul(message_bytes, NULL, 10) : 1 << 22);
  size_t records = sum_over_ranks(counted.records.calls),
         sends = sum_over_ranks(counted.items.calls);
  if (own_rank() == 0)
    printf("\n%zu ranks, %s: %zu rounds (at most %zu), %zu butterfly and %zu item messages\n",
           ranks, name, counted.allreduces.calls, most_search_rounds(ranks, type), records, sends);
  release_part(own_keys);
  free(keys);
  return counted.allreduces.calls;
}

/* A run of equal keys lies across each cut, so every bit of each must be found. */
static uint64_t *hardest_keys(size_t total) {
  uint64_t *keys = random_numbers(PRIM_UINT64, total, ANY_BITS);
  for (size_t i = 0, runs = (size_t)n_ranks() + 1; i < total; i++)
    keys[i] = i < runs ? (keys[i] >> 8) + UINT64_MAX / runs * i : keys[i % runs];
  return keys;
}

TEST(sort) {
  size_t ranks = (size_t)n_ranks(), total = ITEMS_A_RANK * ranks;
  if (ranks == 1)
    SKIP("one rank sends nothing");
  check_sort_cost(ctx, "uniform 32-bit keys", random_numbers(PRIM_UINT32, total, ANY_BITS),
                  PRIM_UINT32, NULL);
  check_sort_cost(ctx, "uniform 64-bit keys in 20-byte messages",
                  random_numbers(PRIM_UINT64, total, ANY_BITS), PRIM_UINT64, "20");
  CHECK_EQUAL(check_sort_cost(ctx, "equal keys", random_numbers(PRIM_INT64, total, ALL_EQUAL),
                              PRIM_INT64, NULL),
              0);
  CHECK(check_sort_cost(ctx, "the hardest 64-bit keys", hardest_keys(total), PRIM_UINT64, NULL) >=
        most_search_rounds(ranks, PRIM_UINT64) - 1);
}

/* A few items go to the next rank, and a few are dropped. */
TEST(redistribute) {
  enum { LEAVING = 5 };
  even_share(ctx, 0);
  int ranks[ITEMS_A_RANK], ids[2][ITEMS_A_RANK] = {{0}};
  double energies[2][ITEMS_A_RANK] = {{0}};
  for (int i = 0; i < ITEMS_A_RANK; i++)
    ranks[i] = i % 2 == 0 && i < 2 * LEAVING ? (own_rank() + 1) % n_ranks()
               : i % 100 == 1                ? -1
                                             : own_rank();
  prim_array in[] = {PRIM_ARRAY(ids[0]), PRIM_ARRAY(energies[0])};
  prim_array out[] = {PRIM_ARRAY(ids[1]), PRIM_ARRAY(energies[1])};
  size_t n_out, peers = n_ranks() > 1;
  counted = (traffic){0};
  CHECK_OK(ctx, prim_mpi_redistribute(ctx, WORLD, ranks, in, 2, ITEMS_A_RANK, ITEMS_A_RANK, out,
                                      &n_out));
  CHECK(counted.announcements.calls == peers && counted.announcements.bytes == 16 * peers);
  CHECK_EQUAL(counted.barriers, 1);
  CHECK_EQUAL(counted.items.calls, 2 * peers);
  CHECK_EQUAL(counted.items.bytes, peers * LEAVING * (sizeof(int) + sizeof(double)));
  counted.items = (tally){0};
  check_cost(3, 0, 0);
}
