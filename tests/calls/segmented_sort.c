#include <stdlib.h>

#include "tests/support/pairs.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

typedef enum {
  TINY,
  COUNTED,
  SHORT,
  NEAR_A_TILE,
  POWER_LAW,
  MOSTLY_EMPTY,
  FEW,
  N_SHAPES
} segment_shape;

static size_t random_length(segment_shape shape, sort_case sort) {
  switch (shape) {
  case TINY: return random_below(9);
  case COUNTED: return random_below(65);
  case SHORT: return random_below(random_below(2) ? 12 : 200);
  case NEAR_A_TILE: return merge_tile_of_case(sort) - 50 + random_below(150);
  case POWER_LAW: return sort.n / (1 + random_below(sort.n + 1));
  case MOSTLY_EMPTY: return random_below(300) ? 0 : random_below(5000);
  default: return random_below(sort.n + 2);
  }
}

typedef struct {
  size_t *offsets, n;
} segments;

/* Half the time, some items at either end are in no segment. */
static segments random_segments(segment_shape shape, sort_case sort) {
  size_t most = 2 * sort.n + 1000;
  size_t end = sort.n - random_below(2) * random_below(sort.n / 3 + 1);
  segments made = {allocate(most + 1, sizeof(size_t)), 0};
  made.offsets[0] = random_below(2) * random_below(sort.n / 3 + 1);
  for (; made.n < most && made.offsets[made.n] < end; made.n++) {
    size_t next = made.offsets[made.n] + random_length(shape, sort);
    made.offsets[made.n + 1] = next < end ? next : end;
  }
  return made;
}

/* Deals the items to their segments, in the order of a sort of the whole array. */
static size_t *segmented_order(sort_case sort, const void *keys, segments all) {
  size_t *whole = stable_order(sort, keys), *order = allocate(sort.n, sizeof *order);
  size_t *home = allocate(sort.n, sizeof *home), *filled = allocate(sort.n, sizeof *filled);
  for (size_t i = 0; i < sort.n; i++)
    home[i] = i;
  for (size_t s = 0; s < all.n; s++)
    for (size_t i = all.offsets[s]; i < all.offsets[s + 1]; i++)
      home[i] = all.offsets[s];
  for (size_t i = 0; i < sort.n; i++)
    order[home[whole[i]] + filled[home[whole[i]]]++] = whole[i];
  free(whole), free(home), free(filled);
  return order;
}

static test_array place_offsets(prim_context *ctx, sort_case sort, segments all) {
  size_t size = size_of(sort.order_type);
  void *offsets = allocate(all.n + 1, size);
  for (size_t s = 0; s <= all.n; s++)
    set_number(offsets, sort.order_type, s, (long double)(all.offsets[s] + (size_t)sort.base));
  test_array placed = place(ctx, offsets, all.n + 1, size, random_skew(size));
  free(offsets);
  return placed;
}

/* Frees the offsets. */
static void check_segmented_sort(prim_context *ctx, sort_case sort, segments all) {
  distribution shape = random_below(2) ? ANY_BITS : (distribution)random_below(N_DISTRIBUTIONS);
  describe_case("call %d, type %d, n %zu in %zu segments, distribution %d, values of %zu bytes",
                sort.call, sort.type, sort.n, all.n, shape, sort.value_size);
  void *keys = random_numbers(sort.type, sort.n, shape), *values = random_values(sort);
  size_t *order = segmented_order(sort, keys, all);
  test_pairs data = place_pairs(ctx, sort, keys, values, 0, sort.n);
  test_array placed = place_offsets(ctx, sort, all);
  const void *offsets = sort.is_staged ? placed.host : placed.device;
  CHECK_OK(ctx, sort.call == PAIRS
                    ? prim_segmented_sort_pairs_raw(
                          ctx, data.keys, sort.type, data.values, sort.value_size, sort.n, offsets,
                          sort.order_type, sort.base, all.n, sort.direction)
                    : prim_segmented_sort_raw(ctx, data.keys, sort.type, sort.n, offsets,
                                              sort.order_type, sort.base, all.n, sort.direction));
  check_pairs_gathered(sort, data, keys, values, order);
  release(placed);
  free(keys), free(values), free(order), free(all.offsets);
}

static void check_shape(prim_context *ctx, prim_type type, segment_shape shape, size_t n) {
  sort_case sort = random_sort_case(random_below(2) ? PAIRS : KEYS_ALONE, type, n);
  check_segmented_sort(ctx, sort, random_segments(shape, sort));
}

