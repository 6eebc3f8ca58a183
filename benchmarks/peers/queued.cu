#include "queued.h"

#include <cub/device/device_scan.cuh>
#include <cub/device/device_select.cuh>
#include <thrust/iterator/counting_iterator.h>

#include "cuda.cuh"

template <class Call> static peer_error queue_and_wait(int calls, Call call) {
  static cudaStream_t stream;
  return run_cub([&](void *scratch, size_t &bytes) {
    cudaError_t error = stream ? cudaSuccess : cudaStreamCreate(&stream);
    for (int i = 0; i < calls && !error; i++)
      error = call(scratch, bytes, stream, i);
    return error;
  });
}

peer_error cub_queued_scans(int calls, const uint32_t *in, size_t n, uint32_t *out) {
  return queue_and_wait(calls, [&](void *scratch, size_t &bytes, cudaStream_t stream, int) {
    return cub::DeviceScan::ExclusiveSum(scratch, bytes, in, out, (int)n, stream);
  });
}

peer_error cub_queued_lists(int calls, const uint8_t *flags, size_t n, uint32_t *list,
                            uint64_t *count) {
  return queue_and_wait(calls, [&](void *scratch, size_t &bytes, cudaStream_t stream, int) {
    return cub::DeviceSelect::Flagged(scratch, bytes, thrust::counting_iterator<uint32_t>(0), flags,
                                      list, count, (int)n, stream);
  });
}

peer_error cub_column_lists(int calls, const uint8_t *flags, size_t n_rows, uint32_t *lists,
                            uint64_t *counts) {
  return queue_and_wait(calls, [&](void *scratch, size_t &bytes, cudaStream_t stream, int column) {
    return cub::DeviceSelect::Flagged(scratch, bytes, thrust::counting_iterator<uint32_t>(0),
                                      flags + column * n_rows, lists + column * n_rows,
                                      counts + column, (int)n_rows, stream);
  });
}
