/* One call at one length, timed beside its peers. */
#ifndef PRIM_BENCHMARKS_HOST_CONTEST_H
#define PRIM_BENCHMARKS_HOST_CONTEST_H

#include <functional>
#include <map>
#include <string>
#include <vector>

#include <prim/prim.h>

#include "benchmarks/distributions.h"
#include "hits.h"

using action = std::function<void()>;

struct contest {
  prim_context *ctx;
  size_t n;
  bool runs_slow_peers; /* those that take seconds */
  bool runs_serial_sorts = true;
  std::vector<int> thread_counts;
  action prepare = [] {}; /* runs untimed before each timed run */

  std::map<std::string, double> seconds; /* by "NAME/one" and "NAME/all" */
  std::string error;

  /* Each keeps the best of a few runs: on one thread, on all, or on each in turn. */
  void time_prim(const std::function<prim_status()> &call);
  void time_serial(const std::string &peer, const action &call);
  void time_parallel(const std::string &peer, const action &call);
  void time_both(const std::string &peer, const std::function<void(int threads)> &call);

  void expect(bool is_right, const std::string &peer);

  template <class T> std::vector<T> input(bench_distribution distribution) const {
    std::vector<T> items(n);
    bench_source source{distribution, PRIM_TYPE_OF(items.data()), n, 1, 0};
#pragma omp parallel for if (n > 1 << 16)
    for (size_t i = 0; i < n; i++)
      bench_store(source, i, items.data());
    return items;
  }

  std::vector<hit> input_hits() const;
};

/* A contest that is close at the largest length is held several times there, for its medians. */
enum closeness { CLEAR, CLOSE };
void add_contest(const std::string &name, const std::function<void(contest &)> &run,
                 closeness how = CLEAR);
void add_lookups();
void add_particles();
void add_segments();
void add_selections();
void add_sorts();
void add_streams();

#endif