TEST(sorts_every_type_in_every_shape) {
  FOR_EACH_TYPE (type)
    for (segment_shape shape = 0; shape < N_SHAPES; shape++)
      check_shape(ctx, type, shape, random_below(by_back_end(12000, 30000, 100000)));
}

TEST(sorts_the_shortest_segmented_arrays) {
  for (size_t n = 0; n < 30; n++)
    check_shape(ctx, PRIM_INT32, n % 2 ? TINY : FEW, n);
}

TEST(sorts_long_segments_among_short_ones) {
  for (segment_shape shape = NEAR_A_TILE; shape < N_SHAPES; shape++)
    check_shape(ctx, shape % 2 ? PRIM_FLOAT : PRIM_INT64, shape,
                by_back_end(50000, 250000, 4000000));
}

/* The middle segment ends on either side of the first window's tile, or is just long on the host.
 */
TEST(sorts_segments_that_just_fit) {
  static const size_t ends[] = {2304, 3328, 65536 + 5};
  for (size_t i = 0; i < 3 * (COUNT_OF(ends) - is_emulated()); i++) {
    size_t end = ends[i / 3] + i % 3 - 1, offsets[] = {0, 5, end, end + 9};
    check_segmented_sort(ctx, random_sort_case(PAIRS, i < 3 ? PRIM_DOUBLE : PRIM_INT32, end + 9),
                         (segments){duplicate(offsets, 4, sizeof *offsets), 3});
  }
}

/* A GPU sorts segments of up to 8 items in one way, of up to 64 in another, and then in a third. */
TEST(sorts_segments_at_the_limits_of_each_method) {
  static const size_t lengths[] = {8, 9, 63, 64, 65};
  for (size_t i = 0; i < 2 * COUNT_OF(lengths); i++) {
    size_t length = lengths[i / 2], count = 4000 / length;
    segments all = {allocate(count + 1, sizeof(size_t)), count};
    for (size_t s = 0; s <= count; s++)
      all.offsets[s] = s * length;
    prim_type type = i % 2 ? PRIM_DOUBLE : PRIM_INT16;
    check_segmented_sort(ctx, random_sort_case(PAIRS, type, count * length), all);
  }
}

/* Their groups of tiles must keep to their own counters, and end after different steps. The
 * emulator chains only the first two, and a collision shows only under some schedules. */
TEST(sorts_several_long_segments_in_one_chain) {
  static const size_t tiles[] = {5, 2, 9, 2, 3, 4, 17, 3};
  for (size_t round = 0; round < by_back_end(20, 4, 20); round++) {
    sort_case sort = random_sort_case(round / 2 % 2 ? PAIRS : KEYS_ALONE, PRIM_INT64, 0);
    size_t count = by_back_end(2, 2, COUNT_OF(tiles)), tile = merge_tile_of_case(sort);
    segments all = {allocate(count + 1, sizeof(size_t)), count};
    for (size_t s = 0; s < count; s++)
      all.offsets[s + 1] = all.offsets[s] + tiles[s ^ round % 2] * tile - random_below(100);
    sort.n = all.offsets[count];
    check_segmented_sort(ctx, sort, all);
  }
}

/* Two segments go to the radix sort, beside one that is an item too short and some small ones. */
TEST(sorts_huge_segments_among_others) {
  size_t huge = by_back_end(1 << 15, 1 << 15, 1 << 20);
  const size_t lengths[] = {3, huge, 0, 40, huge - 1, huge + 1, 7000};
  for (int round = 0; round < 2; round++) {
    segments all = {allocate(COUNT_OF(lengths) + 1, sizeof(size_t)), COUNT_OF(lengths)};
    for (size_t s = 0; s < all.n; s++)
      all.offsets[s + 1] = all.offsets[s] + lengths[s];
    sort_case sort = random_sort_case(round ? PAIRS : KEYS_ALONE, round ? PRIM_FLOAT : PRIM_INT64,
                                      all.offsets[all.n] + 2);
    sort.value_size = round ? 3 : 0;
    check_segmented_sort(ctx, sort, all);
  }
}

