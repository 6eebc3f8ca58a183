#include "compact.h"

#include <cub/device/device_partition.cuh>
#include <cub/device/device_select.cuh>
#include <thrust/iterator/counting_iterator.h>

#include "cuda.cuh"

template <class T>
static peer_error compact(const void *in, const uint8_t *flags, size_t n, void *out, int *count) {
  return RUN_CUB(DeviceSelect::Flagged, (const T *)in, flags, (T *)out, count, (int)n);
}

peer_error cub_compact(const void *in, size_t item_size, const uint8_t *flags, size_t n, void *out,
                       int *count) {
  return (item_size == 4 ? compact<uint32_t> : compact<uint64_t>)(in, flags, n, out, count);
}

peer_error cub_flagged_indices(const uint8_t *flags, size_t n, uint32_t *out, int *count) {
  return RUN_CUB(DeviceSelect::Flagged, thrust::counting_iterator<uint32_t>(0), flags, out, count,
                 (int)n);
}

template <class T> static peer_error unique(const void *in, size_t n, void *out, int *count) {
  return RUN_CUB(DeviceSelect::Unique, (const T *)in, (T *)out, count, (int)n);
}

peer_error cub_unique(const void *in, prim_type type, size_t n, void *out, int *count) {
  return (type == PRIM_FLOAT ? unique<float> : unique<uint32_t>)(in, n, out, count);
}

struct differs_from {
  uint32_t value;
  __device__ bool operator()(uint32_t item) const { return item != value; }
};

peer_error cub_remove(const uint32_t *in, size_t n, uint32_t value, uint32_t *out, int *count) {
  return RUN_CUB(DeviceSelect::If, in, out, count, (int)n, differs_from{value});
}

peer_error cub_partition(const uint32_t *in, const uint8_t *flags, size_t n, uint32_t *out,
                         int *count) {
  return RUN_CUB(DevicePartition::Flagged, in, flags, out, count, (int)n);
}
