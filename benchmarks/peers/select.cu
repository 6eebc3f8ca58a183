#include "select.h"

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_topk.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include "cuda.cuh"

peer_error cub_top_k(const float *keys, size_t n, size_t k, float *top_keys, uint32_t *indices) {
  namespace execution = cuda::execution;
  auto any_order = execution::require(execution::determinism::not_guaranteed,
                                      execution::output_ordering::unsorted);
  return RUN_CUB(DeviceTopK::MaxPairs, keys, top_keys, thrust::counting_iterator<uint32_t>(0),
                 indices, (int)n, (int)k, cuda::std::execution::env{any_order});
}

peer_error cub_sort_copy(const void *keys, prim_type type, size_t n, void *sorted) {
  if (type == PRIM_FLOAT)
    return RUN_CUB(DeviceRadixSort::SortKeys, (const float *)keys, (float *)sorted, (int)n);
  return RUN_CUB(DeviceRadixSort::SortKeys, (const double *)keys, (double *)sorted, (int)n);
}

static __global__ void gather(const uint32_t *in, const uint32_t *order, int n, uint32_t *out) {
  if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n)
    out[i] = in[order[i]];
}

peer_error cub_sort_queue(cub_queue *q) {
  int n = (int)q->n;
  return run_cub([&](void *scratch, size_t &bytes) {
    cub::DoubleBuffer<uint32_t> materials(q->materials[0], q->materials[1]);
    cub::DoubleBuffer<uint32_t> orders(q->orders[0], q->orders[1]);
    size_t second_bytes = bytes;
    cudaError_t error = cub::DeviceRadixSort::SortPairs(scratch, bytes, q->energy, q->sorted_energy,
                                                        q->indices, q->orders[0], n);
    if (error)
      return error;
    if (scratch)
      gather<<<(n + 255) / 256, 256>>>(q->material, q->orders[0], n, q->materials[0]);
    error = cub::DeviceRadixSort::SortPairs(scratch, second_bytes, materials, orders, n, 0,
                                            q->material_bits);
    bytes = std::max(bytes, second_bytes);
    q->order = orders.Current();
    return error;
  });
}

/* CUB takes one key, so the two are joined on their way in. */
struct join_place {
  cub_entries in;
  __host__ __device__ uint64_t operator()(int i) const {
    return (uint64_t)in.row[i] << 32 | in.column[i];
  }
};

peer_error cub_sum_entries(cub_entries in, size_t n, uint64_t *places, float *sums, int *count) {
  auto joined = thrust::make_transform_iterator(thrust::counting_iterator<int>(0), join_place{in});
  return RUN_CUB(DeviceReduce::ReduceByKey, joined, places, in.value, sums, count,
                 cuda::std::plus<>{}, (int)n);
}
