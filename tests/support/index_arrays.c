#include "index_arrays.h"

#include <stdlib.h>

#include "numbers.h"
#include "random.h"

static void *written_as(const size_t *values, size_t n, prim_type type, int base) {
  void *written = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++)
    if (size_of(type) == 4)
      ((uint32_t *)written)[i] = (uint32_t)(values[i] + (size_t)base);
    else
      ((uint64_t *)written)[i] = values[i] + (size_t)base;
  return written;
}

index_array place_index_array(prim_context *ctx, const size_t *values, size_t n, int base) {
  static const prim_type types[] = {PRIM_INT32, PRIM_UINT32, PRIM_INT64, PRIM_UINT64};
  prim_type type = types[random_below(COUNT_OF(types))];
  void *written = values ? written_as(values, n, type, base) : NULL;
  test_array array = place(ctx, written, n, size_of(type), random_skew(size_of(type)));
  free(written);
  return (index_array){array, type, base, n};
}

void check_index_array(index_array indices, const size_t *expected) {
  void *written = written_as(expected, indices.n, indices.type, indices.base);
  CHECK_ITEMS(fetch(indices.array), written, indices.n, size_of(indices.type));
  free(written);
  release(indices.array);
}
