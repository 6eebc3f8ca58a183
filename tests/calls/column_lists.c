#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/selections.h"

static void check_lists(prim_context *ctx, size_t n_rows, size_t n_columns) {
  size_t n = n_rows * n_columns;
  prim_type type = random_below(2) ? PRIM_INT32 : PRIM_INT64;
  int64_t first = (int64_t)random_below(2000) - 1000;
  describe_case("%zu rows, %zu columns, from %d", n_rows, n_columns, (int)first);
  test_flags flags = place_flags(ctx, n);
  test_array lists = place(ctx, NULL, n, size_of(type), 0),
             counts = place(ctx, NULL, n_columns, sizeof(int), 0);
  CHECK_OK(ctx, prim_flagged_indices_by_column_raw(ctx, flags.array.device, flags.size, n_rows,
                                                   n_columns, first, lists.device, type,
                                                   counts.device, PRIM_INT32));
  const char *found = fetch(lists);
  const int *found_counts = fetch(counts);
  for (size_t start = 0, column = 0; column < n_columns; column++, start += n_rows) {
    size_t next = start;
    for (size_t row = 0; row < n_rows; row++)
      if (flags.choices[start + row])
        CHECK(number_at(found, type, next++) == first + (int64_t)row);
    CHECK_EQUAL(found_counts[column], next - start);
    check_untouched(found, next * size_of(type), (start + n_rows) * size_of(type));
  }
  release(lists), release(counts), release_flags(flags);
}

/* A GPU gives a column to a warp, to a team, or to all teams. */
TEST(columns_of_every_length) {
  size_t scale = is_emulated() ? 1 : 25;
  check_lists(ctx, 0, 5);
  check_lists(ctx, 7, 0);
  check_lists(ctx, 1 + random_below(80 * scale), 70);
  check_lists(ctx, 101 * scale + random_below(1500 * scale), 3);
  check_lists(ctx, 3000 * scale + random_below(100), 2);
}

TEST(every_index_must_fit_its_type) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  bool flags[] = {true, true};
  int32_t list[2] = {0}, count = 0;
  CHECK_ERROR(ctx, prim_flagged_indices_by_column(ctx, flags, 2, 1, INT32_MAX, list, &count), bad,
              "lists is int32, which is too narrow to count to 2147483648");
  CHECK_ERROR(ctx, prim_flagged_indices_by_column(ctx, flags, 2, 1, INT32_MIN - 1LL, list, &count),
              bad, "first is -2147483649");
  CHECK_ERROR(ctx, prim_flagged_indices_by_column(ctx, flags, 2, 1, -1, (uint32_t *)list, &count),
              bad, "first is -1, but lists can hold nothing below 0");
  CHECK_OK(ctx, prim_flagged_indices_by_column(ctx, flags, 2, 1, INT32_MAX - 1, list, &count));
  CHECK(count == 2 && list[1] == INT32_MAX);
}
