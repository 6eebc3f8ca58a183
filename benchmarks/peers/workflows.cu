#include "workflows.h"

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/transform.h>

#include "cuda.cuh"

static int bits_below(size_t limit) { return 64 - __builtin_clzll(limit - 1 | 1); }

static int read_count(const int *on_device) {
  int count = 0;
  cudaMemcpy(&count, on_device, sizeof count, cudaMemcpyDeviceToHost);
  return count;
}

/* Runs two steps that share CUB's scratch, and then the rest, which is Thrust's. */
template <class First, class Second, class Rest>
static peer_error run_steps(First first, Second second, Rest rest) {
  return run_cub([&](void *scratch, size_t &bytes) {
    size_t second_bytes = bytes;
    cudaError_t error = first(scratch, bytes);
    if (error || (error = second(scratch, second_bytes)))
      return error;
    bytes = std::max(bytes, second_bytes);
    if (scratch)
      rest();
    return cudaGetLastError();
  });
}

struct column_of_place {
  __device__ uint32_t operator()(uint64_t place) const { return (uint32_t)place; }
};

peer_error cub_assemble(cub_assembly *a) {
  int n = (int)a->n;
  cub::DoubleBuffer<uint64_t> places(a->places[0], a->places[1]);
  cub::DoubleBuffer<double> values(a->values[0], a->values[1]);
  auto sort = [&](void *scratch, size_t &bytes) {
    return cub::DeviceRadixSort::SortPairs(scratch, bytes, places, values, n, 0,
                                           32 + bits_below(a->n_rows));
  };
  auto sum = [&](void *scratch, size_t &bytes) {
    a->sums = values.Alternate();
    return cub::DeviceReduce::ReduceByKey(scratch, bytes, places.Current(), places.Alternate(),
                                          values.Current(), a->sums, a->device_count,
                                          cuda::std::plus<>(), n);
  };
  return run_steps(sort, sum, [&] {
    uint64_t *first = places.Alternate(), *end = first + read_count(a->device_count);
    thrust::lower_bound(thrust::cuda::par_nosync, first, end, a->row_places,
                        a->row_places + a->n_rows + 1, a->row_start);
    thrust::transform(thrust::cuda::par_nosync, first, end, a->columns, column_of_place());
  });
}
