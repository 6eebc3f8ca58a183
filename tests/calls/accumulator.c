#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/exact_terms.h"
#include "tests/support/numbers.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static void add_array(prim_context *ctx, const void *items, prim_type type, size_t n,
                      prim_accumulator *sum) {
  test_array in = place(ctx, items, n, size_of(type), random_skew(size_of(type)));
  CHECK_OK(ctx, prim_accumulate_raw(ctx, in.device, type, n, sum));
  release(in);
}

static void *new_terms(prim_type type, size_t n, decimal_sum *expected) {
  term_pool pool = random_pool(type);
  void *items = allocate(n, size_of(type));
  draw_terms(&pool, n, 1, items, expected);
  return items;
}

TEST(every_bit_of_floats_and_doubles_together) {
  for (size_t round = 0; round < by_back_end(10, 150, 100); round++) {
    prim_accumulator sum = {0};
    decimal_sum expected = {0};
    for (size_t array = 0; array <= round % 3; array++) {
      prim_type type = random_below(2) ? PRIM_FLOAT : PRIM_DOUBLE;
      size_t n = random_tiled_length(20000);
      describe_case("round %zu, type %d, n %zu", round, type, n);
      void *items = new_terms(type, n, &expected);
      add_array(ctx, items, type, n, &sum);
      free(items);
    }
    check_every_bit(sum, expected);
  }
}

/* Cuts the items at random, and merges the pieces in a random order. */
static prim_accumulator add_in_pieces(prim_context *ctx, const double *items, size_t n, int cuts) {
  prim_accumulator sums[2] = {{0}};
  if (cuts == 0) {
    add_array(ctx, items, PRIM_DOUBLE, n, &sums[0]);
    return sums[0];
  }
  size_t cut = random_below(n + 1), into = random_below(2);
  sums[0] = add_in_pieces(ctx, items, cut, cuts - 1);
  sums[1] = add_in_pieces(ctx, items + cut, n - cut, cuts - 1);
  prim_accumulator_merge(&sums[!into], &sums[into]);
  return sums[into];
}

TEST(all_but_one_term_cancel_in_any_order_and_split) {
  for (size_t round = 0; round < by_back_end(3, 20, 20); round++) {
    size_t half = random_tiled_length(10000), n = 2 * half + 1;
    double *items = allocate(n, sizeof *items), survivor = ldexp(1, -(int)random_below(1075));
    for (size_t i = 0; i < half; i++) {
      items[i] = ldexp((double)random_below(1ul << 53), 971 - (int)random_below(1u << round % 12));
      items[half + i] = -items[i];
    }
    items[n - 1] = survivor;
    for (int cuts = 0; cuts < 3; cuts++) {
      describe_case("round %zu, n %zu, cuts %d", round, n, cuts);
      prim_accumulator sum = add_in_pieces(ctx, items, n, cuts);
      check_same_bits(prim_accumulator_to_double(&sum), survivor);
      CHECK_OK(ctx, prim_context_set_threads(ctx, cuts + 1));
      for (size_t i = 1; i < n; i++) {
        size_t other = random_below(i + 1);
        double moved = items[other];
        items[other] = items[i], items[i] = moved;
      }
    }
    free(items);
  }
}

/* Equal terms with every bit set fill a back end's fixed-point words the fastest. */
TEST(the_fullest_words) {
  size_t n = 9000;
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++)
    for (int exponent = 0; exponent < 32; exponent += is_emulated() ? 15 : 1) {
      describe_case("type %d, exponent %d", type, exponent);
      double full = ldexp(type == PRIM_FLOAT ? 0x1p24 - 1 : 0x1p53 - 1, exponent);
      double term = random_below(2) ? full : -full,
             stray = type == PRIM_FLOAT ? 0x1p-140 : 0x1p1023;
      void *items = allocate(n, size_of(type));
      decimal_sum expected = {0};
      size_t n_strays = 0; /* in the second half, they make the host change its method */
      for (size_t i = 0; i < n; i++) {
        bool is_stray = i > n / 2 && i % 2000 == 0;
        set_number(items, type, i, is_stray ? (n_strays % 2 ? -stray : stray) : term);
        n_strays += is_stray;
      }
      add_decimal(term, n - n_strays, &expected);
      add_decimal(stray, n_strays % 2, &expected);
      prim_accumulator sum = {0};
      add_array(ctx, items, type, n, &sum);
      check_every_bit(sum, expected);
      free(items);
    }
}

