/* The team scan, the warp scan and the scan template follow the signs of floating terms. */
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/running_sums.h"
#include "tests/support/tile_lengths.h"
#include "ways.h"

enum { ITEMS = 3 };

PRIM_INLINE float add(float a, float b) { return a + b; }

#define PRIM_TEAM_NAME weight
#define PRIM_TEAM_T float
#define PRIM_TEAM_OP add
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/scan.h>

#define PRIM_WARP_NAME weight
#define PRIM_WARP_T float
#define PRIM_WARP_OP add
#include <prim/warp/scan.h>

typedef enum { INCLUSIVE, EXCLUSIVE, BY_WARPS } scan_form;
typedef weight_team_scan_storage sum_up_storage;
typedef struct {
  float *data; /* the total follows */
  size_t n;
  scan_form form;
} sum_up_args;

PRIM_INLINE void sum_up(sum_up_storage *storage, sum_up_args args, size_t team) {
  float total = 0;
  if (args.form == BY_WARPS) {
    float *own = args.data + prim_thread();
    *own = weight_warp_scan(*own, prim_lanes_among(prim_team_size()));
    return;
  }
  for (size_t first = 0; first < args.n; first += prim_tile_size(ITEMS)) {
    unsigned valid = prim_valid_in_tile(first, args.n, prim_tile_size(ITEMS));
    float items[ITEMS] = {0}, *own = args.data + first + (size_t)prim_thread() * ITEMS;
    PRIM_UNROLL
    for (unsigned i = 0; i < ITEMS; i++)
      items[i] = i < prim_own_items(valid, ITEMS) ? own[i] : 1;
    total = args.form == EXCLUSIVE ? weight_team_exclusive_scan(storage, items, valid, total)
            : first                ? weight_team_inclusive_scan(storage, items, valid, &total)
                                   : weight_team_inclusive_scan(storage, items, valid, NULL);
    PRIM_UNROLL
    for (unsigned i = 0; i < ITEMS; i++)
      if (i < prim_own_items(valid, ITEMS))
        own[i] = items[i];
    prim_team_barrier();
  }
  if (prim_thread() + 1 == prim_team_size())
    args.data[args.n] = total;
}

#define PRIM_KERNEL sum_up
#include <prim/arch/kernel.h>

static number_list floats(const float *numbers) { return (number_list){numbers, PRIM_FLOAT, 1}; }

static void check_team(prim_context *ctx, unsigned threads, size_t n, scan_form form) {
  describe_case("%u threads, n %zu, form %d", threads, n, form);
  float *terms = random_weights(PRIM_FLOAT, n + 1, (weight_shape)random_below(N_WEIGHT_SHAPES));
  terms[0] = 0.3f; /* so that the sign of a zero start cannot show */
  test_array data = place(ctx, terms, n + 1, sizeof *terms, 0);
  CHECK_OK(ctx, sum_up_launch(ctx, 1, threads, (sum_up_args){data.device, n, form}));
  const float *sums = fetch(data);
  size_t stretch = form == BY_WARPS ? (size_t)info_of(ctx).lanes : n;
  for (size_t first = 0; first < n; first += stretch)
    check_running_sums(-0.0L, floats(terms + first), floats(sums + first + (form == EXCLUSIVE)),
                       PRIM_LESSER(stretch, n - first));
  if (form == INCLUSIVE)
    check_running_sums(sums[n - 1], floats(&(float){-0.0f}), floats(sums + n), 1);
  CHECK(form != EXCLUSIVE || sums[0] == 0);
  release(data), free(terms);
}

TEST(teams_and_warps) {
  FOR_EACH_LAUNCH (shape) {
    for (int round = 0; round < 2 * N_LENGTHS; round++) {
      size_t n = length_for(ctx, shape, ITEMS, round / 2);
      check_team(ctx, shape.threads, n, round % 2 ? EXCLUSIVE : INCLUSIVE);
      check_team(ctx, shape.threads, shape.threads, BY_WARPS);
    }
  }
}

#define PRIM_NAME weights
#define PRIM_T float
#define PRIM_OP add
#include <prim/device/scan.h>

/* Too large for its carry to travel with a kernel's arguments. */
typedef struct {
  double parts[3];
} triple;

PRIM_INLINE triple add_triples(triple a, triple b) {
  return (triple){{a.parts[0] + b.parts[0], a.parts[1] + b.parts[1], a.parts[2] + b.parts[2]}};
}

#define PRIM_NAME triples
#define PRIM_T triple
#define PRIM_OP add_triples
#define PRIM_MONOTONE 1
#include <prim/device/scan.h>

/* The host adds up each block in one loop. */
enum { SERIAL_ERROR = PRIM_BLOCK_ITEMS / 2 };

static const size_t lengths[] = {1, 1023, 1025, 6145, 16384, 16385, 70001};

TEST(a_floating_instance) {
  for (size_t i = 0; i < 2 * COUNT_OF(lengths); i++) {
    size_t n = lengths[i / 2];
    describe_case("n %zu, exclusive %zu", n, i % 2);
    float *terms = random_weights(PRIM_FLOAT, n, (weight_shape)random_below(N_WEIGHT_SHAPES));
    float *sums = allocate(n + 1, sizeof *sums), start = i % 2 ? 0.7f : -0.0f;
    sums[0] = sums[n] = start;
    CHECK_OK(ctx, i % 2 ? weights_exclusive_scan(ctx, terms, n, sums, sums + n)
                        : weights_inclusive_scan(ctx, terms, n, sums + 1, NULL));
    CHECK(sums[0] == start);
    check_running_sums_within(SERIAL_ERROR, start, floats(terms), floats(sums + 1), n);
    free(terms), free(sums);
  }
}

TEST(a_struct_that_asks_for_it) {
  for (size_t i = 0; i < COUNT_OF(lengths); i++) {
    size_t n = lengths[i];
    describe_case("n %zu", n);
    triple *terms = random_weights(PRIM_DOUBLE, 3 * n, (weight_shape)random_below(NOT_FINITE));
    triple *sums = allocate(n + 1, sizeof *sums), start = {{0.1, 77.7, 0}};
    sums[n] = start;
    CHECK_OK(ctx, triples_exclusive_scan(ctx, terms, n, sums, sums + n));
    CHECK_ITEMS(sums, &start, 1, sizeof start);
    for (size_t part = 0; part < 3; part++)
      check_running_sums_within(SERIAL_ERROR, start.parts[part],
                                (number_list){terms->parts + part, PRIM_DOUBLE, 3},
                                (number_list){sums[1].parts + part, PRIM_DOUBLE, 3}, n);
    free(terms), free(sums);
  }
}
