#include <hwy/contrib/sort/vqsort.h>
#include <hwy/targets.h>
#include <ips4o.hpp>
#include <parallel/algorithm>
#include <tbb/parallel_sort.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "contest.h"

namespace {

template <class T> void vqsort(std::vector<T> &keys) {
  static hwy::Sorter sorter;
  sorter(keys.data(), keys.size(), hwy::SortAscending());
}

/* vqsort chooses AVX-512 where it can, though on AMD's Zen 4 its AVX2 is far faster for 32 bits. */
void time_vqsort(contest &c, const action &call, const std::function<bool()> &agrees) {
  c.time_serial("vqsort", call);
  c.expect(agrees(), "vqsort");
  if (!(hwy::SupportedTargets() & HWY_AVX3))
    return;
  hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
  c.time_serial("vqsort_avx2", call);
  c.expect(agrees(), "vqsort with AVX2");
  hwy::DisableTargets(0);
}

template <class T> int compare(const void *a, const void *b) {
  T x = *static_cast<const T *>(a), y = *static_cast<const T *>(b);
  return (x > y) - (x < y);
}

template <class T> void sort_keys(contest &c, bench_distribution distribution) {
  std::vector<T> input = c.input<T>(distribution), keys;
  c.prepare = [&] { keys = input; };
  c.time_prim([&] { return prim_sort(c.ctx, keys.data(), c.n, PRIM_ASCENDING); });
  std::vector<T> ours = keys;
  auto sort_by_tbb = [&] { tbb::parallel_sort(keys.begin(), keys.end()); };
  c.time_parallel("tbb", sort_by_tbb);
  c.time_parallel("gnu_parallel", [&] { __gnu_parallel::sort(keys.begin(), keys.end()); });
  c.time_parallel("ips4o", [&] { ips4o::parallel::sort(keys.begin(), keys.end()); });
  c.expect(keys == ours, "IPS4o");
  if (!c.runs_serial_sorts)
    return;
  time_vqsort(c, [&] { vqsort(keys); }, [&] { return keys == ours; });
  tbb::task_arena alone(1);
  c.time_serial("tbb", [&] { alone.execute(sort_by_tbb); });
  if (!c.runs_slow_peers)
    return;
  c.time_serial("std_sort", [&] { std::sort(keys.begin(), keys.end()); });
  c.time_serial("qsort", [&] { std::qsort(keys.data(), c.n, sizeof(T), compare<T>); });
  c.expect(keys == ours, "qsort");
}

template <class T> void add_keys(const std::string &type, bench_distribution distribution) {
  add_contest("sort/" + type + "/" + bench_distribution_name(distribution),
              [=](contest &c) { sort_keys<T>(c, distribution); });
}

/* The values are the indices, so one packed sort serves as the peer of both calls. */
void sort_with_values(contest &c, bool is_argsort) {
  std::vector<uint32_t> input = c.input<uint32_t>(BENCH_UNIFORM), keys, values(c.n);
  std::vector<uint64_t> packed(c.n);
  c.prepare = [&] {
    keys = input;
    std::iota(values.begin(), values.end(), 0);
  };
  c.time_prim([&] {
    return is_argsort ? prim_argsort(c.ctx, keys.data(), c.n, PRIM_ASCENDING, values.data())
                      : prim_sort_pairs(c.ctx, keys.data(), values.data(), c.n, PRIM_ASCENDING);
  });
  std::vector<uint32_t> our_keys = keys, our_values = values;
  auto sort_packed = [&](bool is_parallel) {
#pragma omp parallel for if (is_parallel && c.n > 1 << 16)
    for (size_t i = 0; i < c.n; i++)
      packed[i] = (uint64_t)keys[i] << 32 | (is_argsort ? i : values[i]);
    is_parallel ? ips4o::parallel::sort(packed.begin(), packed.end()) : vqsort(packed);
#pragma omp parallel for if (is_parallel && c.n > 1 << 16)
    for (size_t i = 0; i < c.n; i++) {
      values[i] = (uint32_t)packed[i];
      if (!is_argsort)
        keys[i] = (uint32_t)(packed[i] >> 32);
    }
  };
  auto agrees = [&] { return keys == our_keys && values == our_values; };
  c.time_parallel("ips4o", [&] { sort_packed(true); });
  c.expect(agrees(), "IPS4o");
  if (c.runs_serial_sorts)
    time_vqsort(c, [&] { sort_packed(false); }, agrees);
}

void merge_sort(contest &c) {
  std::vector<hit> input = c.input_hits(), hits;
  c.prepare = [&] { hits = input; };
  c.time_prim([&] { return sort_hits(c.ctx, hits.data(), c.n); });
  std::vector<hit> ours = hits;
  auto is_nearer = [](hit a, hit b) { return hit_is_nearer(a, b); };
  c.time_serial("stable_sort", [&] { std::stable_sort(hits.begin(), hits.end(), is_nearer); });
  c.time_parallel("stable_sort",
                  [&] { __gnu_parallel::stable_sort(hits.begin(), hits.end(), is_nearer); });
  c.expect(
      std::equal(ours.begin(), ours.end(), hits.begin(), [](hit a, hit b) { return a.id == b.id; }),
      "std::stable_sort");
}

} // namespace

void add_sorts() {
  add_contest("merge_sort/struct8", merge_sort);
  add_contest("argsort/uint32", [](contest &c) { sort_with_values(c, true); }, CLOSE);
  add_contest("sort_pairs/uint32", [](contest &c) { sort_with_values(c, false); }, CLOSE);
  for (int kind = BENCH_UNIFORM; kind <= BENCH_NEARLY_SORTED; kind++) {
    auto distribution = (bench_distribution)kind;
    if (kind == BENCH_NORMAL || kind == BENCH_LOG_NORMAL) {
      add_keys<float>("float", distribution);
      add_keys<double>("double", distribution);
    } else {
      add_keys<uint32_t>("uint32", distribution);
      add_keys<uint64_t>("uint64", distribution);
    }
  }
}
