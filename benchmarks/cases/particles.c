/* Particles of seven doubles. A variant's parameter is their spread over the cells. */
#include "benchmarks/peers/particles.h"

#include <stdlib.h>

#include "benchmarks/harness/bench.h"

static uint32_t count_cells(const bench *b) {
  return bench_count_cells(b->n, b->variant.parameter);
}

static uint32_t *make_cells(bench *b, bool loses_some) {
  uint32_t *cells = calloc(b->n, sizeof *cells);
  if (!cells) {
    bench_fail(b, "the host is out of memory");
    return NULL;
  }
  bench_fill_cells(b->n, b->variant.parameter, loses_some, cells);
  uint32_t *on_device = bench_upload(b, cells, b->n * sizeof *cells);
  free(cells);
  return on_device;
}

static void time_regroup(bench *b, bool is_in_place) {
  size_t n = b->n, bytes = n * sizeof(double),
         offset_bytes = (count_cells(b) + 1) * sizeof(uint32_t);
  regrouping job = {make_cells(b, true),
                    bench_input(b, n, PRIM_UINT32, BENCH_INDICES),
                    bench_output(b, n * sizeof(uint32_t)),
                    bench_output(b, n * sizeof(uint32_t)),
                    bench_output(b, offset_bytes),
                    .n = (uint32_t)n,
                    .n_cells = count_cells(b)};
  prim_array in[BENCH_PARTICLE_ARRAYS], out[BENCH_PARTICLE_ARRAYS];
  for (size_t i = 0; i < BENCH_PARTICLE_ARRAYS; i++) {
    in[i] = (prim_array){bench_input(b, n, PRIM_DOUBLE, BENCH_UNIFORM), sizeof(double)};
    out[i] = (prim_array){is_in_place ? bench_working_copy(b, BENCH_PRIM, in[i].data, bytes)
                                      : bench_output(b, bytes),
                          sizeof(double)};
    job.in[i] = in[i].data, job.out[i] = bench_output(b, bytes);
  }
  uint32_t *offsets = bench_output(b, offset_bytes);
  b->traffic = 2 * bytes * BENCH_PARTICLE_ARRAYS + n * sizeof(uint32_t);
  TIME_PRIM(b, is_in_place ? prim_regroup(b->ctx, job.cells, out, BENCH_PARTICLE_ARRAYS, n,
                                          job.n_cells, offsets)
                           : prim_regroup_copy(b->ctx, job.cells, in, BENCH_PARTICLE_ARRAYS, n,
                                               job.n_cells, out, offsets));
  TIME_PEER(b, cub_sort_and_move(&job));
  bench_compare(b, offsets, job.offsets, offset_bytes);
  for (size_t i = 0; i < BENCH_PARTICLE_ARRAYS; i++)
    bench_compare(b, out[i].data, job.out[i], bytes);
}

static void regroup(bench *b) { time_regroup(b, false); }

/* The peer still copies, and so takes seven arrays where this takes one. */
static void regroup_in_place(bench *b) { time_regroup(b, true); }

static void deposit(bench *b) {
  size_t n = b->n, n_cells = count_cells(b), bytes = n_cells * sizeof(double);
  uint32_t *cells = make_cells(b, false);
  double *values = bench_input(b, n, PRIM_DOUBLE, b->variant.distribution),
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
  BENCH_ADD("regroup/random_cells", regroup, .parameter = BENCH_ANYWHERE);
  BENCH_ADD("regroup/one_cell", regroup, .parameter = BENCH_ONE_CELL);
  BENCH_ADD("regroup/mostly_empty", regroup, .parameter = BENCH_MOSTLY_EMPTY);
  BENCH_ADD("regroup/more_cells", regroup, .parameter = BENCH_MORE_CELLS);
  BENCH_ADD("regroup/in_place/5%_moved", regroup_in_place, .parameter = 5);
  BENCH_ADD("regroup/in_place/random_cells", regroup_in_place, .parameter = BENCH_ANYWHERE);
  BENCH_ADD("deposit/5%_moved", deposit, .parameter = 5);
  BENCH_ADD("deposit/30%_moved", deposit, .parameter = 30);
  BENCH_ADD("deposit/random_cells", deposit, .parameter = BENCH_ANYWHERE);
  BENCH_ADD("deposit/full_range", deposit, .distribution = BENCH_FULL_RANGE, .parameter = 5);
  BENCH_ADD("deposit/one_cell", deposit, .parameter = BENCH_ONE_CELL);
  BENCH_ADD("deposit/mostly_empty", deposit, .parameter = BENCH_MOSTLY_EMPTY);
  BENCH_ADD("deposit/more_cells", deposit, .parameter = BENCH_MORE_CELLS);
}
