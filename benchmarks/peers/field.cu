#include "field.h"

#include <cub/device/device_reduce.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/zip_iterator.h>

#include "cuda.cuh"

struct multiply {
  template <class Pair> __device__ double operator()(Pair pair) const {
    return cuda::std::get<0>(pair) * cuda::std::get<1>(pair);
  }
};

peer_error cub_dot(const double *x, const double *y, size_t n, double *result) {
  return RUN_CUB(DeviceReduce::TransformReduce, thrust::make_zip_iterator(x, y), result, (int)n,
                 cuda::std::plus<>{}, multiply{}, 0.0);
}

struct extremes_and_sum {
  double min, max, sum;
};

struct join {
  __device__ extremes_and_sum operator()(extremes_and_sum a, extremes_and_sum b) const {
    return {fmin(a.min, b.min), fmax(a.max, b.max), a.sum + b.sum};
  }
};

/* As in a model, the extents are known only at run time. */
struct read_interior {
  const double *first;
  unsigned width, pitch;
  __device__ extremes_and_sum operator()(unsigned i) const {
    unsigned row = i / width;
    double x = first[(row / width * pitch + row % width) * pitch + i % width];
    return {x, x, x};
  }
};

peer_error cub_summarize_interior(const double *first, int width, int pitch, size_t layers,
                                  double *results) {
  read_interior read = {first, (unsigned)width, (unsigned)pitch};
  extremes_and_sum none = {INFINITY, -INFINITY, 0};
  return RUN_CUB(DeviceReduce::TransformReduce, thrust::counting_iterator<unsigned>(0),
                 (extremes_and_sum *)results, width * width * (int)layers, join{}, read, none);
}
