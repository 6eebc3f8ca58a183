#include "particles.h"

#include "arrays.h"
#include "random.h"

/* A GPU counts cells of up to 256 particles, and sorts any others. */
static size_t cell_of(particle_layout layout, size_t i, size_t n_cells) {
  switch (layout) {
  case FEW_MOVED: return i / 32 + (random_below(20) == 0);
  case MANY_MOVED: return i / 32 + (random_below(3) ? 0 : random_below(40));
  case ANYWHERE:
  case ANYWHERE_IN_SMALL_CELLS: return random_below(n_cells);
  case ONE_CELL: return 1;
  case ONE_CROWDED_CELL: return i >= 1024 && i <= 1280 ? 32 : i / 32;
  case FULLEST_CELLS: return i / 512 * 2 + i % 2;
  case MOSTLY_EMPTY: return i / 5 * 17;
  default: return i / 3 * 29 + random_below(2);
  }
}

static size_t count_cells(particle_layout layout, size_t n) {
  switch (layout) {
  case MOSTLY_EMPTY: return 4 * n;
  case NEARLY_ALL_EMPTY: return 9 * n;
  case ANYWHERE_IN_SMALL_CELLS: return n / 3 + 1;
  default: return n / 32 + 2;
  }
}

particles lay_out_particles(particle_layout layout, size_t n, bool loses_some) {
  particles p = {allocate(n, sizeof *p.cells), n, count_cells(layout, n)};
  loses_some &= layout != ONE_CROWDED_CELL && layout != FULLEST_CELLS;
  for (size_t i = 0; i < n; i++) {
    bool is_lost = loses_some && random_below(100) == 0;
    p.cells[i] = !is_lost ? (int32_t)(cell_of(layout, i, p.n_cells) % p.n_cells)
                 : i % 2  ? -1
                          : (int32_t)p.n_cells;
  }
  return p;
}

size_t many_particles(void) {
  return (is_emulated() ? 4000 : is_on_real_gpu() ? 1100000 : 100000) + random_below(1000);
}
