#include <cub/version.cuh>
#include <string>

#include "benchmarks/peers/cuda.cuh"

cub_scratch shared_scratch;

peer_error wait_for_cuda(cudaError_t launch) {
  cudaError_t error = launch ? launch : cudaStreamSynchronize(nullptr);
  return error ? cudaGetErrorString(error) : nullptr;
}

const char *peer_name() {
  static std::string name =
      "CUB " + std::to_string(CUB_MAJOR_VERSION) + "." + std::to_string(CUB_MINOR_VERSION);
  return name.c_str();
}

/* libomptarget has made the context sleep in its waits, which would add that to every peer's time.
 */
peer_error peer_start(int device) {
  cudaError_t error = cudaSetDevice(device);
  return wait_for_cuda(error ? error : cudaSetDeviceFlags(cudaDeviceScheduleSpin));
}

peer_error peer_copy(const void *from, size_t bytes, void *to) {
  return wait_for_cuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice));
}

void peer_release_scratch() {
  cudaFree(shared_scratch.memory);
  shared_scratch = {};
}
