/* How a peer calls CUB. */
#ifndef PRIM_BENCHMARKS_PEERS_CUDA_CUH
#define PRIM_BENCHMARKS_PEERS_CUDA_CUH

#include <cuda_runtime.h>

#include "benchmarks/harness/peer.h"

struct cub_scratch {
  void *memory;
  size_t bytes;
  bool is_ready;
};
extern cub_scratch shared_scratch;

/* Waits for what was launched. */
peer_error wait_for_cuda(cudaError_t launch = cudaGetLastError());

/* Runs call(scratch, bytes) and waits. Only a case's first, untimed run asks for the size. */
template <class Call> peer_error run_cub(Call call) {
  cub_scratch &scratch = shared_scratch;
  if (!scratch.is_ready) {
    cudaError_t error = call(nullptr, scratch.bytes);
    if (error || (error = cudaMalloc(&scratch.memory, scratch.bytes + 1)))
      return cudaGetErrorString(error);
    scratch.is_ready = true;
  }
  return wait_for_cuda(call(scratch.memory, scratch.bytes));
}

/* RUN_CUB(DeviceScan::InclusiveSum, in, out, n) */
#define RUN_CUB(function, ...)                                                                     \
  run_cub([&](void *scratch, size_t &bytes) { return cub::function(scratch, bytes, __VA_ARGS__); })

#endif
