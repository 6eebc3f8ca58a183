// CUDA's copies and kernels come before and after prim's, and the program never waits for them.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <prim/prim.h>

constexpr unsigned N = 1 << 20, ODD = 1021, THREADS = 256, ROUNDS = 200, SKIPPED = 77;

__global__ void scramble(unsigned *keys, unsigned *places) {
  unsigned i = blockIdx.x * THREADS + threadIdx.x;
  keys[i] = i * ODD % N; // a permutation
  places[i] = i;
}

__global__ void mark_right(const unsigned *keys, unsigned *places) {
  unsigned i = blockIdx.x * THREADS + threadIdx.x;
  places[i] = keys[i] == i && places[i] * ODD % N == i;
}

__global__ void fill_slowly(unsigned *items, unsigned value) {
  for (unsigned i = threadIdx.x; i < N; i += THREADS)
    items[i] = value;
}

static void must(bool holds, const char *what) {
  if (!holds) {
    std::puts(what);
    std::exit(1);
  }
}

static void must(cudaError_t status) { must(status == cudaSuccess, cudaGetErrorString(status)); }
static void must(prim_status status) { must(status == PRIM_OK, prim_last_error(nullptr)); }

static unsigned sum_of(const unsigned *items) {
  unsigned sum = 0;
  must(prim_reduce(nullptr, items, N, PRIM_SUM, &sum));
  return sum;
}

static void sort_between_kernels(unsigned *keys, unsigned *places) {
  scramble<<<N / THREADS, THREADS>>>(keys, places);
  must(prim_sort_pairs(nullptr, keys, places, N, PRIM_ASCENDING));
  mark_right<<<N / THREADS, THREADS>>>(keys, places);
  must(sum_of(places) == N, "some pairs are wrong");
}

static void sum_after_copies_and_kernels(unsigned *items) {
  cudaStream_t blocking;
  must(cudaStreamCreate(&blocking));
  for (unsigned round = 0; round < ROUNDS; round++) {
    std::vector<unsigned> values(N, round);
    must(cudaMemcpy(items, values.data(), N * sizeof *items, cudaMemcpyHostToDevice));
    must(sum_of(items) == round * N, "a sum came before a copy");
    fill_slowly<<<1, THREADS, 0, round % 2 ? blocking : nullptr>>>(items, round + 1);
    must(sum_of(items) == (round + 1) * N, "a sum came before a kernel");
  }
  must(cudaStreamDestroy(blocking));
}

static void use_each_kind_of_memory() {
  unsigned *plain, *pooled, *managed, before, after;
  must(cudaMalloc(&plain, N * sizeof *plain));
  must(cudaMallocAsync(&pooled, N * sizeof *pooled, nullptr));
  must(cudaMallocManaged(&managed, N * sizeof *managed));
  must(cudaGetDeviceFlags(&before));
  sort_between_kernels(plain, pooled);
  sort_between_kernels(managed, plain);
  sum_after_copies_and_kernels(plain);
  must(cudaGetDeviceFlags(&after));
  must(after == before, "the device's flags have changed");
}

int main() {
  int gpus = 0;
  if (cudaGetDeviceCount(&gpus) != cudaSuccess || gpus == 0) {
    std::puts("skipped: CUDA finds no GPU");
    return SKIPPED;
  }
  use_each_kind_of_memory();
  must(cudaDeviceReset());
  must(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  use_each_kind_of_memory();

  prim_stats stats;
  must(prim_context_stats(nullptr, &stats));
  std::printf("%d launches, %zu bytes staged\n", (int)stats.launches, (size_t)stats.bytes_staged);
  return stats.bytes_staged != 0;
}
