// CUDA starts first, and its kernels come before and after prim's on memory from cudaMalloc.
#include <cstdio>
#include <cstdlib>

#include <prim/prim.h>

constexpr unsigned N = 1 << 20, ODD = 1021, THREADS = 256, SKIPPED = 77;

__global__ void scramble(unsigned *keys, unsigned *places) {
  unsigned i = blockIdx.x * THREADS + threadIdx.x;
  keys[i] = i * ODD % N; // a permutation
  places[i] = i;
}

__global__ void mark_right(const unsigned *keys, unsigned *places) {
  unsigned i = blockIdx.x * THREADS + threadIdx.x;
  places[i] = keys[i] == i && places[i] * ODD % N == i;
}

static void must(cudaError_t status) {
  if (status != cudaSuccess) {
    std::puts(cudaGetErrorString(status));
    std::exit(1);
  }
}

static void must(prim_context *ctx, prim_status status) {
  if (status != PRIM_OK) {
    std::puts(prim_last_error(ctx));
    std::exit(1);
  }
}

int main() {
  int gpus = 0;
  if (cudaGetDeviceCount(&gpus) != cudaSuccess || gpus == 0) {
    std::puts("skipped: CUDA finds no GPU");
    return SKIPPED;
  }
  unsigned *keys, *places, n_right = 0;
  must(cudaMalloc(&keys, N * sizeof *keys));
  must(cudaMalloc(&places, N * sizeof *places));
  scramble<<<N / THREADS, THREADS>>>(keys, places);
  must(cudaDeviceSynchronize());

  prim_context *ctx;
  prim_status status = prim_context_create(&ctx, 0, PRIM_DEVICE_POINTERS | PRIM_REQUIRE_GPU);
  must(ctx, status);
  must(ctx, prim_sort_pairs(ctx, keys, places, N, PRIM_ASCENDING));
  mark_right<<<N / THREADS, THREADS>>>(keys, places);
  must(cudaDeviceSynchronize());
  must(ctx, prim_reduce(ctx, places, N, PRIM_SUM, &n_right));
  prim_context_destroy(ctx);

  must(cudaFree(keys));
  must(cudaFree(places));
  std::printf("%u of %u pairs are right\n", n_right, N);
  return n_right == N ? 0 : 1;
}
