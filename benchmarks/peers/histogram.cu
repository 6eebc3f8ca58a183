#include "histogram.h"

#include <cub/device/device_histogram.cuh>

#include "cuda.cuh"

template <class T, class Level>
static peer_error count(const void *in, size_t n, Level hi, size_t n_bins, uint32_t *counts) {
  return RUN_CUB(DeviceHistogram::HistogramEven, (const T *)in, counts, (int)n_bins + 1, Level{0},
                 hi, (int)n);
}

peer_error cub_histogram(const void *in, prim_type type, size_t n, int hi, size_t n_bins,
                         uint32_t *counts) {
  switch (type) {
  case PRIM_UINT8: return count<uint8_t>(in, n, hi, n_bins, counts);
  case PRIM_INT32: return count<int32_t>(in, n, hi, n_bins, counts);
  case PRIM_FLOAT: return count<float>(in, n, (float)hi, n_bins, counts);
  case PRIM_DOUBLE: return count<double>(in, n, (double)hi, n_bins, counts);
  default: return "no instance for this type";
  }
}

peer_error cub_histogram_edges(const float *in, size_t n, const float *edges, size_t n_bins,
                               uint32_t *counts) {
  return RUN_CUB(DeviceHistogram::HistogramRange, in, counts, (int)n_bins + 1, edges, (int)n);
}
