/* Triplets to compressed sparse rows, with duplicates summed and the same bits on every run: see
 * assemble.c.
 *
 *   sparse_assembly [--gpu] [FILE.mtx | COUNT]
 *
 * A real code fills the triplets anew at each time step, in a kernel of its own. This one needs no
 * offload compiler: it uploads a copy for each run beforehand. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../common/example.h"
#include "matrix_market.h"
#include "mesh.h"

enum { RUNS = 3 };

static triplets generate(size_t n) {
  size_t side = mesh_side(n);
  triplets entries = {.n_rows = mesh_nodes(side),
                      .n_columns = mesh_nodes(side),
                      .n = n,
                      .places = host_array(n, sizeof(uint64_t)),
                      .values = host_array(n, sizeof(double))};
  for (size_t i = 0; i < n; i++) {
    entries.places[i] = mesh_place(side, i);
    entries.values[i] = (random_fraction() - 0.5) / 3;
  }
  return entries;
}

static triplets upload_triplets(prim_context *ctx, triplets entries) {
  entries.places = upload(ctx, entries.places, entries.n, sizeof *entries.places);
  entries.values = upload(ctx, entries.values, entries.n, value_size_of(entries));
  return entries;
}

static uint64_t *upload_row_places(prim_context *ctx, size_t n_rows) {
  uint64_t *places = host_array(n_rows + 1, sizeof *places);
  for (size_t row = 0; row <= n_rows; row++)
    places[row] = place_of(row, 0);
  uint64_t *on_device = upload(ctx, places, n_rows + 1, sizeof *places);
  free(places);
  return on_device;
}

static csr download_matrix(prim_context *ctx, csr matrix, triplets entries) {
  return (csr){matrix.n,
               download(ctx, matrix.row_start, entries.n_rows + 1, sizeof *matrix.row_start),
               download(ctx, matrix.columns, matrix.n, sizeof *matrix.columns),
               download(ctx, matrix.values, matrix.n, value_size_of(entries))};
}

static void free_matrix(csr matrix) {
  free(matrix.row_start);
  free(matrix.columns);
  free(matrix.values);
}

static void check_rows(csr matrix, size_t n_rows) {
  check(matrix.row_start[0] == 0 && matrix.row_start[n_rows] == matrix.n, "the rows hold all");
  for (size_t row = 0; row < n_rows; row++) {
    size_t first = matrix.row_start[row], end = matrix.row_start[row + 1];
    check(first <= end && end <= matrix.n, "the rows follow one another");
    for (size_t i = first + 1; i < end; i++)
      check(matrix.columns[i - 1] < matrix.columns[i], "each row's columns rise");
  }
}

static int compare_columns(const void *a, const void *b) {
  uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
  return (left > right) - (left < right);
}

static size_t find_entry(csr matrix, uint64_t place) {
  const uint32_t *start = &matrix.row_start[row_of(place)], column = column_of(place);
  const uint32_t *found = bsearch(&column, matrix.columns + start[0], start[1] - start[0],
                                  sizeof column, compare_columns);
  check(found != NULL, "each triplet has its entry");
  return (size_t)(found - matrix.columns);
}

typedef struct {
  double sum, finite_magnitude, terms;
} tally;

/* Two orders of addition may round differently, and only one of them may overflow. */
static bool agrees_with(double value, tally serial) {
  double slack = (serial.terms - 1) * DBL_EPSILON * serial.finite_magnitude;
  return value == serial.sum || (isnan(value) && isnan(serial.sum)) ||
         fabs(value - serial.sum) <= slack || isinf(serial.finite_magnitude);
}

/* Adds the real or the imaginary parts of the triplets up again, one by one. */
static void check_sums(csr matrix, triplets entries, size_t part) {
  size_t parts = parts_of(entries);
  tally *tallies = host_array(matrix.n, sizeof *tallies);
  for (size_t i = 0; i < entries.n; i++) {
    tally *serial = &tallies[find_entry(matrix, entries.places[i])];
    double term = entries.values[i * parts + part];
    serial->sum += term;
    serial->finite_magnitude += isfinite(term) ? fabs(term) : 0;
    serial->terms++;
  }
  for (size_t i = 0; i < matrix.n; i++)
    check(tallies[i].terms > 0 && agrees_with(matrix.values[i * parts + part], tallies[i]),
          "each entry is the sum of its triplets");
  free(tallies);
}

static bool have_same_bits(csr a, csr b, triplets entries) {
  return a.n == b.n &&
         !memcmp(a.row_start, b.row_start, (entries.n_rows + 1) * sizeof *a.row_start) &&
         !memcmp(a.columns, b.columns, a.n * sizeof *a.columns) &&
         !memcmp(a.values, b.values, a.n * value_size_of(entries));
}

/* The sum of A x, for x = 1, 2, 3 and so on: one number to compare with another program's. */
static double checksum(csr matrix, triplets entries, size_t part) {
  double sum = 0;
  for (size_t i = 0; i < matrix.n; i++)
    sum += matrix.values[i * parts_of(entries) + part] * (matrix.columns[i] + 1.0);
  return isnan(sum) ? NAN : sum; /* a NaN's sign differs between machines */
}

static void check_matrices(prim_context *ctx, const csr on_device[RUNS], triplets entries) {
  csr first = download_matrix(ctx, on_device[0], entries);
  check_rows(first, entries.n_rows);
  for (size_t part = 0; part < parts_of(entries); part++)
    check_sums(first, entries, part);
  for (int run = 1; run < RUNS; run++) {
    csr later = download_matrix(ctx, on_device[run], entries);
    check(have_same_bits(first, later, entries), "every run gives the same bits");
    free_matrix(later);
  }
  printf("Correct: %zu entries, with the same bits in %d runs; the checksum is %.12g", first.n,
         RUNS, checksum(first, entries, 0));
  if (entries.is_complex)
    printf("%+.12gi", checksum(first, entries, 1));
  putchar('\n');
  free_matrix(first);
}

int main(int argc, char **argv) {
  options chosen = read_options(argv, "FILE.mtx", 10000000);
  prim_context *ctx = open_device(chosen);
  triplets entries = chosen.file ? read_matrix_market(chosen.file) : generate(chosen.count);
  printf("%zu triplets for a %zu x %zu matrix\n", entries.n, entries.n_rows, entries.n_columns);

  const uint64_t *row_places = upload_row_places(ctx, entries.n_rows);
  triplets copies[RUNS];
  csr matrices[RUNS];
  for (int run = 0; run < RUNS; run++) {
    copies[run] = upload_triplets(ctx, entries);
    matrices[run].row_start = device_array(ctx, entries.n_rows + 1, sizeof(uint32_t));
  }

  for (int run = 0; run < RUNS; run++) {
    double start = seconds();
    must(ctx, assemble(ctx, copies[run], row_places, &matrices[run]));
    print_speed(run == 0 ? "First run" : "Next run", seconds() - start, entries.n, "triplets");
    if (run == 0)
      must(ctx, prim_context_reset_stats(ctx));
  }
  check_all_stayed_on_device(ctx);
  check_matrices(ctx, matrices, entries);

  free(entries.places);
  free(entries.values);
  prim_context_destroy(ctx);
}
