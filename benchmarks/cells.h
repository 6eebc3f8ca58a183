/* The cells of particles, of which about 32 share one. They were in cell order a step ago. */
#ifndef PRIM_BENCHMARKS_CELLS_H
#define PRIM_BENCHMARKS_CELLS_H

#include <stdbool.h>

#include "distributions.h"

enum { BENCH_PARTICLE_ARRAYS = 7 };

/* A spread is one of these, or the percentage that has moved to a neighbouring cell. */
enum { BENCH_ANYWHERE = 100, BENCH_ONE_CELL, BENCH_MOSTLY_EMPTY, BENCH_MORE_CELLS };

static inline uint32_t bench_count_cells(size_t n, size_t spread) {
  return (uint32_t)(spread == BENCH_MORE_CELLS ? 2 * n : n / 32 + 1);
}

/* The cells are those of a cube, with six neighbours each. */
static inline uint32_t bench_cell_of(size_t i, size_t spread, uint32_t n_cells, uint32_t side,
                                     uint32_t chance) {
  uint32_t home = (uint32_t)(i / 32), steps[] = {1, side, side * side};
  uint32_t step = steps[chance / 100 % 3] % n_cells;
  switch (spread) {
  case BENCH_ANYWHERE: return chance % n_cells;
  case BENCH_ONE_CELL: return 0;
  case BENCH_MOSTLY_EMPTY: return home / 1024 * 1024;
  case BENCH_MORE_CELLS: return (uint32_t)(2 * i + chance % 4) % n_cells;
  default:
    return chance % 100 >= spread ? home
                                  : (home + (chance / 300 % 2 ? step : n_cells - step)) % n_cells;
  }
}

/* Some is one in 101. */
static inline void bench_fill_cells(size_t n, size_t spread, bool loses_some, uint32_t *cells) {
  uint32_t n_cells = bench_count_cells(n, spread), side = 1;
  while (side * side * side < n_cells)
    side++;
  for (size_t i = 0; i < n; i++) {
    uint32_t chance = (uint32_t)bench_random(3, i);
    cells[i] =
        loses_some && chance % 101 == 0 ? n_cells : bench_cell_of(i, spread, n_cells, side, chance);
  }
}

#endif
