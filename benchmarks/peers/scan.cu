#include "scan.h"

#include <cub/device/device_scan.cuh>

#include "cuda.cuh"

template <class T> static peer_error scan(const void *in, size_t n, void *out) {
  return RUN_CUB(DeviceScan::InclusiveSum, (const T *)in, (T *)out, (int)n);
}

peer_error cub_inclusive_sum(const void *in, prim_type type, size_t n, void *out) {
  switch (type) {
  case PRIM_UINT32: return scan<uint32_t>(in, n, out);
  case PRIM_FLOAT: return scan<float>(in, n, out);
  case PRIM_DOUBLE: return scan<double>(in, n, out);
  default: return "no instance for this type";
  }
}
