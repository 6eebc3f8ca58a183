/* One case at one length: what main.cpp asks of measurement.cpp. */
#ifndef PRIM_BENCHMARKS_HARNESS_MEASUREMENT_H
#define PRIM_BENCHMARKS_HARNESS_MEASUREMENT_H

#include <string>

#include "bench.h"

struct setting {
  prim_context *ctx;
  bool has_peer;
  int repetitions; /* 0 for fewer as lengths grow */
};

/* Medians, in seconds, or 0 for what did not run. The copy has the case's traffic. */
struct measurement {
  double prim, peer, copy;
  size_t traffic;
  std::string error;
};

measurement measure(const setting &where, bench_case *run, bench_variant variant, size_t n);

#endif
