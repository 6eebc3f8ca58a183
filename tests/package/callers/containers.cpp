// The array macros on C++'s containers, against its algorithms.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>
#include <vector>

#include <prim/prim.h>

int main() {
  std::mt19937 random(1);
  std::vector<short> keys(10000);
  std::generate(keys.begin(), keys.end(), [&] { return static_cast<short>(random()); });
  std::vector<size_t> order(keys.size()), expected(keys.size());
  std::iota(expected.begin(), expected.end(), 0);
  std::stable_sort(expected.begin(), expected.end(),
                   [&](size_t a, size_t b) { return keys[a] > keys[b]; });

  if (prim_argsort(nullptr, keys.data(), keys.size(), PRIM_DESCENDING, order.data()))
    std::puts(prim_last_error(nullptr));
  return order == expected ? 0 : 1;
}
