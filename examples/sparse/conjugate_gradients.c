/* Conjugate gradients with a diagonal preconditioner, on rows that are split among the ranks. Only
 * the dot products could depend on the split or the device, and they are exact. So every step has
 * the same bits at any number of ranks, on the host and on a GPU.
 *
 *   mpirun conjugate_gradients [--gpu] [FILE.mtx | COUNT]
 *
 * Compile it with -ffp-contract=off, or a GPU fuses the products and sums of its loops. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <prim/mpi.h>

#include "linear_system.h"

static const double TOLERANCE = 1e-10; /* of the residual's length, against that of b */

typedef struct {
  prim_context *ctx;
  int device, rank;
  int *firsts, *lengths; /* of each rank's rows */
  size_t n, n_rows;      /* this rank's, and all */
  double *on_host;       /* a whole vector */

  /* On the device. Only `whole` has the rows of the other ranks. */
  csr matrix;
  double *diagonal, *whole, *x, *residual, *scaled, *direction, *product;
} solver;

static double dot(const solver *s, const double *a, const double *b) {
  double result;
  must(s->ctx, prim_mpi_dot(s->ctx, MPI_COMM_WORLD, a, b, s->n, PRIM_EXACT_SUM, &result));
  return result;
}

/* A real solver would send only the entries that the other ranks' rows need. */
static void share_with_all(const solver *s, const double *own) {
  must(s->ctx, prim_copy_to_host(s->ctx, own, s->n * sizeof *own, s->on_host + s->firsts[s->rank]));
  MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DOUBLE, s->on_host, s->lengths, s->firsts, MPI_DOUBLE,
                 MPI_COMM_WORLD);
  must(s->ctx, prim_copy_to_device(s->ctx, s->on_host, s->n_rows * sizeof *own, s->whole));
}

#define PRAGMA(text) _Pragma(#text)
#define ON_DEVICE(s, ...)                                                                          \
  PRAGMA(omp target teams distribute parallel for if(target: (s)->device != PRIM_HOST) device((s)->device == PRIM_HOST ? 0 : (s)->device) is_device_ptr(__VA_ARGS__))

static void multiply(const solver *s, const double *own, double *out) {
  share_with_all(s, own);
  const uint32_t *starts = s->matrix.row_start, *columns = s->matrix.columns;
  const double *values = s->matrix.values, *whole = s->whole;
  size_t n = s->n;
  ON_DEVICE(s, starts, columns, values, whole, out)
  for (size_t row = 0; row < n; row++) {
    double sum = 0;
    for (size_t i = starts[row]; i < starts[row + 1]; i++)
      sum += values[i] * whole[columns[i]];
    out[row] = sum;
  }
}

static void add_multiple(const solver *s, const double *a, double factor, const double *b,
                         double *out) {
  size_t n = s->n;
  ON_DEVICE(s, a, b, out)
  for (size_t i = 0; i < n; i++)
    out[i] = a[i] + factor * b[i];
}

/* It returns the residual's product with its scaled self. */
static double precondition(const solver *s) {
  const double *residual = s->residual, *diagonal = s->diagonal;
  double *scaled = s->scaled;
  size_t n = s->n;
  ON_DEVICE(s, residual, diagonal, scaled)
  for (size_t i = 0; i < n; i++)
    scaled[i] = residual[i] / diagonal[i];
  return dot(s, residual, scaled);
}

/* From x = 0, with b in the residual. It returns the number of steps. */
static size_t solve(const solver *s) {
  double enough = TOLERANCE * sqrt(dot(s, s->residual, s->residual)), last_weight = INFINITY;
  size_t steps = 0;
  if (!isfinite(enough) || enough == 0)
    die("the matrix is singular, or its entries are too large or small to square");
  for (; !(sqrt(dot(s, s->residual, s->residual)) <= enough); steps++) {
    if (steps > 20 * s->n_rows)
      die("there is no convergence in %zu steps", steps);
    double weight = precondition(s);
    add_multiple(s, s->scaled, weight / last_weight, s->direction, s->direction);
    multiply(s, s->direction, s->product);
    double curvature = dot(s, s->direction, s->product);
    if (!(curvature > 0))
      die("the matrix is not positive definite, as step %zu shows", steps + 1);
    add_multiple(s, s->x, weight / curvature, s->direction, s->x);
    add_multiple(s, s->residual, -weight / curvature, s->product, s->residual);
    last_weight = weight;
  }
  return steps;
}

