#include "permute.h"

#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/gather.h>
#include <thrust/scatter.h>

#include "cuda.cuh"

peer_error thrust_gather(const uint32_t *in, const uint32_t *indices, size_t n, uint32_t *out) {
  thrust::gather(thrust::cuda::par_nosync, indices, indices + n, in, out);
  return wait_for_cuda();
}

peer_error thrust_gather_each(uint32_t *const *in, size_t n_arrays, const uint32_t *indices,
                              size_t n, uint32_t *const *out) {
  for (size_t i = 0; i < n_arrays; i++)
    thrust::gather(thrust::cuda::par_nosync, indices, indices + n, (const uint32_t *)in[i], out[i]);
  return wait_for_cuda();
}

peer_error thrust_scatter(const uint32_t *in, const uint32_t *indices, size_t n, uint32_t *out) {
  thrust::scatter(thrust::cuda::par_nosync, in, in + n, indices, out);
  return wait_for_cuda();
}

peer_error thrust_lower_bound(const uint32_t *keys, size_t n, const uint32_t *values,
                              size_t n_values, uint32_t *indices) {
  thrust::lower_bound(thrust::cuda::par_nosync, keys, keys + n, values, values + n_values, indices);
  return wait_for_cuda();
}