static void check_mask(prim_context *ctx, prim_type type, size_t n, size_t mask_size,
                       size_t percent) {
  describe_case("type %d, n %zu, mask of %zu bytes, %zu%%", type, n, mask_size, percent);
  size_t size = size_of(type), n_chosen = n * percent / 100;
  decimal_sum expected = {0};
  char *chosen = new_terms(type, n_chosen, &expected), *items = allocate(n, size);
  uint8_t *mask = allocate(n, mask_size);
  for (size_t i = 0; i < n; i++) {
    set_number(items, type, i, i % 2 ? (long double)NAN : 1);
    if (random_below(n - i) < n_chosen) {
      memcpy(items + i * size, chosen + --n_chosen * size, size);
      mask[i * mask_size + random_below(mask_size)] = (uint8_t)(1 << random_below(8));
    }
  }
  test_array in = place(ctx, items, n, size, random_skew(size));
  test_array flags = place(ctx, mask, n, mask_size, random_skew(mask_size));
  prim_accumulator sum = {0};
  CHECK_OK(ctx, prim_accumulate_masked_raw(ctx, in.device, type, flags.device, mask_size, n, &sum));
  check_every_bit(sum, expected);
  release(in), release(flags);
  free(chosen), free(items), free(mask);
}

static void check_span(prim_context *ctx, int high, int span) {
  describe_case("span %d below 2^%d", span, high);
  double large = ldexp(2 - 0x1p-52, high), small = ldexp(1 + 0x1p-52, high - span), items[64];
  for (size_t i = 0; i < COUNT_OF(items); i++)
    items[i] = i % 4 == 0 ? large : i % 4 == 1 ? -large : small;
  items[1] = small;
  decimal_sum expected = {0};
  add_decimal(small, COUNT_OF(items) / 2 + 1, &expected);
  add_decimal(large, 1, &expected);
  prim_accumulator sum = {0};
  add_array(ctx, items, PRIM_DOUBLE, COUNT_OF(items), &sum);
  check_every_bit(sum, expected);
}

/* The host's method changes with the span of the magnitudes, and near the top of the range. */
TEST(every_span) {
  for (int span = 0; span < 2098; span += is_emulated() ? 700 : span < 220 ? 1 : 37)
    check_span(ctx, 1023 - (int)random_below((size_t)(2098 - span)), span);
  for (int high = 1018; high <= 1023; high++)
    for (int span = 49; span <= 51; span++)
      check_span(ctx, high, span);
}

TEST(masks_of_every_width) {
  static const size_t percents[] = {50, 0, 1, 95, 100};
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++) {
    for (size_t round = 0; round < by_back_end(5, 40, 40); round++)
      check_mask(ctx, type, random_tiled_length(20000), (size_t)1 << round % 4,
                 percents[round % 5]);
    check_mask(ctx, type, by_back_end(20011, 300007, 2500009), 4, 90);
  }
}

TEST(plain_arrays_through_the_macros) {
  const double field[] = {1, -0.0, 0x1p-1074, -0x1p-1000};
  const float complex waves[] = {1e30F + I, 1 + I, -1e30F + I};
  prim_accumulator sum = {0}, real = {0}, imaginary = {0};
  CHECK_OK(ctx, prim_accumulate(ctx, (const double *)NULL, 0, &sum));
  CHECK_OK(ctx, prim_accumulate_masked(ctx, field, ((bool[4]){false}), 4, &sum));
  check_same_bits(prim_accumulator_to_double(&sum), 0.0);
  CHECK_OK(ctx, prim_accumulate_masked(ctx, field, ((int[4]){0, -1}), 4, &sum));
  prim_accumulator_merge(&real, &sum);
  check_same_bits(prim_accumulator_to_double(&sum), -0.0);
  CHECK_OK(ctx, prim_accumulate(ctx, field + 2, 2, &sum));
  check_same_bits(prim_accumulator_to_double(&sum), -0x1p-1000);
  check_same_bits((double)prim_accumulator_to_float(&sum), -0.0);

  CHECK_OK(ctx, prim_accumulate_complex(ctx, waves, 3, &real, &imaginary));
  CHECK(prim_accumulator_to_float(&real) == 1 && prim_accumulator_to_float(&imaginary) == 3);
}

TEST(merged_infinities) {
  const float infinities[] = {INFINITY, -INFINITY};
  prim_accumulator plus = {0}, minus = {0};
  CHECK_OK(ctx, prim_accumulate(ctx, infinities, 1, &plus));
  CHECK_OK(ctx, prim_accumulate(ctx, infinities + 1, 1, &minus));
  check_same_bits(prim_accumulator_to_double(&minus), -(double)INFINITY);
  prim_accumulator_merge(&minus, &plus);
  check_same_bits(prim_accumulator_to_double(&plus), (double)NAN);
}

