#include "particles.h"

#include <cub/device/device_radix_sort.cuh>

#include "cuda.cuh"

enum { THREADS = 256 };

/* One thread writes the offsets of a whole stretch of empty cells. Where those are many, that
 * flatters prim: read its times there, not the ratios. */
__global__ static void move_particles(regrouping job) {
  uint32_t i = blockIdx.x * THREADS + threadIdx.x;
  if (i > job.n)
    return;
  uint32_t last = i < job.n ? job.sorted_cells[i] : job.n_cells;
  for (uint32_t cell = i ? job.sorted_cells[i - 1] + 1 : 0; cell <= last; cell++)
    job.offsets[cell] = i;
  if (i == job.n)
    return;
  double values[BENCH_PARTICLE_ARRAYS];
  for (int a = 0; a < BENCH_PARTICLE_ARRAYS; a++)
    values[a] = job.in[a][job.order[i]];
  for (int a = 0; a < BENCH_PARTICLE_ARRAYS; a++)
    job.out[a][i] = values[a];
}

peer_error cub_sort_and_move(const regrouping *job) {
  int bits = 32 - __builtin_clz(job->n_cells);
  return run_cub([&](void *scratch, size_t &bytes) {
    cudaError_t error = cub::DeviceRadixSort::SortPairs(
        scratch, bytes, job->cells, job->sorted_cells, job->numbers, job->order, job->n, 0, bits);
    if (error || !scratch)
      return error;
    move_particles<<<job->n / THREADS + 1, THREADS>>>(*job);
    return cudaGetLastError();
  });
}

__global__ static void add_atomically(const double *values, const uint32_t *cells, size_t n,
                                      double *grid) {
  size_t i = size_t(blockIdx.x) * THREADS + threadIdx.x;
  if (i < n)
    atomicAdd(grid + cells[i], values[i]);
}

peer_error atomic_deposit(const double *values, const uint32_t *cells, size_t n, double *grid) {
  add_atomically<<<unsigned(n / THREADS + 1), THREADS>>>(values, cells, n, grid);
  return wait_for_cuda();
}
