/* CUB has no such calls, so the copy is the measure. The parameter is the number of columns, and
 * the pitch is the next power of two. */
#include "benchmarks/harness/bench.h"

typedef struct {
  float *data;
  size_t rows, columns, pitch;
} matrix;

static matrix make_matrix(bench *b) {
  size_t columns = b->variant.parameter, pitch = 1;
  while (pitch <= columns)
    pitch *= 2;
  return (matrix){bench_input(b, b->n, PRIM_FLOAT, BENCH_UNIFORM), b->n / pitch, columns, pitch};
}

static void pad(bench *b) {
  matrix m = make_matrix(b);
  float fill = 0;
  b->traffic = m.rows * (m.columns + m.pitch) * sizeof fill;
  TIME_PRIM(b, prim_pad(b->ctx, m.data, m.rows, m.columns, m.pitch, &fill));
}

static void unpad(bench *b) {
  matrix m = make_matrix(b);
  b->traffic = 2 * m.rows * m.columns * sizeof *m.data;
  TIME_PRIM(b, prim_unpad(b->ctx, m.data, m.rows, m.columns, m.pitch));
}

BENCH_FAMILY {
  BENCH_ADD("pad/3_to_4", pad, .parameter = 3);
  BENCH_ADD("pad/1000_to_1024", pad, .parameter = 1000);
  BENCH_ADD("pad/1023_to_1024", pad, .parameter = 1023);
  BENCH_ADD("unpad/4_to_3", unpad, .parameter = 3);
  BENCH_ADD("unpad/1024_to_1000", unpad, .parameter = 1000);
  BENCH_ADD("unpad/1024_to_1023", unpad, .parameter = 1023);
}
