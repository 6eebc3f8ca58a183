/* The program's own kernels come before and after prim's, and no array leaves the device. */
#include <stdio.h>

#include <prim/prim.h>

enum { N = 1 << 20, ODD = 1021, SKIPPED = 77 };

static unsigned keys[N];

static int count_misplaced(prim_context *ctx) {
  int misplaced = 0;
#pragma omp target data map(alloc : keys)
  {
#pragma omp target teams distribute parallel for
    for (unsigned i = 0; i < N; i++)
      keys[i] = i * ODD % N; /* a permutation */
    if (prim_sort(ctx, keys, N, PRIM_ASCENDING))
      puts(prim_last_error(ctx));
#pragma omp target teams distribute parallel for reduction(+ : misplaced)
    for (unsigned i = 0; i < N; i++)
      misplaced += keys[i] != i;
  }
  return misplaced;
}

int main(void) {
  prim_context *ctx;
  prim_info info;
  prim_stats stats;
  if (prim_context_create(&ctx, PRIM_DEFAULT_DEVICE, PRIM_REQUIRE_MAPPED) ||
      prim_context_info(ctx, &info)) {
    puts(prim_last_error(ctx));
    return 1;
  }
  if (info.backend == PRIM_BACKEND_HOST) {
    printf("skipped: %s\n", info.reason);
    return SKIPPED;
  }
  int misplaced = count_misplaced(ctx);
  printf("%s: %d keys are misplaced\n", info.name, misplaced);
  int is_copied = prim_context_stats(ctx, &stats) || stats.bytes_staged || keys[1];
  prim_context_destroy(ctx);
  return misplaced || is_copied;
}