/* A window then has many times more segments than items. */
TEST(sorts_segments_among_very_many_empty_ones) {
  static const size_t longest[] = {2, 9, 60, 300};
  for (size_t round = 0; round < COUNT_OF(longest); round++) {
    sort_case sort = random_sort_case(PAIRS, round % 2 ? PRIM_INT64 : PRIM_FLOAT, 3000);
    segments all = {allocate(70001, sizeof(size_t)), 70000};
    for (size_t s = 0; s < all.n; s++) {
      bool has_items = s >= 30000 && random_below(round + 1) == 0;
      size_t next = all.offsets[s] + (has_items ? random_below(longest[round] + 1) : 0);
      all.offsets[s + 1] = next < sort.n ? next : sort.n;
    }
    check_segmented_sort(ctx, sort, all);
  }
}

TEST(takes_no_offsets_for_no_segments) {
  int keys[] = {3, 1}, values[] = {5, 6}, *none = NULL;
  CHECK_OK(ctx, prim_segmented_sort(ctx, keys, 2, none, 0, PRIM_ASCENDING));
  CHECK_OK(ctx, prim_segmented_sort_pairs(ctx, keys, values, 2, none, 0, PRIM_ASCENDING));
  CHECK(keys[0] == 3 && values[0] == 5);
}

/* The long segments before the bad offset have been counted by then, and must be forgotten. */
TEST(sorts_after_a_bad_offset_among_long_segments) {
  enum { N = 20000 };
  const int offsets[] = {0, 9000, 18000, 17999, N};
  int *keys = random_numbers(PRIM_INT32, N, ANY_BITS), *before = duplicate(keys, N, sizeof *keys);
  test_array placed = place(ctx, keys, N, sizeof *keys, 0);
  CHECK_ERROR(ctx, prim_segmented_sort(ctx, (int *)placed.device, N, offsets, 4, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "offsets[3] is 17999, after 18000");
  CHECK_ITEMS(fetch(placed), before, N, sizeof *keys);
  release(placed), free(keys), free(before);
  check_shape(ctx, PRIM_INT32, FEW, N);
}

TEST(refuses_bad_segments) {
  int keys[] = {3, 1, 2, 0};
  const int before[] = {3, 1, 2, 0}, falling[] = {0, 3, 2}, overrunning[] = {0, 2, 5};
  const short narrow[] = {0, 4};
  CHECK_ERROR(ctx, prim_segmented_sort(ctx, keys, 4, falling, 2, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "offsets[2]");
  CHECK_ERROR(ctx, prim_segmented_sort(ctx, keys, 4, overrunning, 2, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "offsets[2]");
  CHECK_ERROR(ctx, prim_segmented_sort(ctx, keys, 4, narrow, 1, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "offsets is int16");
  CHECK_ERROR(ctx, prim_segmented_sort(ctx, keys, 4, (int *)NULL, 1, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "offsets is NULL");
  CHECK_ERROR(ctx, prim_segmented_sort(ctx, keys, 4, falling, SIZE_MAX, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "offsets is too long");
  CHECK_ERROR(ctx, prim_segmented_sort_pairs(ctx, keys, keys, 4, falling, 1, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "values overlaps keys");
  CHECK_ITEMS(keys, before, COUNT_OF(keys), sizeof *keys);
}

/* Short and long segments on both sides of item 2^32, and one across it. */
HUGE_TEST(sorts_segments_beyond_32_bits) {
  enum { N = 400000 };
  size_t first = ((size_t)1 << 32) - N / 2, n = BEYOND_32_BITS;
  size_t near[] = {0, 3, 1000, 100000, 300000, 300003, 301000, N};
  uint64_t offsets[COUNT_OF(near)];
  for (size_t s = 0; s < COUNT_OF(near); s++)
    offsets[s] = first + near[s];
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), *part = allocate(N, 1);
  uint8_t *keys = place_periodic(ctx, block, n, 1), *found = allocate(N, 1);
  CHECK_OK(ctx, prim_copy_to_host(ctx, keys + first, N, part));
  CHECK_OK(ctx, prim_segmented_sort(ctx, keys, n, offsets, COUNT_OF(near) - 1, PRIM_ASCENDING));
  CHECK_OK(ctx, prim_copy_to_host(ctx, keys + first, N, found));
  size_t *order = segmented_order((sort_case){.type = PRIM_UINT8, .n = N}, part,
                                  (segments){near, COUNT_OF(near) - 1});
  check_gathered(found, part, 1, order, N);
  free(block), free(part), free(found), free(order);
}
