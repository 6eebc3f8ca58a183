/* Hands the cases to Google Benchmark, and prints their table. */
#include <benchmark/benchmark.h>

#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <vector>

#include "measurement.h"

namespace {

const char usage[] =
    "usage: prim_bench [OPTION...] [REGEX...]\n"
    "Runs the cases whose name/size, such as sort/uint32/28, matches a REGEX; or all.\n"
    "  --sizes=K,...    lengths of a little over 2^K (16,20,24, and 28 on a GPU)\n"
    "  --repetitions=N  timed runs of each call (51, 15 or 7, by length)\n"
    "  --json=FILE      also write Google Benchmark's JSON\n"
    "  --host           run on the host, with no peer\n"
    "  --queued         queue each call, and then wait for it\n"
    "  --list           name the cases, and run none\n";

struct named_case {
  std::string name;
  bench_case *run;
  bench_variant variant;
};

std::vector<named_case> &all_cases() {
  static std::vector<named_case> cases;
  return cases;
}

struct options {
  std::vector<int> sizes;
  int repetitions = 0;
  bool on_host = false, is_queued = false;
  std::string filter;
  std::vector<std::string> flags; /* Google Benchmark's */
};

[[noreturn]] void quit(const std::string &message) {
  std::fprintf(stderr, "prim_bench: %s\n", message.c_str());
  std::exit(EXIT_FAILURE);
}

int read_number(const std::string &option, const std::string &text, int largest) {
  char *end;
  long number = std::strtol(text.c_str(), &end, 10);
  if (*end || number < 1 || number > largest)
    quit(option + " takes 1 to " + std::to_string(largest) + ", not '" + text + "'");
  return (int)number;
}

void read_option(const std::string &word, options &chosen) {
  std::string name = word.substr(0, word.find('=')), value = word.substr(word.find('=') + 1);
  if (name == "--sizes") {
    std::istringstream list(value);
    for (std::string size; std::getline(list, size, ',');)
      chosen.sizes.push_back(read_number(name, size, 30)); /* peers count in an int */
  } else if (name == "--repetitions") {
    chosen.repetitions = read_number(name, value, 100000);
  } else if (name == "--json" && word != name) {
    chosen.flags.push_back("--benchmark_out=" + value);
  } else if (word == "--host") {
    chosen.on_host = true;
  } else if (word == "--queued") {
    chosen.is_queued = true;
  } else if (word == "--list") {
    chosen.flags.emplace_back("--benchmark_list_tests");
  } else if (word == "--help") {
    std::fputs(usage, stdout);
    std::exit(EXIT_SUCCESS);
  } else if (word.empty() || word[0] == '-') {
    quit("cannot read " + word + "\n" + usage);
  } else {
    /* Google Benchmark adds further parts to each name. */
    std::string regex = word.back() == '$' ? word.substr(0, word.size() - 1) + "/iter" : word;
    chosen.filter += (chosen.filter.empty() ? "" : "|") + regex;
  }
}

/* No tile divides it. */
size_t length_of(int size) { return ((size_t)1 << size) + ((((size_t)1 << size) / 1000) | 1); }

/* prim starts first, as in a user's program: CUDA would otherwise choose how to wait for both. */
setting start(options &chosen) {
  setting where{nullptr, BENCH_HAS_PEER && !chosen.on_host, chosen.repetitions};
  prim_info info;
  if (prim_context_create(&where.ctx, chosen.on_host ? PRIM_HOST : PRIM_DEFAULT_DEVICE,
                          (chosen.is_queued ? PRIM_QUEUED : 0u) | PRIM_DEVICE_POINTERS |
                              (where.has_peer ? PRIM_REQUIRE_GPU : 0)) ||
      prim_context_info(where.ctx, &info))
    quit(prim_last_error(where.ctx));
  std::string peer = "no peer";
#if BENCH_HAS_PEER
  if (where.has_peer) {
    if (peer_error error = peer_start(info.device))
      quit(std::string("CUDA cannot start: ") + error);
    peer = peer_name();
  }
#endif
  std::printf("prim on %s, beside %s\n", info.name, peer.c_str());
  benchmark::AddCustomContext("device", info.name);
  benchmark::AddCustomContext("peer", peer);
  if (chosen.sizes.empty())
    chosen.sizes = info.lanes > 1 ? std::vector{16, 20, 24, 28} : std::vector{16, 20, 24};
  return where;
}

void record(benchmark::State &state, const measurement &result, size_t n) {
  if (!result.error.empty()) {
    state.SetLabel(result.error); /* the error's own field has another name in each release */
    return state.SkipWithError(result.error.c_str());
  }
  while (state.KeepRunning())
    state.SetIterationTime(result.prim);
  state.counters["n"] = (double)n;
  state.counters["traffic"] = (double)result.traffic;
  state.counters["prim_us"] = result.prim * 1e6;
  state.counters["peer_us"] = result.peer * 1e6;
  state.counters["copy_us"] = result.copy * 1e6;
}

void register_case(const setting &where, const named_case &chosen, int size) {
  auto run = [=](benchmark::State &state) {
    record(state, measure(where, chosen.run, chosen.variant, length_of(size)), length_of(size));
  };
  benchmark::RegisterBenchmark((chosen.name + "/" + std::to_string(size)).c_str(), run)
      ->Iterations(1)
      ->UseManualTime()
      ->Unit(benchmark::kMicrosecond);
}

struct table : benchmark::BenchmarkReporter {
  bool has_failure = false;

