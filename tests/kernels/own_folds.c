/* device/reduce.h and scan.h with a user's structs, and operators that do not commute. */
#include <stdlib.h>
#include <string.h>

#include <prim/arch/compiler.h>

#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

typedef struct {
  uint32_t a, d, b, c; /* the rows are a b and c d */
} matrix;

typedef struct {
  uint8_t a, d, b; /* c is 0 */
} triangle;

typedef struct {
  uint32_t scale, shift[24];
} affine;

PRIM_INLINE matrix matrix_times(matrix x, matrix y) {
  return (matrix){x.a * y.a + x.b * y.c, x.c * y.b + x.d * y.d, x.a * y.b + x.b * y.d,
                  x.c * y.a + x.d * y.c};
}

PRIM_INLINE triangle triangle_times(triangle x, triangle y) {
  return (triangle){(uint8_t)(x.a * y.a), (uint8_t)(x.d * y.d), (uint8_t)(x.a * y.b + x.b * y.d)};
}

PRIM_INLINE affine affine_times(affine x, affine y) {
  PRIM_UNROLL
  for (size_t i = 0; i < COUNT_OF(x.shift); i++)
    x.shift[i] += x.scale * y.shift[i];
  x.scale *= y.scale;
  return x;
}

#define PRIM_NAME matrix
#define PRIM_T matrix
#define PRIM_OP matrix_times
#include <prim/device/reduce.h>

#define PRIM_NAME matrix
#define PRIM_T matrix
#define PRIM_OP matrix_times
#include <prim/device/scan.h>

#define PRIM_NAME triangle
#define PRIM_T triangle
#define PRIM_OP triangle_times
#include <prim/device/reduce.h>

#define PRIM_NAME triangle
#define PRIM_T triangle
#define PRIM_OP triangle_times
#include <prim/device/scan.h>

#define PRIM_NAME affine
#define PRIM_T affine
#define PRIM_OP affine_times
#include <prim/device/reduce.h>

#define PRIM_NAME affine
#define PRIM_T affine
#define PRIM_OP affine_times
#include <prim/device/scan.h>

