/* From triplets to compressed sparse rows, in place. */
#ifndef PRIM_EXAMPLES_SPARSE_ASSEMBLE_H
#define PRIM_EXAMPLES_SPARSE_ASSEMBLE_H

#include <stdbool.h>

#include <prim/prim.h>

/* One key orders entries by row, then by column. */
static inline uint64_t place_of(uint64_t row, uint64_t column) { return row << 32 | column; }
static inline uint32_t row_of(uint64_t place) { return (uint32_t)(place >> 32); }
static inline uint32_t column_of(uint64_t place) { return (uint32_t)place; }

typedef struct {
  size_t n_rows, n_columns, n;
  uint64_t *places;
  double *values;
  bool is_complex; /* then each value is two doubles, here and in the matrix */
} triplets;

static inline size_t parts_of(triplets entries) { return entries.is_complex ? 2 : 1; }
static inline size_t value_size_of(triplets entries) { return parts_of(entries) * sizeof(double); }

/* Row r has the entries from row_start[r] up to row_start[r + 1]. */
typedef struct {
  size_t n;
  uint32_t *row_start, *columns;
  double *values;
} csr;

/* Sums the entries that share a place. Every array is on the device. `row_places` holds
 * place_of(r, 0) for r from 0 to n_rows. The caller gives `matrix` its row_start; its columns and
 * values take over the triplets' arrays. */
prim_status assemble(prim_context *ctx, triplets entries, const uint64_t *row_places, csr *matrix);

#endif
