#include <prim/arch/compiler.h>

PRIM_INLINE uint32_t join(uint32_t a, uint32_t b) { return a + b; }

#include "twin-inl.h"

TEST(runs_its_own_kernels) { check_join_of_6_and_7(ctx, 13); }
