/* Arrays of indices, offsets or counts, in any of their four types and from either base. */
#ifndef PRIM_TESTS_INDEX_ARRAYS_H
#define PRIM_TESTS_INDEX_ARRAYS_H

#include "arrays.h"

typedef struct {
  test_array array;
  prim_type type;
  int base;
  size_t n;
} index_array;

/* `values` count from 0; NULL gives rubbish. The type and the skew are random. */
index_array place_index_array(prim_context *ctx, const size_t *values, size_t n, int base);

/* Compares the device's contents with `expected`, which count from 0, and releases the array. */
void check_index_array(index_array indices, const size_t *expected);

#endif
