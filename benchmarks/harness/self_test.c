/* The harness's comparison finds a difference, and its inputs are what their names say. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <prim/prim.h>

#include "kernels.h"

enum { N = 100003 };

#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *text) {
  if (!holds) {
    printf("FAILED: %s\n", text);
    exit(EXIT_FAILURE);
  }
}

static prim_context *ctx;
static _Alignas(16) uint32_t keys[N], copy[N];
static _Alignas(16) double reals[N];

static uint64_t last_difference(const void *a, const void *b, size_t n, prim_type type) {
  uint64_t last;
  REQUIRE(bench_find_difference(ctx, a, b, n, type, &last) == PRIM_OK);
  return last;
}

static void fill(bench_distribution distribution, prim_type type, void *items) {
  REQUIRE(bench_fill(ctx, (bench_source){distribution, type, N, 1, 0}, items) == PRIM_OK);
}

static void test_comparison(void) {
  fill(BENCH_UNIFORM, PRIM_UINT32, keys);
  REQUIRE(bench_copy(ctx, keys, sizeof keys, copy) == PRIM_OK);
  REQUIRE(last_difference(keys, copy, N, PRIM_UINT32) == 0);
  copy[N - 1] ^= 1;
  REQUIRE(last_difference(keys, copy, N, PRIM_UINT32) == N);
  REQUIRE(last_difference(keys, copy, sizeof keys, PRIM_UINT8) > sizeof keys - sizeof *keys);

  float ours[] = {1, 1, __builtin_nanf("")}, theirs[] = {1.0001F, 1.01F, 1};
  REQUIRE(last_difference(ours, theirs, 1, PRIM_FLOAT) == 0);
  REQUIRE(last_difference(ours, theirs, 2, PRIM_FLOAT) == 2);
  REQUIRE(last_difference(ours, theirs, 3, PRIM_FLOAT) == 3);
}

static size_t count_descents(bench_distribution distribution) {
  fill(distribution, PRIM_UINT32, keys);
  size_t descents = 0;
  for (size_t i = 1; i < N; i++)
    descents += keys[i] < keys[i - 1];
  return descents;
}

static size_t count_values(bench_distribution distribution) {
  fill(distribution, PRIM_UINT32, keys);
  REQUIRE(prim_sort(ctx, keys, N, PRIM_ASCENDING) == PRIM_OK);
  size_t values = 1;
  for (size_t i = 1; i < N; i++)
    values += keys[i] != keys[i - 1];
  return values;
}

static double mean_of(bench_distribution distribution) {
  double sum = 0;
  fill(distribution, PRIM_DOUBLE, reals);
  REQUIRE(prim_reduce(ctx, reals, N, PRIM_SUM, &sum) == PRIM_OK);
  return sum / (double)N;
}

static bool is_near(double got, double expected, double margin) {
  return got > expected - margin && got < expected + margin;
}

static void test_distributions(void) {
  REQUIRE(count_descents(BENCH_SORTED) == 0);
  REQUIRE(count_descents(BENCH_REVERSED) > N - 10);
  REQUIRE(is_near((double)count_descents(BENCH_NEARLY_SORTED), (double)N / 100, 150));
  REQUIRE(count_values(BENCH_ALL_EQUAL) == 1);
  REQUIRE(count_values(BENCH_SIXTEEN_VALUES) == 16);
  REQUIRE(is_near((double)count_values(BENCH_ZIPF), (double)N / 5, (double)N / 20));
  REQUIRE(count_values(BENCH_CELLS) > N / 2 && keys[N - 1] >> (BENCH_CELL_BITS - 1) == 1);
  REQUIRE(count_values(BENCH_MORTON) > N / 2 && keys[N - 1] >> 30 == 0);
  REQUIRE(is_near(mean_of(BENCH_UNIFORM), 0.5, 0.01));
  REQUIRE(is_near(mean_of(BENCH_AND_OF_THREE), 0.125, 0.01));
  REQUIRE(is_near(mean_of(BENCH_NORMAL), 0, 0.02));
  REQUIRE(is_near(mean_of(BENCH_NORMAL_ABOUT_4), 4, 0.02));
  REQUIRE(is_near(mean_of(BENCH_CELLS), 0.5, 0.01));
  REQUIRE(is_near(mean_of(BENCH_LOG_NORMAL), 1.65, 0.03)); /* the root of e */
}

int main(void) {
  REQUIRE(prim_context_create(&ctx, PRIM_HOST, 0) == PRIM_OK);
  test_comparison();
  test_distributions();
  prim_context_destroy(ctx);
  return EXIT_SUCCESS;
}
