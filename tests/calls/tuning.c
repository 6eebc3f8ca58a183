#include <prim/device/tuning.h>

#include "tests/support/test.h"

/* Rows that no GPU has, so that tuning a real one changes nothing here. */
#undef PRIM_TUNING_TABLE
#define PRIM_TUNING_TABLE(ROW, ON, _)                                                              \
  ON(_, 0x70, merge_items, 101, 103, 105) ON(_, 0x70, processors, 7) ON(_, 0x901, merge_items, 107)

_Static_assert(PRIM_TUNED_FOR(0x70, merge_items, 8) == 103, "kernels get constants");

TEST(a_gpus_own_row_is_read_by_size) {
  const unsigned sizes[] = {1, 4, 5, 8, 9, 4096};
  for (unsigned i = 0; i < COUNT_OF(sizes); i++) {
    CHECK(PRIM_TUNED_FOR(0x70, merge_items, sizes[i]) == 101 + i / 2 * 2);
    CHECK(PRIM_TUNED_FOR(0x901, merge_items, sizes[i]) == 107);
  }
}

TEST(only_gpus_that_share_code_share_rows) {
  CHECK(PRIM_TUNED(0x75, processors) == 7);
  CHECK(PRIM_TUNED(0x60, processors) == prim_usual_processors_4);
  CHECK(PRIM_TUNED_FOR(0x902, merge_items, 8) == prim_usual_merge_items_8);
  CHECK(PRIM_TUNED_FOR(0x70, scan_bytes, 16) == prim_usual_scan_bytes_more);
}
