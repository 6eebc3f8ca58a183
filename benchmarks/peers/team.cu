#include "team.h"

#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>

#include "cuda.cuh"

using namespace cub;
using own_items = uint32_t[ITEMS];

template <class Block> __device__ Block collective() {
  __shared__ typename Block::TempStorage storage;
  return Block(storage);
}

template <team_primitive primitive> __device__ void step(own_items &items, uint32_t *counts) {
  using scan = BlockScan<uint32_t, THREADS, BLOCK_SCAN_RAKING>;
  own_items others;
  if constexpr (primitive == REDUCE || primitive == REDUCE_COMMUTATIVE) {
    constexpr auto method =
        primitive == REDUCE ? BLOCK_REDUCE_WARP_REDUCTIONS : BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY;
    uint32_t sum = collective<BlockReduce<uint32_t, THREADS, method>>().Sum(items);
    items[0] += threadIdx.x == 0 ? sum : 0;
  } else if constexpr (primitive == SCAN) {
    collective<scan>().ExclusiveSum(items, items);
  } else if constexpr (primitive == SCAN_FLAGS) {
    for (int i = 0; i < ITEMS; i++)
      others[i] = items[i] >> 31;
    collective<scan>().ExclusiveSum(others, others);
    for (int i = 0; i < ITEMS; i++)
      items[i] += others[i];
  } else if constexpr (primitive == SORT_KEYS) {
    collective<BlockRadixSort<uint32_t, THREADS, ITEMS>>().Sort(items);
  } else if constexpr (primitive == SORT_PAIRS) {
    for (int i = 0; i < ITEMS; i++)
      others[i] = threadIdx.x * ITEMS + i;
    collective<BlockRadixSort<uint32_t, THREADS, ITEMS, uint32_t>>().Sort(items, others);
    for (int i = 0; i < ITEMS; i++)
      items[i] += others[i];
  } else {
    constexpr auto method =
        primitive == HISTOGRAM_BY_SORTING ? BLOCK_HISTO_SORT : BLOCK_HISTO_ATOMIC;
    uint8_t samples[ITEMS];
    for (int i = 0; i < ITEMS; i++)
      samples[i] = items[i] >> 24;
    collective<BlockHistogram<uint8_t, THREADS, ITEMS, BINS, method>>().Composite(samples, counts);
  }
}

template <team_primitive primitive>
__global__ __launch_bounds__(THREADS) void repeat(const uint32_t *in, uint32_t *out) {
  __shared__ uint32_t counts[BINS];
  size_t first = (size_t)blockIdx.x * TILE;
  own_items items;
  LoadDirectStriped<THREADS>(threadIdx.x, in + first, items);
  counts[threadIdx.x] = 0;
  __syncthreads();
#pragma unroll 1
  for (int round = 0; round < ROUNDS; round++) {
    for (uint32_t &item : items)
      item = stir(item);
    step<primitive>(items, counts);
    __syncthreads();
  }
  items[0] += counts[threadIdx.x];
  StoreDirectStriped<THREADS>(threadIdx.x, out + first, items);
}

__global__ __launch_bounds__(THREADS) void transfer(const uint32_t *in, uint32_t *out) {
  size_t first = (size_t)blockIdx.x * TILE;
  own_items items;
  collective<BlockLoad<uint32_t, THREADS, ITEMS, BLOCK_LOAD_WARP_TRANSPOSE>>().Load(in + first,
                                                                                    items);
  for (uint32_t &item : items)
    item += threadIdx.x;
  collective<BlockStore<uint32_t, THREADS, ITEMS, BLOCK_STORE_WARP_TRANSPOSE>>().Store(out + first,
                                                                                       items);
}

peer_error cub_blocks(team_primitive primitive, const uint32_t *in, size_t tiles, uint32_t *out) {
  static void (*const kernels[])(const uint32_t *, uint32_t *) = {transfer,
                                                                  repeat<REDUCE>,
                                                                  repeat<REDUCE_COMMUTATIVE>,
                                                                  repeat<SCAN>,
                                                                  repeat<SCAN_FLAGS>,
                                                                  repeat<HISTOGRAM_BY_ATOMICS>,
                                                                  repeat<HISTOGRAM_BY_SORTING>,
                                                                  repeat<SORT_KEYS>,
                                                                  repeat<SORT_PAIRS>};
  kernels[primitive]<<<(unsigned)tiles, THREADS>>>(in, out);
  return wait_for_cuda();
}
