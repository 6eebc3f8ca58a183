/* Templates in a source file that has no offload flags, like all in this folder. The suite holds it
 * twice: compiled without OpenMP, and with OpenMP for the host alone. */
#include <string.h>

#include "tests/support/selections.h"

static inline int add(int a, int b) { return a + b; }

#define PRIM_NAME sum
#define PRIM_T int
#define PRIM_OP add
#include <prim/device/reduce.h>

#define PRIM_NAME sum
#define PRIM_T int
#define PRIM_OP add
#include <prim/device/scan.h>

enum { N = 8, START = 100 };
static const int digits[N] = {3, 1, 4, 1, 5, 9, 2, 6};

static void check_works(prim_context *ctx, bool is_staged) {
  static const int expected[N] = {100, 103, 104, 108, 109, 114, 123, 125};
  test_array placed = place(ctx, digits, N, sizeof(int), 0);
  int *items = address_of(placed, is_staged), total = 0, carry = START;
  CHECK_OK(ctx, sum_reduce(ctx, items, N, NULL, &total));
  CHECK_EQUAL(total, 31);
  CHECK_OK(ctx, sum_exclusive_scan(ctx, items, N, items, &carry));
  CHECK_ITEMS(result_in(placed, is_staged), expected, N, sizeof(int));
  CHECK_EQUAL(carry, START + 31);
  release(placed);
}

static void check_refuses(prim_context *ctx, bool is_staged) {
  const char *cause = "the calling source file was compiled without offload";
  test_array placed = place(ctx, digits, N, sizeof(int), 0);
  int *items = address_of(placed, is_staged), scalar = START;
  CHECK_ERROR(ctx, sum_reduce(ctx, items, N, NULL, &scalar), PRIM_ERROR_DEVICE, cause);
  CHECK(strstr(prim_last_error(ctx), "sum_reduce: ") == prim_last_error(ctx));
  CHECK_ERROR(ctx, sum_exclusive_scan(ctx, items, N, items, &scalar), PRIM_ERROR_DEVICE, cause);
  CHECK_ITEMS(result_in(placed, is_staged), digits, N, sizeof(int));
  CHECK_EQUAL(scalar, START);
  CHECK_OK(ctx, prim_reduce(ctx, items, N, PRIM_SUM, &scalar));
  CHECK_EQUAL(scalar, 31);
  release(placed);
}

TEST(works_on_a_host_context) {
  prim_context *host;
  CHECK_EQUAL(prim_context_create(&host, PRIM_HOST, 0), PRIM_OK);
  check_works(host, false);
  prim_context_destroy(host);
}

TEST(refuses_only_a_gpu) {
  for (int is_staged = 0; is_staged < 2; is_staged++)
    (runs_kernels() ? check_refuses : check_works)(ctx, is_staged);
}
