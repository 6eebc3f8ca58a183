// Each template and team primitive as C++, on the default device, beside the standard library.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

#include <prim/prim.h>

#define EXPECT(condition)                                                                          \
  ((condition) ? (void)0                                                                           \
               : (std::printf("line %d: %s\n", __LINE__, prim_last_error(nullptr)), std::exit(1)))

namespace solver {
struct hit {
  int depth, id;
  bool operator==(const hit &other) const { return depth == other.depth && id == other.id; }
};

inline bool is_nearer(hit a, hit b) { return a.depth < b.depth; }
inline bool is_within(hit a, int reach) { return a.depth < reach; }
inline hit nearest(hit a, hit b) { return b.depth < a.depth ? b : a; }
inline double add(double a, double b) { return a + b; }
inline double weigh(hit a, float weight, size_t, double scale) { return a.depth * weight * scale; }
inline float narrow(double sum, double) { return (float)sum; }
} // namespace solver

#define PRIM_NAME hits
#define PRIM_T solver::hit
#define PRIM_OP solver::nearest
#include <prim/device/reduce.h>

#define PRIM_NAME hits
#define PRIM_T solver::hit
#define PRIM_LESS solver::is_nearer
#include <prim/device/merge_sort.h>

#define PRIM_NAME hits
#define PRIM_T solver::hit
#define PRIM_KEEP solver::is_within
#define PRIM_PARAMS_T int
#include <prim/device/compact.h>

#define PRIM_NAME moments
#define PRIM_T double
#define PRIM_OP solver::add
#define PRIM_INPUTS(ARRAY) ARRAY(solver::hit, hits) ARRAY(float, weights)
#define PRIM_LOAD solver::weigh
#define PRIM_OUT_T float
#define PRIM_STORE solver::narrow
#define PRIM_PARAMS_T double
#include <prim/device/scan.h>

#define PRIM_NAME hits
#define PRIM_T solver::hit
#define PRIM_OP solver::nearest
#define PRIM_OFFSET_T size_t
#include <prim/device/segmented.h>

#define PRIM_NAME layers
#define PRIM_T double
#define PRIM_OP solver::add
#define PRIM_KEY_T solver::hit
#define PRIM_SAME(a, b) ((a).depth == (b).depth)
#include <prim/device/keyed.h>

static void try_segments(const std::vector<solver::hit> &hits) {
  const size_t offsets[] = {0, 50, 50, hits.size()};
  const solver::hit far = {1000, -1};
  solver::hit nearest[3];
  EXPECT(hits_segmented_reduce(nullptr, hits.data(), hits.size(), offsets, 3, &far, nearest) ==
         PRIM_OK);
  EXPECT(nearest[0] == *std::min_element(hits.begin(), hits.begin() + 50, solver::is_nearer));
  EXPECT(nearest[1] == far);
  EXPECT(nearest[2] == *std::min_element(hits.begin() + 50, hits.end(), solver::is_nearer));
}

static void try_runs(std::vector<solver::hit> sorted) {
  std::vector<double> counts(sorted.size(), 1), expected(101);
  for (solver::hit one : sorted)
    expected[(size_t)one.depth]++;
  size_t n_runs = 0;
  EXPECT(layers_reduce_by_key(nullptr, sorted.data(), counts.data(), sorted.size(), sorted.data(),
                              counts.data(), &n_runs) == PRIM_OK);
  counts.resize(n_runs);
  EXPECT(counts == expected && sorted[100].depth == 100);
}

static void try_templates() {
  std::vector<solver::hit> hits(40000);
  for (size_t i = 0; i < hits.size(); i++)
    hits[i] = {(int)((i + 1) * 7919 % 101), (int)i};
  std::vector<solver::hit> expected = hits;

  solver::hit first{};
  EXPECT(hits_reduce(nullptr, hits.data(), hits.size(), nullptr, &first) == PRIM_OK);
  EXPECT(first == *std::min_element(hits.begin(), hits.end(), solver::is_nearer));

  std::vector<float> weights(hits.size(), 0.5f), moments(hits.size());
  EXPECT(moments_inclusive_scan(nullptr, hits.data(), weights.data(), hits.size(), 4.0,
                                moments.data(), nullptr) == PRIM_OK);
  for (size_t i = 0, sum = 0; i < hits.size(); i++)
    EXPECT(moments[i] == (float)(sum += 2 * (size_t)hits[i].depth));

  try_segments(hits);

  EXPECT(hits_sort(nullptr, hits.data(), hits.size()) == PRIM_OK);
  std::sort(expected.begin(), expected.end(), [](solver::hit a, solver::hit b) {
    return a.depth != b.depth ? a.depth < b.depth : a.id < b.id;
  });
  EXPECT(hits == expected);
  try_runs(hits);

  size_t n_kept = 0;
  std::reverse(hits.begin(), hits.end());
  EXPECT(hits_compact(nullptr, hits.data(), hits.size(), 50, &n_kept) == PRIM_OK);
  hits.resize(n_kept);
  EXPECT(n_kept > 0 && hits[0].depth == 49 &&
         std::equal(hits.rbegin(), hits.rend(), expected.begin()));
}

enum { THREADS = 64, ITEMS = 5 };

inline int plus(int a, int b) { return a + b; }
inline bool is_greater(int a, int b) { return a > b; }

#define PRIM_TEAM_NAME row
#define PRIM_TEAM_T int
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/transfer.h>

