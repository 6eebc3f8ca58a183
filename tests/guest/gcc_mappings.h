/* The same few steps in gcc's OpenMP and in its OpenACC. */
#ifndef PRIM_TESTS_GCC_MAPPINGS_H
#define PRIM_TESTS_GCC_MAPPINGS_H

#include "scene.h"

#ifdef _OPENACC
#include <openacc.h>

static inline int count_devices(void) { return acc_get_num_devices(acc_device_nvidia); }
static inline void start_devices(void) { acc_init(acc_device_nvidia); }
static inline void use_device(int device) { acc_set_device_num(device, acc_device_nvidia); }
static inline void *address_on_device(int *items) { return acc_deviceptr(items); }

static inline void map(int *items, size_t n) {
#pragma acc enter data copyin(items[0 : n])
}

static inline void unmap(int *items, size_t n) {
#pragma acc exit data copyout(items[0 : n])
}
#else
#include <omp.h>

static inline int count_devices(void) { return omp_get_num_devices(); }
static inline void start_devices(void) {}
static inline void use_device(int device) { omp_set_default_device(device); }

static inline void *address_on_device(int *items) {
  void *address;
#pragma omp target data use_device_ptr(items)
  address = items;
  return address;
}

static inline void map(int *items, size_t n) {
#pragma omp target enter data map(to : items[0 : n])
}

static inline void unmap(int *items, size_t n) {
#pragma omp target exit data map(from : items[0 : n])
}
#endif

#endif
