#include "sections.h"

#include <string.h>

#include "random.h"

prim_shape random_extents(size_t n) {
  prim_shape shape = {.rank = 1 + (int)random_below(PRIM_MOST_DIMENSIONS)};
  for (int d = 0; d < shape.rank - 1; d++) {
    size_t extent = 1 + random_below(12);
    while (n % extent)
      extent--;
    shape.extents[d] = extent;
    n /= extent;
  }
  shape.extents[shape.rank - 1] = 1;
  shape.extents[random_below((size_t)shape.rank)] *= n;
  return shape;
}

/* Dimensions may be reversed and transposed, and two of them leave gaps at most. */
cutting cutting_with(prim_shape extents, size_t item_size, size_t alignment) {
  cutting cut = {extents, .bytes = item_size};
  size_t rank = (size_t)cut.shape.rank, finest = random_below(4) ? 0 : random_below(rank);
  size_t gaps[] = {random_below(rank), random_below(rank)};
  for (size_t k = 0; k < rank; k++) {
    size_t d = (finest + k) % rank, steps = cut.shape.extents[d] - 1;
    size_t stride = cut.bytes + (k == gaps[0] || k == gaps[1] ? random_below(4) * alignment : 0);
    bool is_reversed = random_below(4) == 0;
    cut.shape.strides[d] = is_reversed ? -(ptrdiff_t)stride : (ptrdiff_t)stride;
    cut.first += is_reversed ? steps * stride : 0;
    cut.bytes += steps * stride;
  }
  return cut;
}

cutting random_cutting(size_t n, size_t item_size, size_t alignment) {
  return cutting_with(random_extents(n), item_size, alignment);
}

ptrdiff_t offset_of_item(const prim_shape *shape, size_t item) {
  ptrdiff_t offset = 0;
  for (int d = 0; d < shape->rank; d++) {
    offset += (ptrdiff_t)(item % shape->extents[d]) * shape->strides[d];
    item /= shape->extents[d];
  }
  return offset;
}

void spread_items(const cutting *cut, const void *items, size_t n, size_t item_size, void *whole) {
  for (size_t i = 0; i < n; i++)
    memcpy((char *)whole + cut->first + offset_of_item(&cut->shape, i),
           (const char *)items + i * item_size, item_size);
}

void collect_items(const cutting *cut, const void *whole, size_t n, size_t item_size, void *items) {
  for (size_t i = 0; i < n; i++)
    memcpy((char *)items + i * item_size,
           (const char *)whole + cut->first + offset_of_item(&cut->shape, i), item_size);
}
