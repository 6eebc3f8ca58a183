#include "judge.h"

#include "random.h"

judge judge_of_case(size_t number, size_t questions) {
  if (number < N_WORST_JUDGES)
    return (judge){.manner = (manner)number, .one_lie_in = 2};
  return (judge){.manner = random_below(3) ? LIES_AT_RANDOM : LIES_BY_QUESTION,
                 .one_lie_in = 2 + (uint32_t)(questions >> random_below(8))};
}

test_array place_judge(prim_context *ctx, judge chosen, size_t n) {
  chosen.seed = (uint32_t)random_bits();
  describe_case("%zu items, manner %d, one lie in %u, from a distance of %u", n, chosen.manner,
                chosen.one_lie_in, chosen.least_distance);
  return place(ctx, &chosen, 1, sizeof chosen, 0);
}
