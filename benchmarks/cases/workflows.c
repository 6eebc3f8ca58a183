/* The step of the sparse assembly example, whole. */
#include <stdlib.h>
#include <string.h>

#include "benchmarks/harness/bench.h"
#include "benchmarks/peers/workflows.h"
#include "examples/sparse/mesh.h"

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

BENCH_FAMILY { BENCH_ADD("workflow/assembly", assemble_matrix, .type = PRIM_DOUBLE); }
