/* A field has as many layers as the length allows, up to its full number: --sizes=27 gives them
 * all. Where CUB has no such call, the row to compare with is prim's call on the whole array. */
#include "benchmarks/peers/field.h"

#include <prim/arch/compiler.h>

#include "benchmarks/harness/bench.h"

static prim_shape shape_of(const bench *b, size_t nx, size_t ny, size_t most_layers) {
  size_t size = bench_size_of(b->variant.type);
  return (prim_shape){3,
                      {nx, ny, PRIM_CLAMP(b->n / (nx * ny), 1, most_layers)},
                      {(ptrdiff_t)size, (ptrdiff_t)(nx * size), (ptrdiff_t)(nx * ny * size)}};
}

static size_t items_in(prim_shape shape) {
  return shape.extents[0] * shape.extents[1] * shape.extents[2];
}

static void dot(bench *b) {
  double *x = bench_input(b, b->n, PRIM_DOUBLE, BENCH_UNIFORM);
  double *y = bench_input(b, b->n, PRIM_DOUBLE, BENCH_UNIFORM);
  double ours = 0, *theirs = bench_output(b, sizeof *theirs);
  b->traffic = 2 * b->n * sizeof *x;
  TIME_PRIM(b, prim_dot(b->ctx, x, y, b->n, (prim_op)b->variant.parameter, &ours));
  TIME_PEER(b, cub_dot(x, y, b->n, theirs));
  bench_compare_sums(b, bench_upload(b, &ours, sizeof ours), theirs, 1, PRIM_DOUBLE);
}

enum { WIDTH = 512, HALO = 3, PITCH = WIDTH + 2 * HALO };

/* It returns the first item, and narrows the shape. */
static double *make_interior(bench *b, prim_shape *shape) {
  *shape = shape_of(b, PITCH, PITCH, 75);
  double *whole = bench_input(b, items_in(*shape), PRIM_DOUBLE, BENCH_UNIFORM);
  shape->extents[0] = shape->extents[1] = WIDTH;
  b->traffic = items_in(*shape) * sizeof *whole;
  return whole ? whole + (size_t)HALO * PITCH + HALO : NULL;
}

static void summarize_interior(bench *b) {
  prim_shape shape;
  double *first = make_interior(b, &shape), *theirs = bench_output(b, 3 * sizeof *theirs);
  prim_summary ours = {0};
  TIME_PRIM(b, prim_summarize(b->ctx, PRIM_SECTION(first, &shape), items_in(shape), &ours));
  TIME_PEER(b, cub_summarize_interior(first, WIDTH, PITCH, shape.extents[2], theirs));
  const double results[] = {ours.min, ours.max, ours.sum};
  bench_compare_sums(b, bench_upload(b, results, sizeof results), theirs, 3, PRIM_DOUBLE);
}

typedef enum { SUM, EXACT_SUM, NORM, MAXLOC, HISTOGRAM, SCAN } interior_call;

static prim_status call_once(bench *b, const double *field, size_t n, void *out) {
  switch ((interior_call)b->variant.parameter) {
  case SUM: return prim_reduce(b->ctx, field, n, PRIM_SUM, (double *)out);
  case EXACT_SUM: return prim_reduce(b->ctx, field, n, PRIM_EXACT_SUM, (double *)out);
  case NORM: return prim_norm2(b->ctx, field, n, (double *)out);
  case MAXLOC: return prim_maxloc(b->ctx, field, n, NULL, (int *)out, 3);
  case HISTOGRAM: return prim_histogram(b->ctx, field, n, 0, 1, 100, (int *)out);
  default: return prim_inclusive_scan(b->ctx, field, n, PRIM_SUM, (double *)out, NULL);
  }
}

static void read_interior(bench *b) {
  prim_shape shape;
  const double *first = make_interior(b, &shape);
  void *out = bench_output(b, b->traffic);
  b->traffic *= b->variant.parameter == SCAN ? 2 : 1;
  TIME_PRIM(b, call_once(b, PRIM_SECTION(first, &shape), items_in(shape), out));
}

/* One item in 4 is left out. With no dimensions the mask has the field's shape. */
static void sum_layers_exactly(bench *b) {
  prim_shape shape = shape_of(b, 368, 296, 75);
  size_t n = items_in(shape), layers = shape.extents[2];
  prim_scope scope = {.dims = (unsigned)b->variant.parameter};
  double *in = bench_input(b, n, PRIM_DOUBLE, BENCH_SPAN_40);
  uint32_t *mask = bench_input_below(b, n, PRIM_UINT32, 4);
  double *sums = bench_output(b, n * sizeof *sums);
  prim_accumulator total = {0};
  scope.mask = PRIM_MASK(mask, n);
  b->traffic = n * (sizeof *in + sizeof *mask);
  TIME_PRIM(b, scope.dims
                   ? prim_reduce_over(b->ctx, PRIM_SECTION(in, &shape), n, &scope, PRIM_EXACT_SUM,
                                      sums, scope.dims & PRIM_DIM(2) ? n / layers : layers)
                   : prim_accumulate_masked(b->ctx, in, mask, n, &total));
}

