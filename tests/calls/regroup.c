#include <stdlib.h>
#include <string.h>

#include <prim/api/gpu.h>

#include "tests/support/index_arrays.h"
#include "tests/support/numbers.h"
#include "tests/support/particles.h"
#include "tests/support/random.h"

enum { MOST_ARRAYS = 256 };
static const size_t item_sizes[] = {8, 8, 4, 24, 1, 3, 16, 2, 100, 0};

static test_array place_random_items(prim_context *ctx, size_t n, size_t item_size) {
  void *items = random_numbers(PRIM_UINT8, n * item_size, ANY_BITS);
  test_array array = place(ctx, items, n, item_size, random_skew(1));
  free(items);
  return array;
}

/* A counting sort. The caller frees the order. */
static size_t *order_by_cell(particles p, size_t *offsets) {
  size_t *next = allocate(p.n_cells + 2, sizeof *next), *order = allocate(p.n, sizeof *order);
  for (size_t i = 0; i < p.n; i++)
    next[cell_or_lost(p, i) + 1]++;
  for (size_t cell = 0; cell <= p.n_cells; cell++)
    next[cell + 1] += offsets[cell] = next[cell];
  for (size_t i = 0; i < p.n; i++)
    order[next[cell_or_lost(p, i)]++] = i;
  free(next);
  return order;
}

/* The arrays take the sizes in turn, up to a 0. */
static void check_regroup(prim_context *ctx, particles p, const size_t *sizes, size_t n_arrays,
                          bool copies) {
  size_t *expected_offsets = allocate(p.n_cells + 1, sizeof(size_t)),
         *order = order_by_cell(p, expected_offsets);
  test_array keys = place(ctx, p.cells, p.n, sizeof *p.cells, 0), from[MOST_ARRAYS],
             to[MOST_ARRAYS];
  index_array offsets = place_index_array(ctx, NULL, p.n_cells + 1, 0);
  prim_array in[MOST_ARRAYS], out[MOST_ARRAYS];
  for (size_t i = 0, turn = 0; i < n_arrays; i++, turn = sizes[turn + 1] ? turn + 1 : 0) {
    size_t size = sizes[turn];
    from[i] = place_random_items(ctx, p.n, size);
    to[i] = copies ? place(ctx, NULL, p.n, size, random_skew(1)) : from[i];
    in[i] = (prim_array){from[i].device, size}, out[i] = (prim_array){to[i].device, size};
  }
  CHECK_OK(ctx, copies
                    ? prim_regroup_copy_raw(ctx, keys.device, PRIM_INT32, in, n_arrays, p.n,
                                            p.n_cells, out, offsets.array.device, offsets.type, 0)
                    : prim_regroup_raw(ctx, keys.device, PRIM_INT32, in, n_arrays, p.n, p.n_cells,
                                       offsets.array.device, offsets.type, 0));
  for (size_t i = 0; i < n_arrays; i++) {
    void *expected = reference_gather(from[i].host, in[i].item_size, order, p.n);
    CHECK_ITEMS(fetch(to[i]), expected, p.n, in[i].item_size);
    release(from[i]), free(expected);
    if (copies)
      release(to[i]);
  }
  check_index_array(offsets, expected_offsets);
  CHECK_ITEMS(fetch(keys), p.cells, p.n, sizeof *p.cells);
  release(keys), free(order), free(expected_offsets), free(p.cells);
}

TEST(particles_in_every_layout) {
  for (particle_layout layout = 0; layout < N_LAYOUTS; layout++) {
    describe_case("layout %d", (int)layout);
    check_regroup(ctx, lay_out_particles(layout, many_particles(), true), item_sizes,
                  2 + layout % 2 * 2, layout != MANY_MOVED);
  }
}

TEST(scattered_particles_beyond_the_cache) {
  size_t n = many_particles() * (is_on_real_gpu() ? 2 : 1);
  for (int copies = 0; copies < 2; copies++)
    check_regroup(ctx, lay_out_particles(ANYWHERE, n, true), (size_t[]){4, 24, 0}, 2, copies);
}

/* A GPU then has no room for whole keys, and sorts by their pieces. */
TEST(small_items_in_place) {
  static const particle_layout layouts[] = {FEW_MOVED, ANYWHERE_IN_SMALL_CELLS, NEARLY_ALL_EMPTY};
  for (size_t i = 0; i < COUNT_OF(layouts); i++)
    check_regroup(ctx, lay_out_particles(layouts[i], many_particles(), true), (size_t[]){2, 1, 0},
                  2, false);
  particles p = lay_out_particles(ANYWHERE, 1000, true);
  for (size_t i = 0; i < p.n; i++)
    p.cells[i] = (int32_t)random_below(70000);
  p.n_cells = 66000;
  check_regroup(ctx, p, (size_t[]){4, 0}, 1, false);
}

/* The slack is for a sort's links, and the counts of lost items. AMD's tiles are shorter. */
TEST(scratch_in_place_is_the_largest_array_and_8_bytes_an_item_and_a_bin) {
  enum { N = 1 << 25, N_BINS = 1 << 20 };
  size_t slack = prim_gpu_of(ctx)->traits.lanes == 64 ? N / 4 : N / 8;
  for (size_t size = 2; size <= 64; size *= 2) {
    prim_array arrays[] = {{NULL, 1}, {NULL, size}};
    size_t bytes;
    CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
    CHECK_EQUAL(prim_regroup(ctx, (int *)NULL, arrays, 2, N, N_BINS, (int *)NULL), PRIM_MEASURED);
    CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
    CHECK(bytes <= N * (size + 8) + (size_t)N_BINS * 8 + slack);
  }
}

