/* Tests that must not be reported as passed. CMakeLists.txt checks what is printed for them. */
#include "tests/support/test.h"

TEST(with_a_reason) {
  CHECK(ctx);
  SKIP("it is planted");
}

TEST(by_checking_nothing) {
  if (info_of(ctx).device != PRIM_HOST)
    CHECK(runs_kernels());
}