  bool ReportContext(const Context &) override {
    std::printf("%-32s %10s %10s %10s %6s %8s\n", "case", "n", "prim us", "CUB us", "ratio",
                "of copy");
    return true;
  }

  void ReportRuns(const std::vector<Run> &runs) override {
    for (const Run &run : runs) {
      std::printf("%-32s ", run.run_name.function_name.c_str());
      has_failure |= run.counters.empty();
      if (run.counters.empty())
        std::printf("FAILED: %s\n", run.report_label.c_str());
      else
        print_times(run.counters);
      std::fflush(stdout);
    }
  }

  static void print_times(const benchmark::UserCounters &counters) {
    double prim = counters.at("prim_us"), peer = counters.at("peer_us");
    double copy = counters.at("copy_us");
    std::printf("%10.0f %10.1f ", counters.at("n").value, prim);
    if (peer > 0)
      std::printf("%10.1f %6.2f ", peer, peer / prim);
    else
      std::printf("%10s %6s ", "-", "-");
    if (copy > 0)
      std::printf("%7.0f%%\n", 100 * copy / prim);
    else
      std::printf("%8s\n", "-");
  }
};

} // namespace

void bench_add(const char *name, bench_case *run, bench_variant variant) {
  all_cases().push_back({name, run, variant});
}

void bench_add_each(const char *prefix, bench_case *run, bench_variant variant,
                    bench_distribution last) {
  for (int kind = variant.distribution; kind <= last; kind++) {
    variant.distribution = (bench_distribution)kind;
    std::string name = std::string(prefix) + "/" + bench_distribution_name(variant.distribution);
    bench_add(name.c_str(), run, variant);
  }
}

void bench_add_uneven(const char *prefix, bench_case *run, prim_type type) {
  if (type == PRIM_FLOAT || type == PRIM_DOUBLE)
    bench_add_each(prefix, run, {type, BENCH_NORMAL, 0}, BENCH_LOG_NORMAL);
  else
    bench_add_each(prefix, run, {type, BENCH_CELLS, 0}, BENCH_NEARLY_SORTED);
}

int main(int argc, char **argv) {
  options chosen;
  for (int i = 1; i < argc; i++)
    read_option(argv[i], chosen);
  std::vector<char *> flags{argv[0]};
  for (std::string &flag : chosen.flags)
    flags.push_back(flag.data());
  int n_flags = (int)flags.size();
  benchmark::Initialize(&n_flags, flags.data());

  setting where = start(chosen);
  for (const named_case &each : all_cases())
    for (int size : chosen.sizes)
      register_case(where, each, size);
  table rows;
  size_t n_run = benchmark::RunSpecifiedBenchmarks(&rows, chosen.filter);
  prim_context_destroy(where.ctx);
  return n_run && !rows.has_failure ? EXIT_SUCCESS : EXIT_FAILURE;
}