static prim_accumulator doubled(prim_context *ctx, const double *terms, size_t n, int times) {
  prim_accumulator sum = {0};
  CHECK_OK(ctx, prim_accumulate(ctx, terms, n, &sum));
  for (int i = 0; i < times; i++)
    prim_accumulator_merge(&sum, &sum);
  return sum;
}

TEST(beyond_32_bits_by_merging) {
  const double terms[] = {0.1, -3e200, 1e-310, DBL_MAX, -DBL_MAX, 0x1p-1074};
  decimal_sum expected = {0};
  for (size_t i = 0; i < 3; i++)
    add_decimal(terms[i], (uint64_t)1 << 50, &expected);
  check_every_bit(doubled(ctx, terms, 3, 50), expected);

  prim_accumulator huge = doubled(ctx, terms + 3, 1, 160), other = doubled(ctx, terms + 4, 2, 160);
  check_same_bits(prim_accumulator_to_double(&huge), (double)INFINITY);
  check_same_bits(prim_accumulator_to_double(&other), -(double)INFINITY);
  prim_accumulator_merge(&other, &huge);
  check_same_bits(prim_accumulator_to_double(&huge), 0x1p-914);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const double in[] = {1, 2};
  const double complex waves[] = {1};
  const int mask[] = {1, 1};
  prim_accumulator sum = {0}, other = {0}, rubbish;
  memset(&rubbish, 0x5a, sizeof rubbish);
  CHECK_OK(ctx, prim_accumulate(ctx, in, 2, &sum));
  CHECK_ERROR(ctx, prim_accumulate(ctx, in, 2, NULL), bad, "sum is NULL");
  CHECK_ERROR(ctx, prim_accumulate(ctx, in, 2, &rubbish), bad, "must start zeroed");
  CHECK_ERROR(ctx, prim_accumulate(ctx, (double *)NULL, 2, &sum), bad, "in is NULL");
  CHECK_ERROR(ctx, prim_accumulate(ctx, mask, 2, &sum), bad, "in is int32");
  CHECK_ERROR(ctx, prim_accumulate(ctx, waves, 1, &sum), bad, "in is complex");
  CHECK_ERROR(ctx, prim_accumulate_raw(ctx, in, (prim_type)13, 2, &sum), bad, "unknown type");
  CHECK_ERROR(ctx, prim_accumulate_masked(ctx, in, (int *)NULL, 2, &sum), bad, "mask is NULL");
  CHECK_ERROR(ctx, prim_accumulate_masked_raw(ctx, in, PRIM_DOUBLE, mask, 3, 2, &sum), bad,
              "mask has items of 3 bytes");
  CHECK_ERROR(ctx, prim_accumulate_complex(ctx, in, 2, &sum, &other), bad, "not complex");
  CHECK_ERROR(ctx, prim_accumulate_complex(ctx, waves, 1, &sum, NULL), bad, "imaginary_sum is");
  CHECK_ERROR(ctx, prim_accumulate_complex(ctx, waves, 1, &sum, &sum), bad, "overlaps");
  CHECK(prim_accumulator_to_double(&sum) == 3);
}

static void check_periodic(prim_context *ctx, const term_pool *pool, size_t n) {
  size_t size = size_of(pool->type), rest = n % PERIOD;
  char *block = allocate(PERIOD, size);
  decimal_sum head = {0}, tail = {0};
  draw_terms(pool, rest, 1, block, &head);
  draw_terms(pool, PERIOD - rest, 1, block + rest * size, &tail);
  for (size_t i = 0; i < COUNT_OF(head.places); i++)
    head.places[i] += (head.places[i] + tail.places[i]) * (int64_t)(n / PERIOD);
  void *in = place_periodic(ctx, block, n, size);
  prim_accumulator sum = {0};
  CHECK_OK(ctx, prim_accumulate_raw(ctx, in, pool->type, n, &sum));
  check_every_bit(sum, head);
  CHECK_OK(ctx, prim_free(ctx, in));
  free(block);
}

HUGE_TEST(beyond_32_bits) {
  term_pool pool = random_pool(PRIM_FLOAT);
  for (size_t i = 0; i < POOL_SIZE; i++)
    pool.values[i] = (double)(float)ldexp((double)random_bits() - 0x1p63, 2 * (int)i - 100);
  check_periodic(ctx, &pool, BEYOND_32_BITS);
}

/* Enough equal terms, with every bit set, to fill the words of every team on a GPU. */
HUGE_TEST(the_fullest_teams) {
  term_pool pool = {.type = PRIM_DOUBLE};
  for (size_t i = 0; i < POOL_SIZE; i++)
    pool.values[i] = 4 - 0x1p-51;
  check_periodic(ctx, &pool, (size_t)1 << 31);
}
