/* The steps of the particle and sparse assembly examples, whole. */
#include <stdlib.h>
#include <string.h>

#include "benchmarks/harness/bench.h"
#include "benchmarks/peers/workflows.h"
#include "examples/particles/regroup.h"
#include "examples/sparse/mesh.h"

enum { PARTICLES_PER_CELL = 5, LOST_ONE_IN = 100 };
enum { SHUFFLED, DRIFTING };

typedef uint64_t item_maker(const bench *b, size_t i);

/* Items are made on the host, and cut to `size` bytes. */
static void *make_input(bench *b, size_t count, size_t size, item_maker *make) {
  char *host = malloc(count * size);
  if (!host)
    bench_fail(b, "the host is out of memory");
  for (size_t i = 0; host && i < count; i++) {
    uint64_t item = make(b, i);
    memcpy(host + i * size, &item, size);
  }
  void *device = bench_upload(b, host, count * size);
  free(host);
  return device;
}

static size_t count_cells(const bench *b) { return b->n / PARTICLES_PER_CELL + 1; }

static uint64_t is_inside(const bench *b, size_t i) { return bench_random(1, i) % LOST_ONE_IN > 0; }

/* A drifting particle was sorted a step ago. Along each axis, one in four has crossed a face. */
static uint64_t cell_of(const bench *b, size_t i) {
  uint64_t random = bench_random(2, i), n_cells = count_cells(b);
  if (!is_inside(b, i))
    return UINT64_MAX;
  if (b->variant.parameter == SHUFFLED)
    return random % n_cells;
  uint64_t cell = n_cells + i / PARTICLES_PER_CELL, side = (uint64_t)cbrt((double)n_cells);
  for (uint64_t axis = 0, stride = 1; axis < 3; axis++, stride *= side, random /= 8)
    cell += random % 8 == 0 ? stride : random % 8 == 1 ? -stride : 0;
  return cell % n_cells;
}

/* Regroups a copy, since the count must be the same at the start of each run. */
static prim_status regroup_anew(prim_context *ctx, particles p, size_t *n_kept) {
  prim_status status = regroup(ctx, &p);
  *n_kept = p.n;
  return status;
}

static void regroup_particles(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint32_t), n_cells = count_cells(b), n_kept = 0;
  size_t offset_bytes = (n_cells + 1) * sizeof(uint32_t);
  cub_particles theirs = {.n = n,
                          .n_cells = n_cells,
                          .is_inside = make_input(b, n, sizeof(bool), is_inside),
                          .indices = bench_input(b, n, PRIM_UINT32, BENCH_INDICES),
                          .order = bench_output(b, bytes),
                          .cell_start = bench_output(b, offset_bytes),
                          .device_count = bench_output(b, sizeof(int))};
  void *arrays[CUB_ARRAYS];
  for (size_t i = 0; i < CUB_ARRAYS; i++) {
    void *input = i == CUB_CELL ? make_input(b, n, sizeof(int32_t), cell_of)
                                : bench_input(b, n, PRIM_FLOAT, BENCH_UNIFORM);
    arrays[i] = bench_working_copy(b, BENCH_PRIM, input, bytes);
    theirs.arrays[i] = bench_working_copy(b, BENCH_PEER, input, bytes);
    theirs.spares[i] = bench_output(b, bytes);
  }
  particles ours = {.n = n,
                    .n_cells = n_cells,
                    .position = {arrays[0], arrays[1], arrays[2]},
                    .velocity = {arrays[3], arrays[4], arrays[5]},
                    .id = arrays[6],
                    .cell = arrays[CUB_CELL],
                    .is_inside = theirs.is_inside,
                    .order = bench_output(b, bytes),
                    .cell_start = bench_output(b, offset_bytes)};
  b->traffic = 2 * bytes * CUB_ARRAYS + n + offset_bytes;

  TIME_PRIM(b, regroup_anew(b->ctx, ours, &n_kept));
  TIME_PEER(b, cub_regroup(&theirs));
  bench_compare(b, ours.cell_start, theirs.cell_start, offset_bytes);
  for (size_t i = 0; i < CUB_ARRAYS; i++)
    bench_compare(b, arrays[i], theirs.arrays[i], n_kept * sizeof(uint32_t));
}

static uint64_t triplet_place(const bench *b, size_t i) { return mesh_place(mesh_side(b->n), i); }
static uint64_t row_place(const bench *b, size_t row) { return place_of(row, 0); }

static void assemble_matrix(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint64_t), n_rows = mesh_nodes(mesh_side(n));
  size_t offset_bytes = (n_rows + 1) * sizeof(uint32_t);
  void *places = make_input(b, n, sizeof(uint64_t), triplet_place);
  void *values = bench_input(b, n, PRIM_DOUBLE, BENCH_UNIFORM);
  uint64_t *row_places = make_input(b, n_rows + 1, sizeof(uint64_t), row_place);
  triplets entries = {.n_rows = n_rows,
                      .n_columns = n_rows,
                      .n = n,
                      .places = bench_working_copy(b, BENCH_PRIM, places, bytes),
                      .values = bench_working_copy(b, BENCH_PRIM, values, bytes)};
  csr ours = {.row_start = bench_output(b, offset_bytes)};
  cub_assembly theirs = {
      .n = n,
      .n_rows = n_rows,
      .places = {bench_working_copy(b, BENCH_PEER, places, bytes), bench_output(b, bytes)},
      .values = {bench_working_copy(b, BENCH_PEER, values, bytes), bench_output(b, bytes)},
      .row_places = row_places,
      .row_start = bench_output(b, offset_bytes),
      .columns = bench_output(b, n * sizeof(uint32_t)),
      .device_count = bench_output(b, sizeof(int))};

  TIME_PRIM(b, assemble(b->ctx, entries, row_places, &ours));
  TIME_PEER(b, cub_assemble(&theirs));
  b->traffic = 2 * bytes + ours.n * (sizeof(uint32_t) + sizeof(double)) + offset_bytes;
  bench_compare(b, ours.row_start, theirs.row_start, offset_bytes);
  bench_compare(b, ours.columns, theirs.columns, ours.n * sizeof(uint32_t));
  bench_compare_sums(b, ours.values, theirs.sums, ours.n, PRIM_DOUBLE);
}

BENCH_FAMILY {
  BENCH_ADD("workflow/particles/shuffled", regroup_particles, .parameter = SHUFFLED);
  BENCH_ADD("workflow/particles/drifting", regroup_particles, .parameter = DRIFTING);
  BENCH_ADD("workflow/assembly", assemble_matrix, .type = PRIM_DOUBLE);
}