#define PRIM_TEAM_NAME row
#define PRIM_TEAM_T int
#define PRIM_TEAM_OP plus
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/reduce.h>

#define PRIM_TEAM_NAME row
#define PRIM_TEAM_T int
#define PRIM_TEAM_OP plus
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/scan.h>

#define PRIM_TEAM_NAME row
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/scan_flags.h>

#define PRIM_TEAM_NAME row
#define PRIM_TEAM_T int
#define PRIM_TEAM_LESS is_greater
#define PRIM_TEAM_VALUE_T unsigned
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/merge_sort.h>

#define PRIM_TEAM_NAME row
#define PRIM_TEAM_T int
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/radix_sort.h>

#define PRIM_TEAM_NAME row
#define PRIM_TEAM_T int
#define PRIM_TEAM_COUNT_T unsigned
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/histogram.h>

#define PRIM_WARP_NAME lanes
#define PRIM_WARP_T int
#define PRIM_WARP_OP plus
#include <prim/warp/reduce.h>

#define PRIM_WARP_NAME lanes
#define PRIM_WARP_T int
#define PRIM_WARP_OP plus
#include <prim/warp/scan.h>

#include <prim/team/scan_counts.h>

// One thread's items, so that a CPU's team has them all too.
struct row {
  int items[ITEMS], sum, sums[ITEMS], falling[ITEMS], rising[ITEMS], of_warp[2];
  unsigned odd_before[ITEMS], origins[ITEMS], counts[4], n_threads;
};

struct survey_storage {
  row_team_transfer_storage move;
  row_team_reduce_storage reduce;
  row_team_scan_storage scan;
  row_team_scan_flags_storage flags;
  row_team_merge_sort_storage merge;
  row_team_radix_sort_storage radix;
  prim_count_storage threads;
  unsigned counts[4];
};
using survey_args = row *;

PRIM_INLINE void survey(survey_storage *storage, row *all, size_t) {
  int items[ITEMS] = {}, sums[ITEMS], keys[ITEMS];
  unsigned odd_before[ITEMS], origins[ITEMS];
  bool is_odd[ITEMS];
  row_team_load(&storage->move, all->items, ITEMS, items);
  for (unsigned i = 0; i < ITEMS; i++)
    sums[i] = keys[i] = items[i], is_odd[i] = items[i] % 2, origins[i] = i;
  int sum = row_team_reduce(&storage->reduce, items, ITEMS);
  row_team_exclusive_scan(&storage->scan, sums, ITEMS, 0);
  row_team_scan_flags(&storage->flags, is_odd, ITEMS, 0, odd_before);
  row_team_merge_sort_pairs(&storage->merge, keys, origins, ITEMS);
  row_team_histogram_clear(storage->counts, 4);
  row_team_histogram_add(items, ITEMS, 4, storage->counts);
  row_team_radix_sort(&storage->radix, items, ITEMS, PRIM_ASCENDING);
  row_team_store(&storage->move, items, ITEMS, all->rising);
  unsigned n_threads = prim_team_count_threads(&storage->threads, 1).total;
  int of_warp = lanes_warp_reduce(1, PRIM_LANES), through_lane = lanes_warp_scan(7, PRIM_LANES);
  if (prim_thread() > 0)
    return;
  all->sum = sum, all->n_threads = n_threads - prim_team_size();
  all->of_warp[0] = of_warp - (int)PRIM_LANES, all->of_warp[1] = through_lane;
  for (unsigned i = 0; i < ITEMS; i++)
    all->sums[i] = sums[i], all->falling[i] = keys[i], all->origins[i] = origins[i],
    all->odd_before[i] = odd_before[i];
  for (unsigned bin = 0; bin < 4; bin++)
    all->counts[bin] = storage->counts[bin];
}

#define PRIM_KERNEL survey
#include <prim/arch/kernel.h>

template <class T, size_t N> static bool holds(const T (&found)[N], std::vector<T> expected) {
  return std::equal(found, found + N, expected.begin(), expected.end());
}

static void try_team_primitives() {
  row all{};
  std::copy_n(std::vector<int>{3, 1, 2, 3, 0}.begin(), (int)ITEMS, all.items);
  void *on_device;
  EXPECT(prim_alloc(nullptr, sizeof all, &on_device) == PRIM_OK);
  EXPECT(prim_copy_to_device(nullptr, &all, sizeof all, on_device) == PRIM_OK);
  EXPECT(survey_launch(nullptr, 1, THREADS, static_cast<row *>(on_device)) == PRIM_OK);
  EXPECT(prim_copy_to_host(nullptr, on_device, sizeof all, &all) == PRIM_OK);
  EXPECT(prim_free(nullptr, on_device) == PRIM_OK);
  EXPECT(all.sum == 9 && holds(all.sums, {0, 3, 4, 6, 9}) &&
         holds(all.odd_before, {0, 1, 2, 2, 3}));
  EXPECT(holds(all.falling, {3, 3, 2, 1, 0}) && holds(all.origins, {0, 3, 2, 1, 4}));
  EXPECT(holds(all.rising, {0, 1, 2, 3, 3}) && holds(all.counts, {1, 1, 1, 2}));
  EXPECT(all.n_threads == 0 && holds(all.of_warp, {0, 7}));
}

int main() {
  try_templates();
  try_team_primitives();
}
