#include <algorithm>

#include "contest.h"

namespace {

/* std::nth_element works in place, and gets its copy for nothing. */
template <class T> void median(contest &c) {
  std::vector<T> input = c.input<T>(BENCH_NORMAL), keys;
  size_t middle = c.n / 2;
  T ours = 0;
  c.time_prim([&] { return prim_select(c.ctx, input.data(), c.n, &middle, 1, &ours); });
  c.prepare = [&] { keys = input; };
  c.time_serial("nth_element",
                [&] { std::nth_element(keys.begin(), keys.begin() + (long)middle, keys.end()); });
  c.expect(keys[middle] == ours, "std::nth_element");
}

void top_thousand(contest &c) {
  std::vector<float> keys = c.input<float>(BENCH_UNIFORM), ours(1000), theirs(1000);
  c.time_prim([&] {
    return prim_top_k(c.ctx, keys.data(), c.n, ours.size(), PRIM_DESCENDING, ours.data(), NULL);
  });
  c.time_serial("partial_sort", [&] {
    std::partial_sort_copy(keys.begin(), keys.end(), theirs.begin(), theirs.end(),
                           std::greater<>());
  });
  c.expect(ours == theirs, "std::partial_sort_copy");
}

} // namespace

void add_selections() {
  add_contest("median/float", median<float>);
  add_contest("median/double", median<double>);
  add_contest("top_k/float", top_thousand);
}
