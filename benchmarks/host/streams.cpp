/* The calls that go through memory once. */
#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>

#include "contest.h"

namespace {

template <class T> T add_up(const T *items, size_t n, int threads) {
  T sum = 0;
#pragma omp parallel for simd reduction(+ : sum) num_threads(threads)
  for (size_t i = 0; i < n; i++)
    sum += items[i];
  return sum;
}

template <class T> bool is_close(T a, T b) {
  return std::is_integral_v<T> ? a == b : std::fabs((double)a - (double)b) <= 1e-3 * (double)b;
}

/* The copy lands half a page from its source: at some other distances, a short memcpy on AMD's
 * Zen 3 takes over ten times as long. */
template <class T> void time_memcpy(contest &c, const std::vector<T> &in) {
  constexpr size_t page = 4096;
  std::vector<char> room(c.n * sizeof(T) + page);
  char *out = room.data() + ((uintptr_t)in.data() + page / 2 - (uintptr_t)room.data()) % page;
  c.prepare = [] {};
  c.time_both("memcpy", [&](int threads) {
    if (threads == 1)
      return (void)std::memcpy(out, in.data(), c.n * sizeof(T));
#pragma omp parallel for num_threads(threads)
    for (int share = 0; share < threads; share++) {
      size_t start = c.n * share / threads, end = c.n * (share + 1) / threads;
      std::memcpy(out + start * sizeof(T), in.data() + start, (end - start) * sizeof(T));
    }
  });
}

template <class T> void reduce(contest &c) {
  std::vector<T> in = c.input<T>(BENCH_UNIFORM);
  T ours = 0, theirs = 0;
  c.time_prim([&] { return prim_reduce(c.ctx, in.data(), c.n, PRIM_SUM, &ours); });
  c.time_both("omp_simd", [&](int threads) { theirs = add_up(in.data(), c.n, threads); });
  c.expect(is_close(ours, theirs), "the OpenMP loop");
}

/* Beside prim's own plain sum, whose rounding errors are far below the largest term. */
template <class T, bench_distribution distribution> void exact_sum(contest &c) {
  std::vector<T> in = c.input<T>(distribution);
  T exact = 0, plain = 0;
  c.time_prim([&] { return prim_reduce(c.ctx, in.data(), c.n, PRIM_EXACT_SUM, &exact); });
  c.time_both("plain_sum", [&](int threads) {
    c.expect(!prim_context_set_threads(c.ctx, threads) &&
                 !prim_reduce(c.ctx, in.data(), c.n, PRIM_SUM, &plain),
             "a plain sum that failed");
  });
  c.expect(std::fabs(exact - plain) < *std::max_element(in.begin(), in.end()) / 100,
           "the plain sum");
}

template <class T> void scan(contest &c) {
  std::vector<T> in = c.input<T>(BENCH_UNIFORM), out(c.n);
  T *none = nullptr;
  c.time_prim(
      [&] { return prim_inclusive_scan(c.ctx, in.data(), c.n, PRIM_SUM, out.data(), none); });
  c.expect(is_close(out.back(), add_up(in.data(), c.n, 1)), "the OpenMP loop");
  time_memcpy(c, in);
}

/* All three keep about half, in place. */
void compact(contest &c) {
  std::vector<uint32_t> in = c.input<uint32_t>(BENCH_UNIFORM), items, expected;
  std::vector<uint8_t> flags(c.n);
  for (size_t i = 0; i < c.n; i++)
    if ((flags[i] = in[i] % 2))
      expected.push_back(in[i]);
  size_t n_kept = 0;
  c.prepare = [&] { items = in; };
  c.time_prim([&] { return prim_compact(c.ctx, items.data(), flags.data(), c.n, &n_kept); });
  c.expect(std::equal(expected.begin(), expected.end(), &items[0], &items[0] + n_kept), "a loop");
  time_memcpy(c, in);
}

void compact_by_predicate(contest &c) {
  std::vector<hit> in = c.input_hits(), hits, expected;
  std::copy_if(in.begin(), in.end(), std::back_inserter(expected), hit_is_near);
  size_t n_kept = 0;
  c.prepare = [&] { hits = in; };
  c.time_prim([&] { return keep_near_hits(c.ctx, hits.data(), c.n, &n_kept); });
  c.expect(n_kept == expected.size() && !std::memcmp(&hits[0], &expected[0], n_kept * sizeof(hit)),
           "std::copy_if");
  time_memcpy(c, in);
}

void unique(contest &c) {
  std::vector<uint32_t> in = c.input<uint32_t>(BENCH_UNIFORM), items, expected;
  for (uint32_t &item : in)
    item %= 2;
  std::unique_copy(in.begin(), in.end(), std::back_inserter(expected));
  size_t n_kept = 0;
  c.prepare = [&] { items = in; };
  c.time_prim([&] { return prim_unique(c.ctx, items.data(), c.n, &n_kept); });
  c.expect(std::equal(expected.begin(), expected.end(), &items[0], &items[0] + n_kept),
           "std::unique");
  time_memcpy(c, in);
}

} // namespace

void add_streams() {
  add_contest("reduce/uint32", reduce<uint32_t>, CLOSE);
  add_contest("reduce/float", reduce<float>, CLOSE);
  add_contest("reduce/double", reduce<double>, CLOSE);
  add_contest("exact_sum/float/span40", exact_sum<float, BENCH_SPAN_40>);
  add_contest("exact_sum/float/full_range", exact_sum<float, BENCH_FULL_RANGE>);
  add_contest("exact_sum/double/span40", exact_sum<double, BENCH_SPAN_40>);
  add_contest("exact_sum/double/full_range", exact_sum<double, BENCH_FULL_RANGE>);
  add_contest("scan/uint32", scan<uint32_t>, CLOSE);
  add_contest("scan/float", scan<float>, CLOSE);
  add_contest("scan/double", scan<double>, CLOSE);
  add_contest("compact/uint32", compact, CLOSE);
  add_contest("compact/struct8", compact_by_predicate, CLOSE);
  add_contest("unique/uint32", unique, CLOSE);
}
