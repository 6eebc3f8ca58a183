/* Hands the contests to Google Benchmark, and prints their table. */
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <ctime>

#include "contest.h"

namespace {

const char usage[] =
    "usage: prim_host_bench [OPTION...] [--benchmark_filter=REGEX] ...\n"
    "  --one-thread      time one thread alone, by its CPU time, which suits a busy machine\n"
    "  --parallel-sorts  time the radix sorts beside their parallel peers alone\n"
    "  --slow-peers      run qsort and std::sort at 2^24 too, which takes minutes\n"
    "Names are like sort/uint32/zipf/24. Google Benchmark reads the other options.\n";

contest settings;
bool has_slow_peers;
clockid_t clock_in_use = CLOCK_MONOTONIC;

double now() {
  timespec time;
  clock_gettime(clock_in_use, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* Quick calls run for 10 ms, slower ones for 0.1 s or three times, and the slowest once. */
double best_time(const action &prepare, const action &call) {
  double best = 1e99, first = now();
  for (int runs = 0; now() - first < (runs < 3                  ? 1
                                      : runs < 5 || best > 1e-3 ? 0.1
                                                                : 0.01);
       runs++) {
    prepare();
    double start = now();
    call();
    best = std::min(best, now() - start);
  }
  return best;
}

std::string key_of(const std::string &name, int threads) {
  return name + (threads == 1 ? "/one" : "/all");
}

void record(benchmark::State &state, contest &result) {
  if (!result.error.empty()) {
    state.SetLabel(result.error);
    return state.SkipWithError(result.error.c_str());
  }
  while (state.KeepRunning())
    state.SetIterationTime(result.seconds["prim/one"]);
  for (const auto &[name, seconds] : result.seconds)
    state.counters[name] = seconds * 1e6;
}

struct table : benchmark::BenchmarkReporter {
  bool has_failure = false;

  bool ReportContext(const Context &) override {
    std::printf(
        "prim with %s, on 1 and %d threads. Ratios are the peer's time over prim's; * marks "
        "a\nserial peer, whose ratio is divided by the threads.\n\n",
        prim_host_vectors(settings.ctx), settings.thread_counts.back());
    std::printf("%-32s %10s %10s   peer: one thread, all threads\n", "case", "one, us", "all, us");
    return true;
  }

  void ReportRuns(const std::vector<Run> &runs) override {
    for (const Run &run : runs) {
      if (run.repetitions > 1 && run.aggregate_name != "median" && !run.counters.empty())
        continue;
      std::printf("%-32s ", run.run_name.function_name.c_str());
      has_failure |= run.counters.empty();
      if (run.counters.empty())
        std::printf("FAILED: %s", run.report_label.c_str());
      else
        print_ratios(run.counters);
      std::puts("");
      std::fflush(stdout);
    }
  }

  static void print_ratios(benchmark::UserCounters times) {
    double one = times["prim/one"], all = times["prim/all"];
    std::printf("%10.1f %10.1f", one, all);
    std::map<std::string, std::pair<double, double>> peers;
    for (const auto &[key, time] : times) {
      auto &peer = peers[key.substr(0, key.size() - 4)];
      (key.back() == 'e' ? peer.first : peer.second) = time;
    }
    peers.erase("prim");
    for (const auto &[name, peer] : peers) {
      std::printf("   %s:", name.c_str());
      peer.first > 0 ? std::printf(" %.2f", peer.first / one) : std::printf(" -");
      if (peer.second > 0)
        std::printf(" %.2f", peer.second / all);
      else if (all > 0)
        std::printf(" %.2f*", peer.first / all / settings.thread_counts.back());
    }
  }
};

} // namespace

void contest::time_both(const std::string &peer, const std::function<void(int)> &call) {
  for (int threads : thread_counts)
    seconds[key_of(peer, threads)] = best_time(prepare, [&] { call(threads); });
}

void contest::time_prim(const std::function<prim_status()> &call) {
  time_both("prim", [&](int threads) {
    if (prim_context_set_threads(ctx, threads) != PRIM_OK || call() != PRIM_OK)
      error = prim_last_error(ctx);
  });
}

void contest::time_serial(const std::string &peer, const action &call) {
  seconds[key_of(peer, 1)] = best_time(prepare, call);
}

void contest::time_parallel(const std::string &peer, const action &call) {
  if (thread_counts.back() > 1)
    seconds[key_of(peer, thread_counts.back())] = best_time(prepare, call);
}

void contest::expect(bool is_right, const std::string &peer) {
  if (!is_right && error.empty())
    error = "the result differs from that of " + peer;
}

std::vector<hit> contest::input_hits() const {
  std::vector<hit> hits;
  for (float depth : input<float>(BENCH_UNIFORM))
    hits.push_back({depth, (uint32_t)hits.size()});
  return hits;
}

void add_contest(const std::string &name, const std::function<void(contest &)> &run,
                 closeness how) {
  for (int size : {10, 16, 20, 24}) {
    auto measure = [=](benchmark::State &state) {
      contest held = settings;
      held.n = (size_t)1 << size;
      held.runs_slow_peers = has_slow_peers || size < 24;
      run(held);
      record(state, held);
    };
    auto *added =
        benchmark::RegisterBenchmark((name + "/" + std::to_string(size)).c_str(), measure);
    added->Iterations(1)->UseManualTime()->Unit(benchmark::kMicrosecond);
    if (how == CLOSE && size == 24)
      added->Repetitions(5);
  }
}

int main(int argc, char **argv) {
  benchmark::Initialize(&argc, argv);
  for (char **word = argv + 1; word < argv + argc; word++) {
    if (std::strcmp(*word, "--one-thread") == 0)
      clock_in_use = CLOCK_THREAD_CPUTIME_ID;
    else if (std::strcmp(*word, "--slow-peers") == 0)
      has_slow_peers = true;
    else if (std::strcmp(*word, "--parallel-sorts") == 0)
      settings.runs_serial_sorts = false;
    else
      return std::fputs(usage, stderr), EXIT_FAILURE;
  }
  prim_info info;
  if (prim_context_create(&settings.ctx, PRIM_HOST, 0) || prim_context_info(settings.ctx, &info))
    return std::fprintf(stderr, "%s\n", prim_last_error(settings.ctx)), EXIT_FAILURE;
  settings.thread_counts = {1};
  if (clock_in_use == CLOCK_MONOTONIC && info.host_threads > 1)
    settings.thread_counts.push_back(info.host_threads);

  add_streams();
  add_sorts();
  add_selections();
  add_lookups();
  add_segments();
  add_particles();
  table rows;
  size_t n_run = benchmark::RunSpecifiedBenchmarks(&rows);
  prim_context_destroy(settings.ctx);
  return n_run && !rows.has_failure ? EXIT_SUCCESS : EXIT_FAILURE;
}