static void open_rank_device(options chosen, solver *s) {
  prim_status status =
      prim_context_create(&s->ctx, PRIM_RANK_DEVICE, chosen.needs_gpu ? PRIM_REQUIRE_GPU : 0);
  must(s->ctx, status);
  prim_info info;
  must(s->ctx, prim_context_info(s->ctx, &info));
  s->device = info.device;
  if (s->rank == 0)
    printf("Running on: %s (%s)\n", info.name, info.reason);
}

static void split_rows(size_t n_rows, solver *s) {
  int ranks;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  s->firsts = host_array((size_t)ranks + 1, sizeof *s->firsts);
  s->lengths = host_array((size_t)ranks, sizeof *s->lengths);
  for (int rank = 0; rank < ranks; rank++) {
    s->firsts[rank + 1] = (int)(n_rows * (size_t)(rank + 1) / (size_t)ranks);
    s->lengths[rank] = s->firsts[rank + 1] - s->firsts[rank];
  }
  s->n = (size_t)s->lengths[s->rank];
  s->n_rows = n_rows;
}

static void upload_rows(linear_system whole, solver *s) {
  size_t first = (size_t)s->firsts[s->rank];
  uint32_t *starts = host_array(s->n + 1, sizeof *starts), skipped = whole.matrix.row_start[first];
  for (size_t row = 0; row <= s->n; row++)
    starts[row] = whole.matrix.row_start[first + row] - skipped;
  s->matrix = (csr){starts[s->n], upload(s->ctx, starts, s->n + 1, sizeof *starts),
                    upload(s->ctx, whole.matrix.columns + skipped, starts[s->n], sizeof(uint32_t)),
                    upload(s->ctx, whole.matrix.values + skipped, starts[s->n], sizeof(double))};
  free(starts);
  s->diagonal = upload(s->ctx, whole.diagonal + first, s->n, sizeof(double));
  s->on_host = host_array(s->n_rows, sizeof(double));
  s->whole = device_array(s->ctx, s->n_rows, sizeof(double));
  double **vectors[] = {&s->x, &s->residual, &s->scaled, &s->direction, &s->product};
  for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++)
    *vectors[i] = upload(s->ctx, s->on_host, s->n, sizeof(double));
}

static double known_solution(size_t row) { return 1 + (double)(row % 7) / 8; }

static void set_right_side(const solver *s) {
  for (size_t i = 0; i < s->n; i++)
    s->on_host[i] = known_solution((size_t)s->firsts[s->rank] + i);
  must(s->ctx, prim_copy_to_device(s->ctx, s->on_host, s->n * sizeof(double), s->scaled));
  multiply(s, s->scaled, s->residual);
}

/* Works out the residual afresh, in plain loops. */
static void check_solution(linear_system whole, const double *x) {
  double residual = 0, right_side = 0;
  for (size_t row = 0; row < whole.n_rows; row++) {
    double found = 0, wanted = 0;
    for (size_t i = whole.matrix.row_start[row]; i < whole.matrix.row_start[row + 1]; i++) {
      found += whole.matrix.values[i] * x[whole.matrix.columns[i]];
      wanted += whole.matrix.values[i] * known_solution(whole.matrix.columns[i]);
    }
    residual = hypot(residual, found - wanted);
    right_side = hypot(right_side, wanted);
  }
  check(residual <= 10 * TOLERANCE * right_side, "x solves the system");
  printf("Correct: the residual is %.3g of the right side\n", residual / right_side);
}

int main(int argc, char **argv) {
  solver s;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &s.rank);
  options chosen = read_options(argv, "FILE.mtx", 250000);
  open_rank_device(chosen, &s);
  linear_system whole = make_system(chosen);
  split_rows(whole.n_rows, &s);
  upload_rows(whole, &s);
  set_right_side(&s);

  double start = seconds();
  size_t steps = solve(&s);
  double elapsed = seconds() - start, residual = dot(&s, s.residual, s.residual),
         x = dot(&s, s.x, s.x);
  share_with_all(&s, s.x);
  if (s.rank == 0) {
    print_speed("A step", elapsed / (double)steps, whole.matrix.n, "entries");
    printf("%zu rows, %zu steps; the squares of the residual add up to %a, and those of x to %a\n",
           whole.n_rows, steps, residual, x);
    check_solution(whole, s.on_host);
  }
  free_system(whole);
  free(s.firsts), free(s.lengths), free(s.on_host);
  prim_context_destroy(s.ctx);
  MPI_Finalize();
}