/* The three types are told apart by their sizes. */
#define CALL_FOR(size, call, ...)                                                                  \
  ((size) == sizeof(matrix)     ? matrix_##call(__VA_ARGS__)                                       \
   : (size) == sizeof(triangle) ? triangle_##call(__VA_ARGS__)                                     \
                                : affine_##call(__VA_ARGS__))

typedef union {
  matrix as_matrix;
  triangle as_triangle;
  affine as_affine;
} any_item;

/* All have inverses, so that no product forgets a factor. */
static char *random_factors(size_t size, size_t n) {
  void *items = allocate(n, size);
  fill_random_bytes(items, n * size);
  for (size_t i = 0; i < n; i++) {
    if (size == sizeof(matrix)) {
      matrix *item = (matrix *)items + i;
      item->a |= 1, item->d |= 1, item->c <<= 1;
    } else if (size == sizeof(triangle)) {
      triangle *item = (triangle *)items + i;
      item->a |= 1, item->d |= 1;
    } else {
      ((affine *)items)[i].scale |= 1;
    }
  }
  return items;
}

static char *running_products(const char *factors, size_t size, size_t n) {
  void *products = duplicate(factors, n, size);
  matrix *matrices = products;
  triangle *triangles = products;
  affine *affines = products;
  for (size_t i = 1; i < n; i++) {
    if (size == sizeof(matrix))
      matrices[i] = matrix_times(matrices[i - 1], matrices[i]);
    else if (size == sizeof(triangle))
      triangles[i] = triangle_times(triangles[i - 1], triangles[i]);
    else
      affines[i] = affine_times(affines[i - 1], affines[i]);
  }
  return products;
}

/* The first factor is the start, if there is one, and the others are the input. */
typedef struct {
  size_t size;
  bool is_staged;
  void *start;
  char *factors, *products, *total;
  test_array in;
} chain;

static test_array place_skewed(prim_context *ctx, const void *items, size_t n, size_t size) {
  return place(ctx, items, n, size, random_skew(size == sizeof(triangle) ? 1 : 4));
}

static chain random_chain(prim_context *ctx, size_t size, size_t n, bool has_start) {
  chain c = {.size = size, .is_staged = random_below(4) == 0};
  describe_case("%zu items of %zu bytes, start %d, staged %d", n, size, has_start, c.is_staged);
  c.factors = random_factors(size, has_start + n);
  c.products = running_products(c.factors, size, has_start + n);
  c.start = has_start ? c.factors : NULL;
  c.total = c.products + (has_start + n - 1) * size;
  c.in = place_skewed(ctx, c.factors + has_start * size, n, size);
  return c;
}

static void release_chain(chain c) { release(c.in), free(c.factors), free(c.products); }

static void check_reduce(prim_context *ctx, size_t size, size_t n) {
  chain c = random_chain(ctx, size, n, n == 0 || random_below(2));
  any_item result = {0};
  CHECK_OK(ctx,
           CALL_FOR(size, reduce, ctx, address_of(c.in, c.is_staged), n, c.start, (void *)&result));
  CHECK_ITEMS(&result, c.total, 1, size);
  release_chain(c);
}

static void check_scan(prim_context *ctx, size_t size, size_t n) {
  bool is_exclusive = random_below(2), is_in_place = random_below(2);
  chain c = random_chain(ctx, size, n, is_exclusive || n == 0 || random_below(2));
  test_array out = is_in_place ? c.in : place_skewed(ctx, NULL, n, size);
  void *from = address_of(c.in, c.is_staged), *to = address_of(out, c.is_staged);
  CHECK_OK(ctx, is_exclusive ? CALL_FOR(size, exclusive_scan, ctx, from, n, to, c.start)
                             : CALL_FOR(size, inclusive_scan, ctx, from, n, to, c.start));
  CHECK_ITEMS(result_in(out, c.is_staged), c.products + (c.start && !is_exclusive) * size, n, size);
  if (c.start)
    CHECK_ITEMS(c.start, c.total, 1, size);
  if (!is_in_place)
    release(out);
  release_chain(c);
}

typedef void fold_check(prim_context *ctx, size_t size, size_t n);

static void check_lengths(prim_context *ctx, fold_check *check, size_t size, size_t tile) {
  const size_t edges[] = {1, 32, 64, 200, tile / 2, tile, 2 * tile, PRIM_BLOCK_ITEMS};
  for (size_t i = 0; i < 3 * (COUNT_OF(edges) - is_emulated()); i++)
    check(ctx, size, edges[i / 3] + i % 3 - 1);
  for (size_t round = 0; round < by_back_end(2, 20, 60); round++)
    check(ctx, size, random_below(by_back_end(4, 40, 400) * tile));
}

TEST(reduces_from_left_to_right) {
  check_lengths(ctx, check_reduce, sizeof(matrix), matrix_reduce_tile);
  check_lengths(ctx, check_reduce, sizeof(triangle), triangle_reduce_tile);
  check_lengths(ctx, check_reduce, sizeof(affine), affine_reduce_tile);
}

/* The counters have room for few large items, so teams soon get several tiles each. */
TEST(reduces_more_tiles_than_there_are_teams) {
  check_reduce(ctx, sizeof(affine),
               prim_links_in_counters(sizeof(affine)) * affine_reduce_tile + 1);
  for (size_t tiles = PRIM_REDUCE_TEAMS(prim_architecture_of(ctx));
       is_on_real_gpu() && tiles < 5000; tiles *= 2) {
    check_reduce(ctx, sizeof(matrix), tiles * matrix_reduce_tile + random_below(999));
    check_reduce(ctx, sizeof(triangle), tiles * triangle_reduce_tile + random_below(999));
  }
}

TEST(scans_from_left_to_right) {
  check_lengths(ctx, check_scan, sizeof(matrix), matrix_scan_tile);
  check_lengths(ctx, check_scan, sizeof(triangle), triangle_scan_tile);
  check_lengths(ctx, check_scan, sizeof(affine), affine_scan_tile);
}

/* Tiles look back in groups of one for each lane. */
TEST(scans_across_groups_of_tiles) {
  size_t group = runs_kernels() ? prim_gpu_of(ctx)->traits.lanes : 8;
  for (size_t i = 0; i < 3; i++)
    check_scan(ctx, sizeof(affine), group * affine_scan_tile + i - 1);
  check_scan(ctx, sizeof(affine), (by_back_end(3, 20, 70) * group + 1) * affine_scan_tile + 1);
  check_scan(ctx, sizeof(matrix), by_back_end(1, 5, 40) * group * matrix_scan_tile + 1);
  if (!is_emulated())
    check_scan(ctx, sizeof(triangle), 40 * group * triangle_scan_tile - 1);
}

TEST(keeps_the_order_of_two_shears) {
  const matrix shears[] = {{1, 1, 1, 0}, {1, 1, 0, 1}}, expected[] = {{1, 1, 1, 0}, {2, 1, 1, 1}};
  matrix products[2], product = shears[0];
  CHECK_OK(ctx, matrix_inclusive_scan(ctx, shears, 2, products, NULL));
  CHECK_ITEMS(products, expected, 2, sizeof(matrix));
  CHECK_OK(ctx, matrix_reduce(ctx, &shears[1], 1, &product, &product));
  CHECK_ITEMS(&product, &expected[1], 1, sizeof(matrix));
}

TEST(bad_arguments_change_nothing) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  matrix items[4], before[4], *one = &items[3];
  fill_random_bytes(items, sizeof items);
  memcpy(before, items, sizeof items);
  CHECK_ERROR(ctx, matrix_reduce(ctx, NULL, 2, NULL, one), bad, "matrix_reduce: in is NULL");
  CHECK_ERROR(ctx, matrix_reduce(ctx, items, 2, NULL, NULL), bad, "result is NULL");
  CHECK_ERROR(ctx, matrix_reduce(ctx, items, 0, NULL, one), bad, "n is 0 and start is NULL");
  CHECK_ERROR(ctx, matrix_reduce(ctx, (void *)((char *)items + 1), 2, NULL, one), bad, "align");
  CHECK_ERROR(ctx, matrix_inclusive_scan(ctx, items, 2, NULL, one), bad,
              "matrix_inclusive_scan: out is NULL");
  CHECK_ERROR(ctx, matrix_exclusive_scan(ctx, items, 2, items, NULL), bad,
              "matrix_exclusive_scan: carry is NULL");
  CHECK_ERROR(ctx, matrix_exclusive_scan(ctx, items, 2, items + 1, one), bad, "out overlaps in");
  CHECK_ITEMS(items, before, COUNT_OF(items), sizeof(matrix));
}
