/* Sorts of more keys than 32 bits can count. They are made and checked on the
 * device. Key i is i times an odd number, so the inverse of that number leads back to i. */
#include "tests/support/arrays.h"

#include <prim/arch/arch.h>

enum { TEAMS = 1024, THREADS = 256 };
#define FACTOR 0x9e3779b97f4a7c15u
#define INVERSE 0xf1de83e19937733du
_Static_assert(FACTOR *INVERSE == 1, "they must undo each other");

typedef char walk_storage;
typedef struct {
  uint64_t *keys, n;
  uint64_t *n_right; /* NULL to make the keys */
} walk_args;

PRIM_INLINE void walk(walk_storage *storage, walk_args args, size_t team) {
  uint64_t n_right = 0, *keys = args.keys;
  for (size_t i = team * prim_team_size() + prim_thread(); i < args.n;
       i += (size_t)TEAMS * prim_team_size())
    if (args.n_right)
      n_right += keys[i] * INVERSE < args.n && (i == 0 || keys[i - 1] < keys[i]);
    else
      keys[i] = i * FACTOR;
  if (args.n_right)
    prim_device_add_64(args.n_right, n_right);
}

#define PRIM_KERNEL walk
#include <prim/arch/kernel.h>

static void check_sort(prim_context *ctx, uint64_t *keys, size_t n) {
  CHECK_OK(ctx, walk_launch(ctx, TEAMS, THREADS, (walk_args){keys, n, NULL}));
  CHECK_OK(ctx, prim_sort(ctx, keys, n, PRIM_ASCENDING));
  test_array n_right = place(ctx, &(uint64_t){0}, 1, sizeof(uint64_t), 0);
  CHECK_OK(ctx, walk_launch(ctx, TEAMS, THREADS, (walk_args){keys, n, n_right.device}));
  CHECK_EQUAL(*(uint64_t *)fetch(n_right), n);
  release(n_right);
}

HUGE_TEST(is_finished) {
  size_t n = ((size_t)1 << 32) + 100003;
  uint64_t *keys;
  CHECK_OK(ctx, prim_alloc(ctx, n * sizeof *keys, (void **)&keys));
  check_sort(ctx, keys, n);
  CHECK_IF_WAITING(!runs_kernels() || stats_of(ctx).launches == 4); /* two are the test's */
}

HUGE_TEST(of_64_gigabytes_needs_no_limit) {
  if (!is_on_real_gpu())
    SKIP("it needs a real GPU");
  size_t n = 8000000011, bytes = n * sizeof(uint64_t);
  void *keys, *ballast;
  CHECK_OK(ctx, prim_alloc(ctx, bytes, &keys));
  while (prim_alloc(ctx, bytes, &ballast) == PRIM_OK) {
  }
  check_sort(ctx, keys, n);
  CHECK(stats_of(ctx).peak_scratch <= bytes / 20);
}