/* The parameter is the dimension, counted from 1, or 0 for all. */
static void along_cube(bench *b, bool scans) {
  prim_type type = b->variant.type;
  prim_shape shape = shape_of(b, WIDTH, WIDTH, WIDTH);
  size_t n = items_in(shape), dim = b->variant.parameter, size = bench_size_of(type);
  size_t n_out = scans ? n : dim ? n / shape.extents[dim - 1] : 1;
  char *in = bench_input(b, n, type, BENCH_UNIFORM), *out = bench_output(b, n_out * size);
  prim_scope scope = {.dims = dim ? PRIM_DIM(dim - 1) : 0};
  const void *field = PRIM_SECTION(in, &shape);
  b->traffic = (n + n_out) * size;
  TIME_PRIM(
      b, scans ? prim_inclusive_scan_over_raw(b->ctx, field, type, n, &scope, PRIM_SUM, out, type,
                                              NULL)
               : prim_reduce_over_raw(b->ctx, field, type, n, &scope, PRIM_SUM, out, type, n_out));
}

static void sum_cube(bench *b) { along_cube(b, false); }
static void scan_cube(bench *b) { along_cube(b, true); }

BENCH_FAMILY {
  BENCH_ADD("field/dot/plain", dot, .parameter = PRIM_SUM);
  BENCH_ADD("field/dot/exact", dot, .parameter = PRIM_EXACT_SUM);
  BENCH_ADD("field/interior/summary", summarize_interior, .type = PRIM_DOUBLE);
  BENCH_ADD("field/interior/sum", read_interior, PRIM_DOUBLE, .parameter = SUM);
  BENCH_ADD("field/interior/exact_sum", read_interior, PRIM_DOUBLE, .parameter = EXACT_SUM);
  BENCH_ADD("field/interior/norm", read_interior, PRIM_DOUBLE, .parameter = NORM);
  BENCH_ADD("field/interior/maxloc", read_interior, PRIM_DOUBLE, .parameter = MAXLOC);
  BENCH_ADD("field/interior/histogram", read_interior, PRIM_DOUBLE, .parameter = HISTOGRAM);
  BENCH_ADD("field/interior/scan", read_interior, PRIM_DOUBLE, .parameter = SCAN);
  BENCH_ADD("field/masked_exact/whole", sum_layers_exactly, .type = PRIM_DOUBLE);
  BENCH_ADD("field/masked_exact/layers", sum_layers_exactly, PRIM_DOUBLE,
            .parameter = PRIM_DIM(0) | PRIM_DIM(1));
  BENCH_ADD("field/masked_exact/columns", sum_layers_exactly, PRIM_DOUBLE,
            .parameter = PRIM_DIM(2));
  BENCH_ADD("field/sum/double/whole", sum_cube, PRIM_DOUBLE, .parameter = 0);
  BENCH_ADD("field/sum/double/dim1", sum_cube, PRIM_DOUBLE, .parameter = 1);
  BENCH_ADD("field/sum/double/dim2", sum_cube, PRIM_DOUBLE, .parameter = 2);
  BENCH_ADD("field/sum/double/dim3", sum_cube, PRIM_DOUBLE, .parameter = 3);
  BENCH_ADD("field/sum/float/whole", sum_cube, PRIM_FLOAT, .parameter = 0);
  BENCH_ADD("field/sum/float/dim1", sum_cube, PRIM_FLOAT, .parameter = 1);
  BENCH_ADD("field/sum/float/dim2", sum_cube, PRIM_FLOAT, .parameter = 2);
  BENCH_ADD("field/sum/float/dim3", sum_cube, PRIM_FLOAT, .parameter = 3);
  BENCH_ADD("field/scan/double/whole", scan_cube, PRIM_DOUBLE, .parameter = 0);
  BENCH_ADD("field/scan/double/dim1", scan_cube, PRIM_DOUBLE, .parameter = 1);
  BENCH_ADD("field/scan/double/dim2", scan_cube, PRIM_DOUBLE, .parameter = 2);
  BENCH_ADD("field/scan/double/dim3", scan_cube, PRIM_DOUBLE, .parameter = 3);
}
