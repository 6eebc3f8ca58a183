#include "pairs.h"

#include "random.h"

void *random_values(sort_case sort) {
  void *values = allocate(sort.n, sort.value_size);
  fill_random_bytes(values, sort.n * sort.value_size);
  return values;
}

static test_array place_part(prim_context *ctx, const void *items, size_t first, size_t n,
                             size_t size, size_t alignment) {
  return place(ctx, items ? (const char *)items + first * size : NULL, n, size,
               random_skew(alignment));
}

test_pairs place_pairs(prim_context *ctx, sort_case sort, const void *keys, const void *values,
                       size_t first, size_t n) {
  size_t key_size = size_of(sort.type);
  test_array k = place_part(ctx, keys, first, n, key_size, key_size);
  test_array v = place_part(ctx, values, first, n, sort.value_size, random_below(4) ? 4 : 1);
  return (test_pairs){k, v, sort.is_staged ? k.host : k.device, sort.is_staged ? v.host : v.device};
}

void check_pairs_gathered(sort_case sort, test_pairs found, const void *keys, const void *values,
                          const size_t *order) {
  check_gathered(sort.is_staged ? found.keys : fetch(found.placed_keys), keys, size_of(sort.type),
                 order, sort.n);
  if (sort.call == PAIRS)
    check_gathered(sort.is_staged ? found.values : fetch(found.placed_values), values,
                   sort.value_size, order, sort.n);
  release_pairs(found);
}

void release_pairs(test_pairs pairs) {
  release(pairs.placed_keys);
  release(pairs.placed_values);
}

test_pairs merge_parts(prim_context *ctx, sort_case sort, const void *keys, const void *values,
                       size_t n_a) {
  size_t n_b = sort.n - n_a;
  test_pairs a = place_pairs(ctx, sort, keys, values, 0, n_a);
  test_pairs b = place_pairs(ctx, sort, keys, values, n_a, n_b);
  test_pairs out = place_pairs(ctx, sort, NULL, NULL, 0, sort.n);
  CHECK_OK(ctx, sort.call == PAIRS ? prim_merge_pairs_raw(ctx, a.keys, sort.type, a.values,
                                                          sort.value_size, n_a, b.keys, b.values,
                                                          n_b, sort.direction, out.keys, out.values)
                                   : prim_merge_raw(ctx, a.keys, sort.type, n_a, b.keys, n_b,
                                                    sort.direction, out.keys));
  release_pairs(a), release_pairs(b);
  return out;
}

size_t merge_tile_of_case(sort_case sort) {
  size_t tag_size = sort.call == PAIRS || is_floating(sort.type) ? 4 : 0;
  return merge_tile_of((size_of(sort.type) == 8 ? 8 : 4) + tag_size);
}
