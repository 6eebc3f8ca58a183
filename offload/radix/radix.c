/* The radix sort's instances, its scratch and its launch. */
#include "phases.h"

#define RADIX_KEY_SIZE 1
#include "key_width.h"
#define RADIX_KEY_SIZE 2
#include "key_width.h"
#define RADIX_KEY_SIZE 4
#include "key_width.h"
#define RADIX_KEY_SIZE 8
#include "key_width.h"

/* The kernel's constants on the context's GPU. */
typedef struct {
  size_t threads, most_rows, processors, resident_teams;
} radix_grid;

static radix_grid grid_for(const prim_context *ctx, radix_shape shape) {
  unsigned gpu = prim_architecture_of(ctx);
  size_t threads = PRIM_TUNED(gpu, radix_threads), processors = PRIM_TUNED(gpu, processors);
  return (radix_grid){threads, RADIX_ROWS_ON(gpu, shape.key_size, shape.value_size), processors,
                      processors *
                          (PRIM_REGISTER_FILE / threads / PRIM_TUNED(gpu, radix_registers))};
}

/* A short array gets short tiles, so that it has one for each processor. */
static size_t rows_for(size_t n, radix_grid grid) {
  size_t quads = PRIM_DIVIDE_UP(n, grid.processors * grid.threads * RADIX_QUAD);
  return PRIM_LESSER(quads * RADIX_QUAD, grid.most_rows);
}

/* Enough for any length up to sort->n, at any alignment. */
void prim_radix_want_links(prim_context *ctx, radix_sort *sort) {
  radix_grid grid = grid_for(ctx, (radix_shape){sort->key_size, sort->value_size == 8 ? 8 : 4});
  size_t tiles = PRIM_DIVIDE_UP(sort->n, grid.most_rows * grid.threads);
  prim_scratch_want(ctx, (void *)&sort->links,
                    radix_links_on(prim_architecture_of(ctx), PRIM_GREATER(tiles, grid.processors)),
                    radix_link_size(sort->n));
}

prim_status prim_radix_launch(prim_context *ctx, const radix_sort *sort) {
#define WITH_EACH_VALUE(key)                                                                       \
  {radix_##key##_0_launch, radix_##key##_4_launch, radix_##key##_8_launch}
  static prim_status (*const launch[][3])(prim_context *, size_t, unsigned, radix_args) = {
      WITH_EACH_VALUE(1), WITH_EACH_VALUE(2), WITH_EACH_VALUE(4), WITH_EACH_VALUE(8)};

  size_t word =
      prim_word_size(sort->value_size, sort->values.home, sort->values.spare, sizeof(uint64_t));
  bool are_words = sort->value_size == 0 || (word == sort->value_size && word >= 4);
  radix_shape shape = {sort->key_size, are_words ? (unsigned)sort->value_size : 4};
  radix_grid grid = grid_for(ctx, shape);
  size_t rows = rows_for(sort->n, grid), tiles = PRIM_DIVIDE_UP(sort->n, rows * grid.threads);
  radix_args args = {.sort = *sort,
                     .counters = prim_gpu_of(ctx)->counters,
                     .teams = (uint32_t)PRIM_LESSER(tiles, grid.resident_teams),
                     .tiles = (uint32_t)tiles,
                     .rows = (uint32_t)rows,
                     .value_word = are_words ? 0 : (uint32_t)word};
  return launch[__builtin_ctz(shape.key_size)][shape.value_size / 4](ctx, args.teams,
                                                                     (unsigned)grid.threads, args);
}

void prim_radix_want(prim_context *ctx, const prim_sort_job *job, radix_sort *sort) {
  *sort = (radix_sort){.n = job->n,
                       .value_size = job->value_size,
                       .order = prim_order_of(job->key_type, job->direction),
                       .key_size = (uint8_t)prim_size_of(job->key_type)};
  prim_scratch_want(ctx, (void *)&sort->keys.spare, job->n, sort->key_size);
  prim_scratch_want(ctx, (void *)&sort->values.spare, job->n, job->value_size);
  prim_radix_want_links(ctx, sort);
}

prim_status prim_radix_run(prim_context *ctx, const prim_sort_job *job, const radix_sort *wanted) {
  radix_sort sort = *wanted;
  sort.n = job->n;
  sort.keys.source = sort.keys.home = job->keys;
  sort.values.source = sort.values.home = job->values;
  return prim_radix_launch(ctx, &sort);
}
