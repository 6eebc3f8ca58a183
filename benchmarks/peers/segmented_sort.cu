#include "segmented_sort.h"

#include <cub/device/device_segmented_sort.cuh>

#include "cuda.cuh"

peer_error cub_segmented_sort(cub_buffers *keys, size_t n, const int32_t *offsets,
                              size_t n_segments) {
  cub::DoubleBuffer<uint32_t> buffers((uint32_t *)keys->data, (uint32_t *)keys->spare);
  peer_error error = RUN_CUB(DeviceSegmentedSort::StableSortKeys, buffers, (int)n, (int)n_segments,
                             offsets, offsets + 1);
  keys->sorted = buffers.Current();
  return error;
}
