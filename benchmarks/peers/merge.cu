#include "merge.h"

#include <cub/block/block_load.cuh>
#include <cub/block/block_merge_sort.cuh>
#include <cub/block/block_store.cuh>
#include <cub/device/device_merge.cuh>
#include <cub/device/device_merge_sort.cuh>

#include "cuda.cuh"

struct is_less {
  __device__ bool operator()(uint32_t a, uint32_t b) const { return a < b; }
  __device__ bool operator()(float a, float b) const { return a < b; }
  __device__ bool operator()(hit a, hit b) const { return a.depth < b.depth; }
};

peer_error cub_merge(const uint32_t *a, size_t n_a, const uint32_t *b, size_t n_b, uint32_t *out) {
  return RUN_CUB(DeviceMerge::MergeKeys, a, (int)n_a, b, (int)n_b, out, is_less());
}

peer_error cub_merge_sort(uint32_t *keys, size_t n) {
  return RUN_CUB(DeviceMergeSort::StableSortKeys, keys, (int)n, is_less());
}

peer_error cub_merge_sort_floats(float *keys, size_t n) {
  return RUN_CUB(DeviceMergeSort::StableSortKeys, keys, (int)n, is_less());
}

peer_error cub_merge_sort_pairs(uint32_t *keys, uint32_t *values, size_t n) {
  return RUN_CUB(DeviceMergeSort::StableSortPairs, keys, values, (int)n, is_less());
}

peer_error cub_merge_sort_hits(hit *hits, size_t n) {
  return RUN_CUB(DeviceMergeSort::StableSortKeys, hits, (int)n, is_less());
}

template <bool has_values>
static __global__ __launch_bounds__(SORT_THREADS) void sort_tile(uint32_t *keys, uint32_t *values) {
  using value = std::conditional_t<has_values, uint32_t, cub::NullType>;
  using sort = cub::BlockMergeSort<uint32_t, SORT_THREADS, SORT_ITEMS, value>;
  __shared__ typename sort::TempStorage storage;
  size_t first = (size_t)blockIdx.x * SORT_TILE;
  uint32_t own_keys[SORT_ITEMS], own_values[SORT_ITEMS];
  cub::LoadDirectStriped<SORT_THREADS>(threadIdx.x, keys + first, own_keys);
  if constexpr (has_values) {
    cub::LoadDirectStriped<SORT_THREADS>(threadIdx.x, values + first, own_values);
    sort(storage).StableSort(own_keys, own_values, is_less());
    cub::StoreDirectStriped<SORT_THREADS>(threadIdx.x, values + first, own_values);
  } else {
    sort(storage).StableSort(own_keys, is_less());
  }
  cub::StoreDirectStriped<SORT_THREADS>(threadIdx.x, keys + first, own_keys);
}

peer_error cub_merge_sort_tiles(uint32_t *keys, uint32_t *values, size_t tiles) {
  auto kernel = values ? sort_tile<true> : sort_tile<false>;
  if (tiles > 0)
    kernel<<<(unsigned)tiles, SORT_THREADS>>>(keys, values);
  return wait_for_cuda();
}
