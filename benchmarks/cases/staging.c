/* Copies of pageable memory, as staged calls make them. The peer here is omp_target_memcpy. */
#include <omp.h>
#include <stdlib.h>

#include "benchmarks/harness/bench.h"

static const char *plain_copy(void *to, const void *from, size_t bytes, int to_device,
                              int from_device) {
#if BENCH_HAS_PEER
  if (omp_target_memcpy(to, from, bytes, 0, 0, to_device, from_device) == 0)
    return NULL;
#endif
  return "omp_target_memcpy failed";
}

static void copy_pageable(bench *b) {
  size_t bytes = b->n * sizeof(uint32_t);
  void *input = bench_input(b, b->n, PRIM_UINT32, BENCH_UNIFORM);
  void *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes), *host = malloc(bytes);
  prim_info info;
  bench_check_status(b, prim_context_info(b->ctx, &info));
  bench_fail(b, host ? NULL : "out of host memory");
  bench_download(b, input, bytes, host);
  b->traffic = 2 * bytes;
  if (b->variant.parameter) {
    TIME_PRIM(b, prim_copy_to_device(b->ctx, host, bytes, ours));
    TIME_PEER(b, plain_copy(theirs, host, bytes, info.device, omp_get_initial_device()));
  } else {
    TIME_PEER(b, plain_copy(host, input, bytes, omp_get_initial_device(), info.device));
    theirs = bench_upload(b, host, bytes);
    TIME_PRIM(b, prim_copy_to_host(b->ctx, input, bytes, host));
    ours = bench_upload(b, host, bytes);
  }
  bench_compare(b, ours, theirs, bytes);
  free(host);
}

BENCH_FAMILY {
  BENCH_ADD("staging/to_device", copy_pageable, .parameter = true);
  BENCH_ADD("staging/to_host", copy_pageable, .parameter = false);
}
