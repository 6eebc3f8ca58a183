#include "sort.h"

#include <cub/device/device_radix_sort.cuh>

#include "cuda.cuh"

/* Reports where the result lies when it goes out of scope. */
template <class T> struct double_buffer : cub::DoubleBuffer<T> {
  cub_buffers *buffers;
  explicit double_buffer(cub_buffers *b)
      : cub::DoubleBuffer<T>((T *)b->data, (T *)b->spare), buffers(b) {}
  ~double_buffer() { buffers->sorted = this->Current(); }
};

template <class Key> static peer_error sort(cub_buffers *keys, size_t n, int key_bits) {
  double_buffer<Key> k(keys);
  return RUN_CUB(DeviceRadixSort::SortKeys, k, (int)n, 0, key_bits);
}

template <class Key>
static peer_error sort_pairs(cub_buffers *keys, cub_buffers *values, size_t n, int key_bits) {
  double_buffer<Key> k(keys);
  double_buffer<uint32_t> v(values);
  return RUN_CUB(DeviceRadixSort::SortPairs, k, v, (int)n, 0, key_bits);
}

template <class Key>
static peer_error argsort(const void *keys, const uint32_t *indices, size_t n, int key_bits,
                          void *sorted_keys, uint32_t *order) {
  return RUN_CUB(DeviceRadixSort::SortPairs, (const Key *)keys, (Key *)sorted_keys, indices, order,
                 (int)n, 0, key_bits);
}

peer_error cub_sort(cub_buffers *keys, prim_type type, size_t n, int key_bits) {
  switch (type) {
  case PRIM_UINT32: return sort<uint32_t>(keys, n, key_bits);
  case PRIM_UINT64: return sort<uint64_t>(keys, n, key_bits);
  case PRIM_FLOAT: return sort<float>(keys, n, key_bits);
  case PRIM_DOUBLE: return sort<double>(keys, n, key_bits);
  default: return "no instance for this type";
  }
}

peer_error cub_sort_pairs(cub_buffers *keys, prim_type type, cub_buffers *values, size_t n,
                          int key_bits) {
  switch (type) {
  case PRIM_UINT32: return sort_pairs<uint32_t>(keys, values, n, key_bits);
  case PRIM_FLOAT: return sort_pairs<float>(keys, values, n, key_bits);
  case PRIM_UINT64: return sort_pairs<uint64_t>(keys, values, n, key_bits);
  case PRIM_DOUBLE: return sort_pairs<double>(keys, values, n, key_bits);
  default: return "no instance for this type";
  }
}

peer_error cub_argsort(const void *keys, prim_type type, const uint32_t *indices, size_t n,
                       int key_bits, void *sorted_keys, uint32_t *order) {
  switch (type) {
  case PRIM_UINT32: return argsort<uint32_t>(keys, indices, n, key_bits, sorted_keys, order);
  case PRIM_FLOAT: return argsort<float>(keys, indices, n, key_bits, sorted_keys, order);
  default: return "no instance for this type";
  }
}
