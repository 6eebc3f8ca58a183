/* The hooks of device/reduce.h and scan.h, over inputs of different sizes and alignments. */
#include <stdlib.h>

#include <prim/arch/compiler.h>

#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

PRIM_INLINE double add_doubles(double a, double b) { return a + b; }
PRIM_INLINE double multiply(float x, float y, size_t index) { return (double)x * y; }

#define PRIM_NAME dot
#define PRIM_T double
#define PRIM_OP add_doubles
#define PRIM_COMMUTATIVE
#define PRIM_INPUTS(ARRAY) ARRAY(float, x) ARRAY(float, y)
#define PRIM_LOAD multiply
#include <prim/device/reduce.h>

typedef struct {
  uint8_t bits;
  uint64_t weight;
  unsigned shift;
} weighing;

PRIM_INLINE uint64_t add_words(uint64_t a, uint64_t b) { return a + b; }
PRIM_INLINE uint64_t weigh(uint8_t mask, uint32_t value, size_t index, weighing how) {
  return mask & how.bits ? value + how.weight * index : 0;
}
PRIM_INLINE uint32_t narrow(uint64_t sum, weighing how) { return (uint32_t)(sum >> how.shift); }

#define PRIM_NAME masked
#define PRIM_T uint64_t
#define PRIM_OP add_words
#define PRIM_INPUTS(ARRAY) ARRAY(uint8_t, masks) ARRAY(uint32_t, values)
#define PRIM_LOAD weigh
#define PRIM_PARAMS_T weighing
#include <prim/device/reduce.h>

#define PRIM_NAME masked
#define PRIM_T uint64_t
#define PRIM_OP add_words
#define PRIM_INPUTS(ARRAY) ARRAY(uint8_t, masks) ARRAY(uint32_t, values)
#define PRIM_LOAD weigh
#define PRIM_PARAMS_T weighing
#define PRIM_OUT_T uint32_t
#define PRIM_STORE narrow
#include <prim/device/scan.h>

static test_array place_random(prim_context *ctx, prim_type type, size_t n, distribution shape) {
  void *numbers = random_numbers(type, n, shape);
  test_array placed = place(ctx, numbers, n, size_of(type), random_skew(size_of(type)));
  free(numbers);
  return placed;
}

/* Small whole numbers, so that every order gives the same sum. */
static void check_dot(prim_context *ctx, size_t n) {
  bool is_square = random_below(3) == 0, has_start = n == 0 || random_below(2);
  describe_case("%zu items, square %d, start %d", n, is_square, has_start);
  test_array x = place_random(ctx, PRIM_FLOAT, n, SMALL_VALUES);
  test_array y = is_square ? x : place_random(ctx, PRIM_FLOAT, n, SMALL_VALUES);
  double start = 0.5, result = 0, expected = has_start ? start : 0;
  for (size_t i = 0; i < n; i++)
    expected += ((float *)x.host)[i] * ((float *)y.host)[i];
  CHECK_OK(ctx, dot_reduce(ctx, address_of(x, random_below(2)), address_of(y, random_below(2)), n,
                           has_start ? &start : NULL, &result));
  CHECK(result == expected);
  if (!is_square)
    release(y);
  release(x);
}

static void check_masked(prim_context *ctx, size_t n) {
  bool is_exclusive = random_below(2), is_in_place = random_below(2), is_staged = random_below(2);
  describe_case("%zu items, exclusive %d, in place %d, staged %d", n, is_exclusive, is_in_place,
                is_staged);
  weighing how = {(uint8_t)(1 << random_below(8)), random_bits(), (unsigned)random_below(32)};
  test_array masks = place_random(ctx, PRIM_UINT8, n, ANY_BITS);
  test_array values = place_random(ctx, PRIM_UINT32, n, ANY_BITS);
  test_array out = is_in_place ? values : place(ctx, NULL, n, sizeof(uint32_t), random_skew(4));
  uint64_t carry = random_bits(), sum = carry, result = 0;
  uint32_t *expected = allocate(n + 1, sizeof *expected);
  expected[0] = narrow(sum, how);
  for (size_t i = 0; i < n; i++) {
    sum += weigh(((uint8_t *)masks.host)[i], ((uint32_t *)values.host)[i], i, how);
    expected[i + 1] = narrow(sum, how);
  }

  void *from = address_of(values, is_staged), *to = address_of(out, is_staged);
  CHECK_OK(ctx, masked_reduce(ctx, masks.device, from, n, how, &carry, &result));
  CHECK_EQUAL(result, sum);
  CHECK_OK(ctx, (is_exclusive ? masked_exclusive_scan : masked_inclusive_scan)(
                    ctx, address_of(masks, random_below(2)), from, n, how, to, &carry));
  CHECK_ITEMS(result_in(out, is_staged), expected + !is_exclusive, n, sizeof *expected);
  CHECK_EQUAL(carry, sum);
  if (!is_in_place)
    release(out);
  release(masks), release(values), free(expected);
}

static void check_lengths(prim_context *ctx, void check(prim_context *, size_t), size_t tile) {
  const size_t edges[] = {1, 4, 128, tile / 4, tile, 2 * tile};
  for (size_t i = 0; i < 3 * COUNT_OF(edges); i++)
    check(ctx, edges[i / 3] + i % 3 - 1);
  for (size_t round = 0; round < by_back_end(6, 30, 60); round++)
    check(ctx, random_tiled_length(by_back_end(40000, 200000, 2000000)));
  if (is_on_real_gpu())
    check(ctx, (size_t)3 * PRIM_REDUCE_TEAMS(prim_architecture_of(ctx)) * dot_reduce_tile + 1);
}

TEST(dot_product) { check_lengths(ctx, check_dot, dot_reduce_tile); }
TEST(masked_sums_by_index_and_parameters) { check_lengths(ctx, check_masked, masked_scan_tile); }

TEST(errors_name_the_input) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const weighing how = {0};
  uint32_t values[2] = {0}, out[2] = {0};
  uint64_t sum;
  CHECK_ERROR(ctx, masked_reduce(ctx, NULL, values, 2, how, NULL, &sum), bad, "masks is NULL");
  CHECK_ERROR(ctx, masked_reduce(ctx, (uint8_t *)out, NULL, 2, how, NULL, &sum), bad,
              "values is NULL");
  CHECK_ERROR(ctx, masked_inclusive_scan(ctx, (uint8_t *)out, values, 2, how, out, NULL), bad,
              "out overlaps masks");
}
