#include "segmented_fold.h"

#include <cub/device/device_segmented_reduce.cuh>

#include "cuda.cuh"

peer_error cub_segmented_reduce(const uint32_t *in, const int *offsets, size_t n_segments,
                                prim_op op, uint32_t *out) {
  if (op == PRIM_MAX)
    return RUN_CUB(DeviceSegmentedReduce::Max, in, out, n_segments, offsets, offsets + 1);
  return RUN_CUB(DeviceSegmentedReduce::Sum, in, out, n_segments, offsets, offsets + 1);
}
