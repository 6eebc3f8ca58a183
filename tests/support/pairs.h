/* Keys with random values, placed for a call, and checks of where the call moved them. */
#ifndef PRIM_TESTS_PAIRS_H
#define PRIM_TESTS_PAIRS_H

#include "arrays.h"
#include "sort_checks.h"
#include "tile_sizes.h"

typedef struct {
  test_array placed_keys, placed_values;
  void *keys, *values; /* give these to the call */
} test_pairs;

void *random_values(sort_case sort);

/* Places the n pairs from `first` on. NULL keys and values give rubbish, for an output. */
test_pairs place_pairs(prim_context *ctx, sort_case sort, const void *keys, const void *values,
                       size_t first, size_t n);

/* That `found` holds the keys in this order, and in a sort of pairs the values too. Releases it. */
void check_pairs_gathered(sort_case sort, test_pairs found, const void *keys, const void *values,
                          const size_t *order);
void release_pairs(test_pairs pairs);

/* Merges the first n_a pairs with the rest. */
test_pairs merge_parts(prim_context *ctx, sort_case sort, const void *keys, const void *values,
                       size_t n_a);

/* The tile of a GPU's merges, for the keys and values of a case. */
size_t merge_tile_of_case(sort_case sort);

#endif
