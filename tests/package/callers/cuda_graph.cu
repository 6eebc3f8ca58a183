// A step of CUDA's kernels and prim's calls on one stream: queued, and then as a graph.
#include <cstdio>
#include <cstdlib>

#include <prim/prim.h>

constexpr unsigned N = 1 << 20, ODD = 1021, THREADS = 256, STEPS = 20, SKIPPED = 77;

struct tally {
  unsigned step, faults;
  size_t n_listed;
};

__global__ void scramble(const tally *state, unsigned *keys, unsigned char *flags) {
  unsigned i = blockIdx.x * THREADS + threadIdx.x;
  keys[i] = (i * ODD + state->step) % N; // a permutation
  flags[i] = i % (state->step + 1) == 0;
}

__global__ void count_faults(tally *state, const unsigned *keys, const unsigned *list) {
  unsigned i = blockIdx.x * THREADS + threadIdx.x, stride = state->step + 1;
  if (keys[i] != i || state->n_listed != (N + stride - 1) / stride ||
      (i < state->n_listed && list[i] != i * stride))
    atomicAdd(&state->faults, 1);
}

__global__ void end_step(tally *state) { state->step++; }

static void must(bool holds, const char *what) {
  if (!holds) {
    std::puts(what);
    std::exit(1);
  }
}

static void must(cudaError_t status) { must(status == cudaSuccess, cudaGetErrorString(status)); }
static void must(prim_status status) { must(status == PRIM_OK, prim_last_error(nullptr)); }

int main() {
  int gpus = 0;
  if (cudaGetDeviceCount(&gpus) != cudaSuccess || gpus == 0) {
    std::puts("skipped: CUDA finds no GPU");
    return SKIPPED;
  }
  unsigned *keys, *list, flagged = 0;
  unsigned char *flags;
  tally *state, last;
  cudaStream_t stream;
  must(cudaMalloc(&keys, N * sizeof *keys));
  must(cudaMalloc(&list, N * sizeof *list));
  must(cudaMalloc(&flags, N));
  must(cudaMalloc(&state, sizeof *state));
  must(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  must(cudaMemsetAsync(state, 0, sizeof *state, stream));
  must(prim_context_set_stream(nullptr, stream));

  auto step = [&] {
    scramble<<<N / THREADS, THREADS, 0, stream>>>(state, keys, flags);
    must(prim_sort(nullptr, keys, N, PRIM_ASCENDING));
    must(prim_flagged_indices(nullptr, flags, N, list, &state->n_listed));
    count_faults<<<N / THREADS, THREADS, 0, stream>>>(state, keys, list);
    must(prim_reduce(nullptr, list, 2, PRIM_MAX, &flagged));
    end_step<<<1, 1, 0, stream>>>(state);
  };
  for (unsigned i = 0; i < STEPS; i++)
    step();

  cudaGraph_t graph;
  cudaGraphExec_t ready;
  must(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  step();
  must(cudaStreamEndCapture(stream, &graph));
  must(cudaGraphInstantiate(&ready, graph, 0));
  for (unsigned i = 0; i < STEPS; i++)
    must(cudaGraphLaunch(ready, stream));
  must(prim_wait(nullptr));

  must(cudaMemcpy(&last, state, sizeof last, cudaMemcpyDeviceToHost));
  std::printf("%u steps, %u faults\n", last.step, last.faults);
  return last.step != 2 * STEPS || last.faults != 0 || flagged != 2 * STEPS;
}