TEST(any_number_of_arrays) {
  static const size_t counts[] = {0, 1, 7, 8, 9, MOST_ARRAYS};
  for (size_t round = 0; round < 2 * COUNT_OF(counts); round++) {
    size_t n_arrays = counts[round / 2];
    describe_case("%zu arrays", n_arrays);
    check_regroup(ctx, lay_out_particles(MANY_MOVED, n_arrays < 10 ? 1100 : 40, true), item_sizes,
                  n_arrays, round % 2);
  }
}

TEST(keys_move_if_they_are_listed) {
  int8_t keys[] = {2, -1, 0, 2, 7, 0};
  short position[][2] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}, {9, 10}, {11, 12}};
  int offsets[4];
  prim_array arrays[] = {PRIM_ARRAY(keys), PRIM_ROWS(position, 2), PRIM_ARRAY(keys)};
  CHECK_OK(ctx, prim_regroup(ctx, keys, arrays, 2, 6, 3, offsets));
  CHECK_ITEMS(keys, ((int8_t[]){0, 0, 2, 2, -1, 7}), 6, 1);
  CHECK_ITEMS(position, ((short[]){5, 6, 11, 12, 1, 2, 7, 8, 3, 4, 9, 10}), 12, sizeof(short));
  CHECK_ITEMS(offsets, ((int[]){0, 2, 2, 4}), 4, sizeof(int));
  CHECK_ERROR(ctx, prim_regroup(ctx, keys, arrays, 3, 6, 3, offsets), PRIM_ERROR_ARGUMENT,
              "arrays[2] overlaps arrays[0]");
}

TEST(an_item_of_rows_is_a_row) {
  struct {
    double x, y;
  } points[2][3];
  bool flags[2][3];
  float padded[2][4], flat[6];
  CHECK_EQUAL(PRIM_ROWS(points, 3).item_size, sizeof points[0]);
  CHECK_EQUAL(PRIM_ROWS(points[0], 3).item_size, sizeof points[0]);
  CHECK_EQUAL(PRIM_ROWS(flags, 3).item_size, sizeof flags[0]);
  CHECK_EQUAL(PRIM_ROWS(padded, 3).item_size, sizeof padded[0]);
  CHECK_EQUAL(PRIM_ROWS(flat, 3).item_size, 3 * sizeof(float));
}

TEST(a_copy_is_measured_with_no_room_for_its_arrays) {
  enum { N = 1000000, SIZE = 64 };
  prim_array none = {NULL, SIZE};
  size_t bytes;
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_EQUAL(prim_regroup_copy(ctx, (int *)NULL, &none, 1, N, 100, &none, (int *)NULL),
              PRIM_MEASURED);
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  CHECK(bytes < (size_t)N * SIZE);
}

TEST(lists_must_match) {
  int keys[] = {1, 0}, offsets[3], a[2] = {0}, b[2], c[2] = {0};
  double d[2];
  prim_array in[] = {PRIM_ARRAY(a), PRIM_ARRAY(c)}, out[] = {PRIM_ARRAY(b), PRIM_ARRAY(d)};
  CHECK_ERROR(ctx, prim_regroup_copy(ctx, keys, in, 2, 2, 2, out, offsets), PRIM_ERROR_ARGUMENT,
              "out[1] has items of 8 bytes, but in[1] has items of 4");
}

TEST(gathering_arrays_by_scattered_or_bad_indices) {
  size_t n = many_particles();
  particles p = lay_out_particles(ANYWHERE, n, false);
  size_t *order = allocate(n, sizeof *order);
  for (size_t i = 0; i < n; i++)
    order[i] = (size_t)p.cells[i];
  test_array from[3], to[3];
  prim_array in[3], out[3];
  for (size_t i = 0; i < 3; i++) {
    size_t size = item_sizes[i + 1];
    from[i] = place_random_items(ctx, p.n_cells, size), to[i] = place(ctx, NULL, n, size, 0);
    in[i] = (prim_array){from[i].device, size}, out[i] = (prim_array){to[i].device, size};
  }
  test_array good = place(ctx, p.cells, n, sizeof *p.cells, 0);
  p.cells[0] ^= 1, p.cells[n - 1] = -1;
  test_array bad = place(ctx, p.cells, n, sizeof *p.cells, 0);
  CHECK_OK(ctx, prim_gather_arrays(ctx, in, 3, p.n_cells, (int32_t *)good.device, n, out));
  CHECK_ERROR(ctx, prim_gather_arrays(ctx, in, 3, p.n_cells, (int32_t *)bad.device, n, out),
              PRIM_ERROR_ARGUMENT, "is -1");
  for (size_t i = 0; i < 3; i++) {
    void *expected = reference_gather(from[i].host, in[i].item_size, order, n);
    CHECK_ITEMS(fetch(to[i]), expected, n, in[i].item_size);
    release(from[i]), release(to[i]), free(expected);
  }
  release(good), release(bad), free(order), free(p.cells);
}
