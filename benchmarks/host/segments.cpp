/* The calls on runs and segments, beside the serial loops that a user would write. */
#include <algorithm>
#include <numeric>

#include "contest.h"

namespace {

/* Small whole numbers, whose sums are exact in any order, in segments of random lengths. */
struct segments {
  std::vector<float> items;
  std::vector<uint32_t> offsets{0};
  size_t n = 0;

  segments(const contest &c, size_t mean_length) {
    for (uint32_t random : c.input<uint32_t>(BENCH_UNIFORM))
      items.push_back((float)(random % 1024));
    for (; offsets[n] < c.n; n++)
      offsets.push_back(
          (uint32_t)std::min(c.n, offsets[n] + 1 + bench_random(2, n) % (2 * mean_length - 1)));
  }

  template <class F> void for_each(F visit) {
    for (size_t s = 0; s < n; s++)
      visit(s, &items[0] + offsets[s], &items[0] + offsets[s + 1]);
  }
};

void reduce(contest &c, segments in) {
  std::vector<float> ours(in.n), theirs(in.n);
  c.time_prim([&] {
    return prim_segmented_reduce(c.ctx, in.items.data(), c.n, in.offsets.data(), in.n, PRIM_SUM,
                                 ours.data());
  });
  c.time_serial("loop", [&] {
    in.for_each(
        [&](size_t s, float *start, float *end) { theirs[s] = std::accumulate(start, end, 0.0f); });
  });
  c.expect(ours == theirs, "a loop");
}

void scan(contest &c, segments in) {
  std::vector<float> ours(c.n), theirs(c.n);
  c.time_prim([&] {
    return prim_segmented_inclusive_scan(c.ctx, in.items.data(), c.n, in.offsets.data(), in.n,
                                         PRIM_SUM, ours.data());
  });
  c.time_serial("loop", [&] {
    in.for_each([&](size_t s, float *start, float *end) {
      std::partial_sum(start, end, &theirs[in.offsets[s]]);
    });
  });
  c.expect(ours == theirs, "a loop");
}

void sort(contest &c, segments in) {
  std::vector<float> input = in.items;
  c.prepare = [&] { in.items = input; };
  c.time_prim([&] {
    return prim_segmented_sort(c.ctx, in.items.data(), c.n, in.offsets.data(), in.n,
                               PRIM_ASCENDING);
  });
  std::vector<float> ours = in.items;
  if (!c.runs_slow_peers)
    return;
  c.time_serial("std_sort", [&] {
    in.for_each([](size_t, float *start, float *end) { std::sort(start, end); });
  });
  c.expect(ours == in.items, "std::sort");
}

/* In place. */
void reduce_by_key(contest &c, segments in) {
  std::vector<uint32_t> in_keys, keys;
  std::vector<float> values;
  in.for_each([&](size_t s, float *, float *) { in_keys.resize(in.offsets[s + 1], (uint32_t)s); });
  size_t n_runs = 0;
  c.prepare = [&] { keys = in_keys, values = in.items; };
  c.time_prim([&] {
    return prim_reduce_by_key(c.ctx, keys.data(), values.data(), c.n, PRIM_SUM, keys.data(),
                              values.data(), &n_runs);
  });
  std::vector<float> ours(&values[0], &values[0] + n_runs);
  c.time_serial("loop", [&] {
    for (size_t i = 1, run = 0; i < c.n; i++)
      if (keys[i] == keys[run])
        values[run] += values[i];
      else
        run++, keys[run] = keys[i], values[run] = values[i];
  });
  c.expect(std::equal(ours.begin(), ours.end(), &values[0], &values[0] + in.n), "a loop");
}

void add_lengths(const std::string &call, void run(contest &, segments)) {
  add_contest(call + "/float/short", [=](contest &c) { run(c, segments(c, 8)); });
  add_contest(call + "/float/long", [=](contest &c) { run(c, segments(c, 1000)); });
}

} // namespace

void add_segments() {
  add_lengths("segmented_reduce", reduce);
  add_lengths("segmented_scan", scan);
  add_lengths("segmented_sort", sort);
  add_lengths("reduce_by_key", reduce_by_key);
}
