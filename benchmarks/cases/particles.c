/* Particles of seven doubles, of which about 32 share a cell. They were in cell order a step ago.
 */
#include "benchmarks/peers/particles.h"

#include <stdlib.h>

#include "benchmarks/harness/bench.h"

/* A variant's parameter is one of these, or the percentage that has moved to a neighbouring cell.
 */
enum { ANYWHERE = 100, ONE_CELL, MOSTLY_EMPTY, MORE_CELLS };

static uint32_t count_cells(const bench *b) {
  return (uint32_t)(b->variant.parameter == MORE_CELLS ? 2 * b->n : b->n / 32 + 1);
}

/* The cells are those of a cube, with six neighbours each. */
static uint32_t cell_of(const bench *b, size_t i, uint32_t side, uint32_t chance) {
  uint32_t n_cells = count_cells(b), home = (uint32_t)(i / 32), steps[] = {1, side, side * side};
  uint32_t step = steps[chance / 100 % 3] % n_cells;
  switch (b->variant.parameter) {
  case ANYWHERE: return chance % n_cells;
  case ONE_CELL: return 0;
  case MOSTLY_EMPTY: return home / 1024 * 1024;
  case MORE_CELLS: return (uint32_t)(2 * i + chance % 4) % n_cells;
  default:
    return chance % 100 >= b->variant.parameter
               ? home
               : (home + (chance / 300 % 2 ? step : n_cells - step)) % n_cells;
  }
}

static uint32_t *make_cells(bench *b, bool loses_some) {
  uint32_t *cells = calloc(b->n, sizeof *cells), side = 1;
  if (!cells) {
    bench_fail(b, "the host is out of memory");
    return NULL;
  }
  while (side * side * side < count_cells(b))
    side++;
  bench_download(b, bench_input(b, b->n, PRIM_UINT32, BENCH_UNIFORM), b->n * sizeof *cells, cells);
  for (size_t i = 0; i < b->n; i++)
    cells[i] = loses_some && cells[i] % 101 == 0 ? count_cells(b) : cell_of(b, i, side, cells[i]);
  uint32_t *on_device = bench_upload(b, cells, b->n * sizeof *cells);
  free(cells);
  return on_device;
}

static void regroup(bench *b) {
  size_t n = b->n, bytes = n * sizeof(double),
         offset_bytes = (count_cells(b) + 1) * sizeof(uint32_t);
  regrouping job = {make_cells(b, true),
                    bench_input(b, n, PRIM_UINT32, BENCH_INDICES),
                    bench_output(b, n * sizeof(uint32_t)),
                    bench_output(b, n * sizeof(uint32_t)),
                    bench_output(b, offset_bytes),
                    .n = (uint32_t)n,
                    .n_cells = count_cells(b)};
  prim_array in[PARTICLE_ARRAYS], out[PARTICLE_ARRAYS];
  for (size_t i = 0; i < PARTICLE_ARRAYS; i++) {
    in[i] = (prim_array){bench_input(b, n, PRIM_DOUBLE, BENCH_UNIFORM), sizeof(double)};
    out[i] = (prim_array){bench_output(b, bytes), sizeof(double)};
    job.in[i] = in[i].data, job.out[i] = bench_output(b, bytes);
  }
  uint32_t *offsets = bench_output(b, offset_bytes);
  b->traffic = 2 * bytes * PARTICLE_ARRAYS + n * sizeof(uint32_t);
  TIME_PRIM(
      b, prim_regroup_copy(b->ctx, job.cells, in, PARTICLE_ARRAYS, n, job.n_cells, out, offsets));
  TIME_PEER(b, cub_sort_and_move(&job));
  bench_compare(b, offsets, job.offsets, offset_bytes);
  for (size_t i = 0; i < PARTICLE_ARRAYS; i++)
    bench_compare(b, out[i].data, job.out[i], bytes);
}

static void deposit(bench *b) {
  size_t n = b->n, n_cells = count_cells(b), bytes = n_cells * sizeof(double);
  uint32_t *cells = make_cells(b, false);
  double *values = bench_input(b, n, PRIM_DOUBLE, BENCH_UNIFORM),
         *old = bench_input(b, n_cells, PRIM_DOUBLE, BENCH_UNIFORM);
  double *ours = bench_working_copy(b, BENCH_PRIM, old, bytes),
         *theirs = bench_working_copy(b, BENCH_PEER, old, bytes);
  b->traffic = n * (sizeof *values + sizeof *cells) + 2 * bytes;
  TIME_PRIM(b, prim_scatter_reduce(b->ctx, values, cells, n, PRIM_SUM, ours, n_cells));
  TIME_PEER(b, atomic_deposit(values, cells, n, theirs));
  bench_compare_sums(b, ours, theirs, n_cells, PRIM_DOUBLE);
}

BENCH_FAMILY {
  BENCH_ADD("regroup/5%_moved", regroup, .parameter = 5);
  BENCH_ADD("regroup/30%_moved", regroup, .parameter = 30);
  BENCH_ADD("regroup/random_cells", regroup, .parameter = ANYWHERE);
  BENCH_ADD("regroup/one_cell", regroup, .parameter = ONE_CELL);
  BENCH_ADD("regroup/mostly_empty", regroup, .parameter = MOSTLY_EMPTY);
  BENCH_ADD("regroup/more_cells", regroup, .parameter = MORE_CELLS);
  BENCH_ADD("deposit/5%_moved", deposit, .parameter = 5);
  BENCH_ADD("deposit/30%_moved", deposit, .parameter = 30);
  BENCH_ADD("deposit/random_cells", deposit, .parameter = ANYWHERE);
  BENCH_ADD("deposit/one_cell", deposit, .parameter = ONE_CELL);
  BENCH_ADD("deposit/mostly_empty", deposit, .parameter = MOSTLY_EMPTY);
  BENCH_ADD("deposit/more_cells", deposit, .parameter = MORE_CELLS);
}
