#include "linear_system.h"

#include <stdlib.h>

#include "matrix_market.h"
#include "mesh.h"

static triplets generate(size_t nodes) {
  size_t side = mesh_side(nodes * TRIPLETS_PER_SQUARE), n = side * side * TRIPLETS_PER_SQUARE;
  triplets entries = {mesh_nodes(side), mesh_nodes(side), n, host_array(n, sizeof(uint64_t)),
                      .values = host_array(n, sizeof(double))};
  for (size_t i = 0; i < n; i++) {
    entries.places[i] = mesh_place(side, i);
    entries.values[i] = row_of(entries.places[i]) == column_of(entries.places[i]) ? 3.1 : -1;
  }
  return entries;
}

static csr assemble_on_host(triplets entries) {
  prim_context *ctx;
  prim_status status = prim_context_create(&ctx, PRIM_HOST, 0);
  must(ctx, status);
  uint64_t *row_places = host_array(entries.n_rows + 1, sizeof *row_places);
  for (size_t row = 0; row <= entries.n_rows; row++)
    row_places[row] = place_of(row, 0);
  csr matrix = {.row_start = host_array(entries.n_rows + 1, sizeof *matrix.row_start)};
  must(ctx, assemble(ctx, entries, row_places, &matrix));
  free(row_places);
  prim_context_destroy(ctx);
  return matrix;
}

static double entry_at(csr matrix, size_t row, size_t column) {
  size_t first = matrix.row_start[row], end = matrix.row_start[row + 1];
  while (first < end) {
    size_t middle = first + (end - first) / 2;
    if (matrix.columns[middle] == column)
      return matrix.values[middle];
    if (matrix.columns[middle] < column)
      first = middle + 1;
    else
      end = middle;
  }
  return 0;
}

static void check_row(csr matrix, size_t row) {
  for (size_t i = matrix.row_start[row]; i < matrix.row_start[row + 1]; i++) {
    size_t column = matrix.columns[i];
    if (!isfinite(matrix.values[i]))
      die("entry (%zu, %zu) is not finite", row + 1, column + 1);
    if (entry_at(matrix, column, row) != matrix.values[i])
      die("the matrix is not symmetric: see entry (%zu, %zu)", row + 1, column + 1);
  }
  if (entry_at(matrix, row, row) <= 0)
    die("the matrix is not positive definite: see entry (%zu, %zu)", row + 1, row + 1);
}

linear_system make_system(options chosen) {
  if (!chosen.file && chosen.count > UINT32_MAX / 2 / TRIPLETS_PER_SQUARE)
    die("the count must be at most %u", UINT32_MAX / 2 / TRIPLETS_PER_SQUARE);
  triplets entries = chosen.file ? read_matrix_market(chosen.file) : generate(chosen.count);
  if (entries.is_complex || entries.n_rows != entries.n_columns || entries.n_rows == 0)
    die("the matrix must be real, square and not empty");
  linear_system whole = {entries.n_rows, assemble_on_host(entries),
                         host_array(entries.n_rows, sizeof(double))};
  for (size_t row = 0; row < whole.n_rows; row++) {
    check_row(whole.matrix, row);
    whole.diagonal[row] = entry_at(whole.matrix, row, row);
  }
  return whole;
}

void free_system(linear_system whole) {
  free(whole.matrix.row_start);
  free(whole.matrix.columns);
  free(whole.matrix.values);
  free(whole.diagonal);
}
