/* Sections of random shapes, and their items found one by one. */
#ifndef PRIM_TESTS_SECTIONS_H
#define PRIM_TESTS_SECTIONS_H

#include "test.h"

/* A section within an array of `bytes`, of which its first item is at `first`. */
typedef struct {
  prim_shape shape;
  size_t first, bytes;
} cutting;

/* Of exactly n items, at least one, which do not overlap. */
cutting random_cutting(size_t n, size_t item_size, size_t alignment);

/* Its two steps. */
prim_shape random_extents(size_t n);
cutting cutting_with(prim_shape extents, size_t item_size, size_t alignment);

ptrdiff_t offset_of_item(const prim_shape *shape, size_t item);

/* Into and out of the array that the section is cut from. */
void spread_items(const cutting *cut, const void *items, size_t n, size_t item_size, void *whole);
void collect_items(const cutting *cut, const void *whole, size_t n, size_t item_size, void *items);

#endif
