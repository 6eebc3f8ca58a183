/* The calls that follow indices or compare keys, beside the serial loops that a user would write.
 */
#include <algorithm>
#include <array>
#include <cstring>

#include "contest.h"

namespace {

std::vector<uint32_t> random_below(const contest &c, size_t limit) {
  std::vector<uint32_t> numbers = c.input<uint32_t>(BENCH_UNIFORM);
  for (uint32_t &number : numbers)
    number %= limit;
  return numbers;
}

/* The samples are the integers below 2^16 and the bins are even, so a loop can bin them exactly. */
template <class T> void histogram(contest &c) {
  constexpr uint32_t bins = 256, limit = 1 << 16;
  std::vector<uint32_t> numbers = random_below(c, limit), ours(bins), theirs(bins);
  std::vector<T> in(numbers.begin(), numbers.end());
  c.time_prim([&] { return prim_histogram(c.ctx, in.data(), c.n, 0, limit, bins, ours.data()); });
  c.time_serial("loop", [&] {
    std::fill(theirs.begin(), theirs.end(), 0);
    for (T sample : in)
      if (sample >= 0 && sample < limit)
        theirs[(uint32_t)(sample / (limit / bins))]++;
  });
  c.expect(ours == theirs, "a loop");
}

template <class T> void merge(contest &c) {
  std::vector<T> in = c.input<T>(BENCH_UNIFORM), ours(c.n), theirs(c.n);
  size_t half = c.n / 2;
  T *a = in.data(), *b = a + half;
  c.expect(!prim_sort(c.ctx, a, half, PRIM_ASCENDING) && !prim_sort(c.ctx, b, half, PRIM_ASCENDING),
           "a sort");
  c.time_prim([&] { return prim_merge(c.ctx, a, half, b, half, PRIM_ASCENDING, ours.data()); });
  c.time_serial("std_merge", [&] { std::merge(a, b, b, b + half, theirs.begin()); });
  c.expect(ours == theirs, "std::merge");
}

/* A sixteenth as many values as keys. */
void lower_bound(contest &c) {
  std::vector<uint32_t> keys = c.input<uint32_t>(BENCH_SORTED), ours(c.n / 16), theirs(c.n / 16);
  std::vector<uint32_t> values = c.input<uint32_t>(BENCH_UNIFORM);
  c.time_prim([&] {
    return prim_lower_bound(c.ctx, keys.data(), c.n, values.data(), ours.size(), PRIM_ASCENDING,
                            ours.data());
  });
  c.time_serial("std_lower_bound", [&] {
    for (size_t i = 0; i < theirs.size(); i++)
      theirs[i] = (uint32_t)(std::lower_bound(keys.begin(), keys.end(), values[i]) - keys.begin());
  });
  c.expect(ours == theirs, "std::lower_bound");
}

void gather(contest &c) {
  std::vector<uint32_t> in = c.input<uint32_t>(BENCH_UNIFORM), indices = random_below(c, c.n);
  std::vector<uint32_t> ours(c.n), theirs(c.n);
  c.time_prim([&] { return prim_gather(c.ctx, in.data(), c.n, indices.data(), c.n, ours.data()); });
  c.time_serial("loop", [&] {
    for (size_t i = 0; i < c.n; i++)
      theirs[i] = in[indices[i]];
  });
  c.expect(ours == theirs, "a loop");
}

/* Items with one index are equal, so it does not matter which is stored. */
void scatter(contest &c) {
  std::vector<uint32_t> indices = random_below(c, c.n);
  std::vector<std::array<uint32_t, 3>> in, ours(c.n), theirs(c.n);
  for (uint32_t index : indices)
    in.push_back({index, ~index, 1});
  c.time_prim([&] {
    return prim_scatter_raw(c.ctx, in.data(), sizeof in[0], indices.data(), PRIM_UINT32, 0, c.n,
                            ours.data(), c.n);
  });
  c.time_serial("loop", [&] {
    for (size_t i = 0; i < c.n; i++)
      theirs[indices[i]] = in[i];
  });
  c.expect(ours == theirs, "a loop");
}

void argmin(contest &c) {
  std::vector<float> in = c.input<float>(BENCH_UNIFORM);
  size_t ours = 0, theirs = 0;
  c.time_prim([&] { return prim_argmin(c.ctx, in.data(), c.n, &ours); });
  c.time_serial("std_min_element",
                [&] { theirs = (size_t)(std::min_element(in.begin(), in.end()) - in.begin()); });
  c.expect(ours == theirs, "std::min_element");
}

void pad(contest &c) {
  constexpr size_t columns = 255, pitch = 256;
  std::vector<uint32_t> in = c.input<uint32_t>(BENCH_UNIFORM), items;
  uint32_t fill = 0;
  c.prepare = [&] { items = in; };
  c.time_prim([&] { return prim_pad(c.ctx, items.data(), c.n / pitch, columns, pitch, &fill); });
  std::vector<uint32_t> ours = items;
  c.time_serial("loop", [&] {
    for (size_t row = c.n / pitch; row--;) {
      std::memmove(&items[row * pitch], &items[row * columns], columns * sizeof fill);
      items[row * pitch + columns] = fill;
    }
  });
  c.expect(ours == items, "a loop");
}

} // namespace

void add_lookups() {
  add_contest("histogram/uint32", histogram<uint32_t>);
  add_contest("histogram/float", histogram<float>);
  add_contest("merge/uint32", merge<uint32_t>);
  add_contest("merge/double", merge<double>);
  add_contest("lower_bound/uint32", lower_bound);
  add_contest("gather/uint32", gather);
  add_contest("scatter/struct12", scatter);
  add_contest("argmin/float", argmin);
  add_contest("pad/uint32", pad);
}
