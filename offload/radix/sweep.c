/* The radix kernel's grid, its links and its launch. */
#include "sweep.h"
#include "args.h"

/* The kernel's constants on the context's GPU. */
typedef struct {
  size_t threads, most_rows, processors, resident_teams;
} radix_grid;

static radix_grid grid_for(const prim_context *ctx, radix_shape shape) {
  unsigned gpu = prim_architecture_of(ctx);
  size_t threads = PRIM_TUNED_FOR(gpu, radix_threads, shape.key_size);
  size_t registers = PRIM_TUNED_FOR(gpu, radix_registers, shape.key_size);
  size_t processors = PRIM_TUNED(gpu, processors);
  return (radix_grid){threads, radix_rows_on(gpu, shape), processors,
                      processors * (PRIM_REGISTER_FILE / threads / registers)};
}

/* A short array gets short tiles, so that it has one for each processor. */
static size_t rows_for(size_t n, radix_grid grid) {
  size_t quads = PRIM_DIVIDE_UP(n, grid.processors * grid.threads * RADIX_QUAD);
  return PRIM_LESSER(quads * RADIX_QUAD, grid.most_rows);
}

/* Enough for any length up to sort->n, at any alignment. */
void prim_radix_want_links(const prim_context *ctx, prim_plan *plan, const radix_sort *sort) {
  radix_grid grid = grid_for(ctx, (radix_shape){sort->key_size, sort->value_size == 8 ? 8 : 4});
  size_t tiles = PRIM_DIVIDE_UP(sort->n, grid.most_rows * grid.threads);
  prim_want_piece(plan, RADIX_LINKS,
                  radix_links_on(prim_architecture_of(ctx), PRIM_GREATER(tiles, grid.processors)),
                  radix_link_size(sort->n));
}

/* Each sort samples other places, so keys that mislead one sample do not mislead them all. */
static uint32_t next_seed(void) {
  static uint32_t seed;
  return __atomic_add_fetch(&seed, 0x9e3779b9u, __ATOMIC_RELAXED);
}

prim_status prim_radix_sweep(prim_context *ctx, const radix_sort *sort, unsigned least_saving,
                             const uint32_t *is_wanted) {
  static radix_kernel *const kernels[] = {prim_radix_kernel_8, prim_radix_kernel_16,
                                          prim_radix_kernel_32, prim_radix_kernel_64};
  uint32_t value_word = radix_value_word(sort);
  radix_shape shape = {sort->key_size, value_word ? 4 : (unsigned)sort->value_size};
  radix_grid grid = grid_for(ctx, shape);
  size_t rows = rows_for(sort->n, grid), tiles = PRIM_DIVIDE_UP(sort->n, rows * grid.threads);
  radix_args args = {.sort = *sort,
                     .counters = prim_counters_of(ctx),
                     .note = prim_notes_of(ctx),
                     .hints = prim_hints_of(ctx),
                     .is_wanted = is_wanted,
                     .least_saving = least_saving,
                     .seed = least_saving ? next_seed() : 0,
                     .teams = (uint32_t)PRIM_LESSER(tiles, grid.resident_teams),
                     .tiles = (uint32_t)tiles,
                     .rows = (uint32_t)rows,
                     .value_word = value_word};
  return kernels[__builtin_ctz(shape.key_size)](ctx, shape, (unsigned)grid.threads, args);
}
