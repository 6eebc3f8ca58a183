#include "reduce.h"

#include <cub/device/device_reduce.cuh>

#include "cuda.cuh"

template <class T> static peer_error sum(const void *in, size_t n, void *result) {
  return RUN_CUB(DeviceReduce::Sum, (const T *)in, (T *)result, (int)n);
}

peer_error cub_sum(const void *in, prim_type type, size_t n, void *result) {
  switch (type) {
  case PRIM_UINT32: return sum<uint32_t>(in, n, result);
  case PRIM_FLOAT: return sum<float>(in, n, result);
  case PRIM_DOUBLE: return sum<double>(in, n, result);
  default: return "no instance for this type";
  }
}

peer_error cub_argmin(const float *in, size_t n, float *least, int64_t *index) {
  return RUN_CUB(DeviceReduce::ArgMin, in, least, index, (int64_t)n);
}
