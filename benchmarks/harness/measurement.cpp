/* Runs a case: its arrays, its clock and its comparisons. */
#include "measurement.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <vector>

#include "kernels.h"

namespace {

using wall_clock = std::chrono::steady_clock;

struct working_copy {
  bench_side side;
  const void *from;
  size_t bytes;
  void *to;
};

struct trial : bench {
  setting where;
  std::vector<void *> arrays;
  std::vector<working_copy> copies;
  uint64_t n_inputs = 0;
  bool is_timing = false, has_compared = false;
  wall_clock::time_point start;
  std::vector<double> times;
  double medians[2] = {};
  std::string error;

  trial(const setting &place, size_t length, bench_variant choice)
      : bench{place.ctx, length, choice, 0}, where(place) {}
  trial(const trial &) = delete;
  ~trial() {
    for (void *array : arrays)
      prim_free(ctx, array);
  }

  size_t repetitions() const {
    if (where.repetitions)
      return where.repetitions;
    return n < 1 << 22 ? 51 : n < 1 << 26 ? 15 : 7;
  }
};

trial &trial_of(bench *b) { return *static_cast<trial *>(b); }
bool is_sound(bench *b) { return trial_of(b).error.empty(); }

void *generate(bench *b, bench_source source) {
  void *items = bench_output(b, source.n * bench_size_of(source.type));
  source.seed = bench_random(0, trial_of(b).n_inputs++);
  if (is_sound(b))
    bench_check_status(b, bench_fill(b->ctx, source, items));
  return items;
}

void compare(bench *b, const void *ours, const void *theirs, size_t count, prim_type type) {
  trial &t = trial_of(b);
  if (!t.where.has_peer || !is_sound(b))
    return;
  uint64_t last;
  bench_check_status(b, bench_find_difference(b->ctx, ours, theirs, count, type, &last));
  if (is_sound(b) && last)
    t.error = "results differ, last at byte " + std::to_string((last - 1) * bench_size_of(type));
  t.has_compared = true;
}

/* The peer's copy, or else the harness's own. */
void time_copy(trial &t, size_t bytes) {
  void *from = bench_input(&t, bytes / 8 + 1, PRIM_UINT64, BENCH_UNIFORM);
  void *to = bench_output(&t, bytes);
  if (t.where.has_peer)
    TIME_PEER(&t, peer_copy(from, bytes, to));
  else
    TIME_PRIM(&t, bench_copy(t.ctx, from, bytes, to));
}

void add_copy(const setting &where, size_t n, measurement &result) {
  static std::map<size_t, double> known;
  double &seconds = known[result.traffic];
  if (seconds == 0) {
    trial t(where, n, {});
    /* Beyond 512 MiB, the time is scaled. */
    size_t bytes = result.traffic / 2, timed = std::min(bytes, size_t{1} << 29);
    time_copy(t, timed);
    seconds = t.medians[where.has_peer ? BENCH_PEER : BENCH_PRIM] * double(bytes) / double(timed);
    result.error = t.error;
  }
  result.copy = seconds;
}

measurement run_case(const setting &where, bench_case *run, bench_variant variant, size_t n) {
  trial t(where, n, variant);
  run(&t);
  if (t.medians[BENCH_PRIM] == 0)
    bench_fail(&t, "the case timed nothing");
  if (t.medians[BENCH_PEER] > 0 && !t.has_compared)
    bench_fail(&t, "the case did not compare its results");
  return {t.medians[BENCH_PRIM], t.medians[BENCH_PEER], 0, t.traffic, t.error};
}

} // namespace

measurement measure(const setting &where, bench_case *run, bench_variant variant, size_t n) {
  measurement result = run_case(where, run, variant, n);
  if (result.error.empty() && result.traffic)
    add_copy(where, n, result);
  return result;
}

void bench_fail(bench *b, const char *message) {
  if (message && is_sound(b))
    trial_of(b).error = message;
}

void bench_check_status(bench *b, prim_status status) {
  if (status != PRIM_OK || prim_wait(b->ctx) != PRIM_OK)
    bench_fail(b, prim_last_error(b->ctx));
}

void *bench_output(bench *b, size_t bytes) {
  void *array = nullptr;
  if (is_sound(b))
    bench_check_status(b, prim_alloc(b->ctx, bytes, &array));
  trial_of(b).arrays.push_back(array);
  return array;
}

void *bench_input(bench *b, size_t count, prim_type type, bench_distribution distribution) {
  return generate(b, {distribution, type, count, 0, 0});
}

void *bench_input_below(bench *b, size_t count, prim_type type, uint64_t limit) {
  return generate(b, {BENCH_UNIFORM, type, count, 0, limit});
}

void *bench_upload(bench *b, const void *host, size_t bytes) {
  void *array = bench_output(b, bytes);
  if (is_sound(b))
    bench_check_status(b, prim_copy_to_device(b->ctx, host, bytes, array));
  return array;
}

void bench_download(bench *b, const void *device, size_t bytes, void *host) {
  if (is_sound(b))
    bench_check_status(b, prim_copy_to_host(b->ctx, device, bytes, host));
}

void *bench_working_copy(bench *b, bench_side side, const void *input, size_t bytes) {
  void *array = bench_output(b, bytes);
  trial_of(b).copies.push_back({side, input, bytes, array});
  return array;
}

void bench_compare(bench *b, const void *ours, const void *theirs, size_t bytes) {
  bool is_in_words = ((uintptr_t)ours | (uintptr_t)theirs | bytes) % 4 == 0;
  compare(b, ours, theirs, is_in_words ? bytes / 4 : bytes, is_in_words ? PRIM_UINT32 : PRIM_UINT8);
}

void bench_compare_sums(bench *b, const void *ours, const void *theirs, size_t count,
                        prim_type type) {
  if (type == PRIM_FLOAT || type == PRIM_DOUBLE)
    compare(b, ours, theirs, count, type);
  else
    bench_compare(b, ours, theirs, count * bench_size_of(type));
}

/* Stops the clock on one run and starts it on the next. The first run, which gets the scratch and
 * loads the kernels, does not count. */
bool bench_repeat(bench *b, bench_side side) {
  wall_clock::time_point now = wall_clock::now();
  trial &t = trial_of(b);
  if (side == BENCH_PEER && !t.where.has_peer)
    return false;
  if (t.is_timing)
    t.times.push_back(std::chrono::duration<double>(now - t.start).count());

  t.is_timing = is_sound(b) && t.times.size() <= t.repetitions();
  if (!t.is_timing) {
    if (is_sound(b)) {
      std::sort(t.times.begin() + 1, t.times.end());
      t.medians[side] = t.times[1 + t.repetitions() / 2];
    }
    t.times.clear();
#if BENCH_HAS_PEER
    if (side == BENCH_PEER)
      peer_release_scratch();
#endif
    return false;
  }
  for (const working_copy &copy : t.copies)
    if (copy.side == side)
      bench_check_status(b, bench_copy(b->ctx, copy.from, copy.bytes, copy.to));
  t.start = wall_clock::now();
  return true;
}
