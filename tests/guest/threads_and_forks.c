/* A program with OpenMP's threads, from gcc or from Clang. */
#include <omp.h>
#include <pthread.h>
#include <stdlib.h>

#include "scene.h"

static void sort_and_check(void *ctx) {
  int *keys = malloc(LONG * sizeof *keys);
  for (int i = 0; i < LONG; i++)
    keys[i] = (int)((unsigned)i * 1021 % LONG);
  CHECK_ERROR(ctx, prim_sort(ctx, keys, LONG, PRIM_ASCENDING), PRIM_OK, "");
  for (int i = 0; i < LONG; i++)
    CHECK(keys[i] == i);
  free(keys);
}

SCENE(each_thread_of_a_loop_calls_and_the_program_exits) {
#pragma omp parallel for num_threads(4)
  for (int i = 0; i < 8; i++)
    sort_and_check(NULL);
}

/* libgomp ends the threads that a smaller team leaves out. */
SCENE(blocks_outlive_a_team) {
  void *blocks[4];
  int sum = 0;
#pragma omp parallel num_threads(4)
  {
    int number = omp_get_thread_num();
    CHECK_OK(prim_alloc(NULL, LONG * sizeof(int), &blocks[number]));
    CHECK_OK(prim_copy_to_device(NULL, &number, sizeof number, blocks[number]));
  }
#pragma omp parallel num_threads(2)
  sort_and_check(NULL);
  for (int number = 0; number < 4; number++) {
    CHECK_OK(prim_reduce(NULL, (int *)blocks[number], 1, PRIM_SUM, &sum));
    CHECK(sum == number);
  }
  for (int number = 0; number < 4; number++)
    CHECK_OK(prim_free(NULL, blocks[number]));
}

SCENE(a_child_calls_after_prim_has_had_threads) {
  prim_context *host = new_context(PRIM_HOST, 0);
  CHECK_OK(prim_context_set_threads(host, 2));
  sort_and_check(host);
  sort_and_check(NULL);
  in_a_child(sort_and_check, host);
  in_a_child(sort_and_check, NULL);
}

SCENE(a_child_calls_after_the_program_has_had_threads) {
  int team = 0;
  omp_set_num_threads(2);
#pragma omp parallel
  team = omp_get_num_threads();
  CHECK(team == 2);
  in_a_child(sort_and_check, NULL);
}

static void add_up_few(void *ctx) {
  int few[] = {1, 2, 3}, sum = 0;
  CHECK_ERROR(ctx, prim_reduce(ctx, few, 3, PRIM_SUM, &sum), PRIM_OK, "");
  CHECK(sum == 6);
}

static void *call_until(void *is_over) {
  prim_context *ctx = new_context(PRIM_HOST, 0);
  while (!__atomic_load_n((bool *)is_over, __ATOMIC_RELAXED))
    add_up_few(ctx);
  return NULL;
}

SCENE(a_fork_may_come_while_another_thread_is_in_a_call) {
  prim_context *host = new_context(PRIM_HOST, 0);
  bool is_over = false;
  pthread_t caller;
  add_up_few(host);
  CHECK(pthread_create(&caller, NULL, call_until, &is_over) == 0);
  for (int i = 0; i < 200; i++)
    in_a_child(add_up_few, host);
  __atomic_store_n(&is_over, true, __ATOMIC_RELAXED);
  CHECK(pthread_join(caller, NULL) == 0);
}

static void check_has_threads(void *unused) {
  sort_and_check(NULL);
  CHECK(info_of(NULL).host_threads == 2);
}

SCENE(an_early_child_keeps_its_threads) {
  omp_set_num_threads(2);
  in_a_child(check_has_threads, NULL);
}
