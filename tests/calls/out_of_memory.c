/* Every call, short of memory: it fails clearly, changes nothing, and works once there is enough.
 */
#include <string.h>

#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"
#include "tests/support/trials/trial.h"
#include "tests/support/watched_pool.h"

/* The long one is long enough for several tiles, or for several threads. */
static void prepare_short_or_long(size_t i, trial *t) {
  size_t n = i % 2 ? by_back_end(6000, 70000, 300000) : 2;
  choices chosen = random_choices_for(n + random_below(300));
  chosen.m /= 4;
  prepare_trial(call_at(i / 2), chosen, t);
}

static void measure_without_arrays(prim_context *ctx, trial t) {
  for (size_t i = 0; i < t.n_arguments; i++)
    if (!(t.arguments[i].traits & SCALAR))
      t.arguments[i].at = NULL;
  measure_trial(ctx, &t);
}

/* The host can sort keys alone with no scratch at all. */
static bool may_do_without(const char *call) {
  return !runs_kernels() && (!strcmp(call, "prim_sort") || !strcmp(call, "prim_merge_sort"));
}

/* Returns how many failed, before the call had all that it asked for. */
static size_t fail_each_allocation(prim_context *ctx, const trial *t, watched_pool *pool) {
  for (size_t failing = 1;; failing++) {
    CHECK_OK(ctx, prim_scratch_release(ctx));
    CHECK_EQUAL(pool->held, 0);
    pool->requests = 0, pool->failing = failing;
    prim_status status = run_trial(ctx, t);
    if (pool->requests < failing || (status == PRIM_OK && may_do_without(t->call->name))) {
      CHECK_OK(ctx, status);
      return failing - 1;
    }
    CHECK_ERROR(ctx, status, PRIM_ERROR_MEMORY, "out of memory");
    check_unchanged(t);
  }
}

/* The host reads the data of these to choose a way that needs less than was measured. */
static bool may_need_less(const char *call) {
  return strstr(call, "partition") || may_do_without(call) ||
         (!runs_kernels() &&
          (strstr(call, "merge_sort") || strstr(call, "argsort") || strstr(call, "with_order")));
}

/* The limit shows that the measure is enough; the peak, that it is no more than that. */
TEST(each_allocation_fails_in_turn_within_what_was_measured) {
  size_t failures = 0;
  for (size_t i = 0; i < 2 * count_calls(); i++) {
    trial t;
    prepare_short_or_long(i, &t);
    place_trial_anywhere(ctx, &t);
    describe_trial(&t, "short of memory");
    watched_pool pool;
    open_pool(&pool, ctx);
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    measure_without_arrays(ctx, t);
    size_t bytes = measure_trial(ctx, &t);
    CHECK(pool.requests == 0 && stats_of(ctx).launches == 0 && stats_of(ctx).bytes_staged == 0);
    check_unchanged(&t);

    CHECK_OK(ctx, prim_scratch_set_limit(ctx, bytes));
    failures += fail_each_allocation(ctx, &t, &pool);
    check_results(&t);
    if (!may_need_less(t.call->name))
      CHECK_EQUAL(stats_of(ctx).peak_scratch, bytes);
    close_pool(&pool, ctx);
    close_trial(&t);
  }
  CHECK(failures >= count_calls() / 2);
}

/* Takes all of the device's memory, but for crumbs that the runtime keeps for small requests. */
static prim_context *hoard(void) {
  prim_context *miser = create_test_context(0);
  void *block;
  for (size_t bytes = (size_t)1 << 36; bytes >= 1 << 14;)
    if (prim_alloc(miser, bytes, &block) != PRIM_OK)
      bytes /= 4;
  return miser;
}

/* The host's memory is left alone: a system that overcommits it would kill the process. */
HUGE_TEST(a_full_gpu_leaves_the_context_usable) {
  if (!is_on_real_gpu())
    SKIP("it needs a real GPU");
  static trial trials[100];
  static bool has_failed[COUNT_OF(trials)];
  for (size_t i = 0; i < count_calls(); i++) {
    prepare_trial(call_at(i), random_choices_for(50000), &trials[i]);
    place_trial(ctx, &trials[i], i % 4 ? ON_DEVICE : ON_HOST);
  }
  prim_context *miser = hoard();
  size_t failures = 0;
  for (size_t i = 0; i < count_calls(); i++) {
    describe_trial(&trials[i], "on a full device");
    prim_status status = run_trial(ctx, &trials[i]);
    failures += has_failed[i] = status != PRIM_OK;
    if (has_failed[i])
      CHECK_ERROR(ctx, status, PRIM_ERROR_MEMORY, "out of memory");
    (has_failed[i] ? check_unchanged : check_results)(&trials[i]);
  }
  CHECK(failures >= count_calls() / 4);
  prim_context *latecomer;
  prim_status creation = prim_context_create(&latecomer, PRIM_DEFAULT_DEVICE, PRIM_REQUIRE_GPU);
  CHECK_ERROR(latecomer, creation, PRIM_ERROR_MEMORY, "out of memory");
  prim_context_destroy(latecomer);
  prim_context_destroy(miser);
  for (size_t i = 0; i < count_calls(); i++) {
    describe_trial(&trials[i], "once there is room again");
    if (has_failed[i])
      CHECK_OK(ctx, run_trial(ctx, &trials[i]));
    check_results(&trials[i]);
    close_trial(&trials[i]);
  }
}
