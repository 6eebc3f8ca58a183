#include "workflows.h"

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_select.cuh>
#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/gather.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/zip_iterator.h>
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

static auto zip(uint32_t *const *a) {
  return thrust::make_zip_iterator(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
}

peer_error cub_regroup(const cub_particles *p) {
  int n = (int)p->n;
  uint32_t *cells = p->arrays[CUB_CELL];
  auto drop = [&](void *scratch, size_t &bytes) {
    return cub::DeviceSelect::Flagged(scratch, bytes, zip(p->arrays), p->is_inside, zip(p->spares),
                                      p->device_count, n);
  };
  auto sort = [&](void *scratch, size_t &bytes) {
    n = scratch ? read_count(p->device_count) : n;
    return cub::DeviceRadixSort::SortPairs(scratch, bytes, p->spares[CUB_CELL], cells, p->indices,
                                           p->order, n, 0, bits_below(p->n_cells));
  };
  return run_steps(drop, sort, [&] {
    for (int i = 0; i < CUB_CELL; i++)
      thrust::gather(thrust::cuda::par_nosync, p->order, p->order + n, p->spares[i], p->arrays[i]);
    thrust::counting_iterator<uint32_t> first_cell(0);
    thrust::lower_bound(thrust::cuda::par_nosync, cells, cells + n, first_cell,
                        first_cell + p->n_cells + 1, p->cell_start);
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
