#include "keyed.h"

#include <cub/device/device_reduce.cuh>
#include <cub/device/device_run_length_encode.cuh>

#include "cuda.cuh"

template <class Key, class T>
static peer_error sum(const void *keys, const void *values, size_t n, void *run_keys,
                      void *run_values, int *count) {
  return RUN_CUB(DeviceReduce::ReduceByKey, (const Key *)keys, (Key *)run_keys, (const T *)values,
                 (T *)run_values, count, cuda::std::plus<>{}, (int)n);
}

peer_error cub_sum_by_key(const void *keys, const void *values, prim_type type, size_t n,
                          void *run_keys, void *run_values, int *count) {
  auto instance = type == PRIM_FLOAT ? sum<uint32_t, float> : sum<uint64_t, double>;
  return instance(keys, values, n, run_keys, run_values, count);
}

peer_error cub_run_lengths(const uint32_t *keys, size_t n, uint32_t *run_keys, int *run_lengths,
                           int *count) {
  return RUN_CUB(DeviceRunLengthEncode::Encode, keys, run_keys, run_lengths, count, (int)n);
}
