/* What prim asks of OpenMP's runtimes: LLVM's libomp and libomptarget, and GCC's libgomp. They
 * export the same names, so each function is taken from its own library's handle. */
#ifndef PRIM_LIB_PROCESS_OPENMP_H
#define PRIM_LIB_PROCESS_OPENMP_H

#include <stdint.h>

#include "symbols.h"

/* Either runtime's threads. */
#define PRIM_THREAD_FUNCTIONS(X)                                                                   \
  X(void, GOMP_parallel, (void (*body)(void *), void *argument, unsigned threads, unsigned flags)) \
  X(int, omp_get_thread_num, (void))                                                               \
  X(int, omp_get_num_threads, (void))                                                              \
  X(int, omp_get_max_threads, (void))                                                              \
  X(int, omp_in_parallel, (void))                                                                  \
  X(int, omp_get_default_device, (void))

typedef struct {
  PRIM_THREAD_FUNCTIONS(PRIM_SYMBOL_MEMBER)
} prim_thread_pool;

/* Either runtime's devices. The host's number is their count. */
#define PRIM_DEVICE_FUNCTIONS(X)                                                                   \
  X(int, omp_get_num_devices, (void))                                                              \
  X(int, omp_get_default_device, (void))                                                           \
  X(int, omp_target_associate_ptr,                                                                 \
    (const void *host, const void *address, size_t bytes, size_t offset, int device))              \
  X(int, omp_target_disassociate_ptr, (const void *host, int device))

#define PRIM_LLVM_DATA_PARAMETERS                                                                  \
  (void *where, int64_t device, int32_t n, void **bases, void **starts, int64_t *sizes,            \
   int64_t *types, void **names, void **mappers)

#define PRIM_LLVM_FUNCTIONS(X)                                                                     \
  PRIM_DEVICE_FUNCTIONS(X)                                                                         \
  X(void *, omp_get_mapped_ptr, (const void *byte, int device))                                    \
  X(void *, omp_target_alloc, (size_t bytes, int device))                                          \
  X(void, omp_target_free, (void *memory, int device))                                             \
  X(void, __tgt_target_data_begin_mapper, PRIM_LLVM_DATA_PARAMETERS)                               \
  X(void, __tgt_target_data_end_mapper, PRIM_LLVM_DATA_PARAMETERS)

// NOLINTBEGIN(*-reserved-identifier): the runtime's names
typedef struct {
  PRIM_LLVM_FUNCTIONS(PRIM_SYMBOL_MEMBER)
  void *library;
} prim_llvm;
// NOLINTEND(*-reserved-identifier)

#define PRIM_GOMP_FUNCTIONS(X)                                                                     \
  PRIM_DEVICE_FUNCTIONS(X)                                                                         \
  X(int, omp_target_is_present, (const void *byte, int device))                                    \
  X(void, GOMP_target_data_ext,                                                                    \
    (int device, size_t n, void **addresses, size_t *sizes, unsigned short *kinds))                \
  X(void, GOMP_target_end_data, (void))                                                            \
  X(void *, GOMP_PLUGIN_acc_thread, (void))                                                        \
  X(void *, acc_get_current_cuda_context, (void))                                                  \
  X(int, acc_get_device_type, (void))                                                              \
  X(int, acc_get_device_num, (int type))

typedef struct {
  PRIM_GOMP_FUNCTIONS(PRIM_SYMBOL_MEMBER)
  bool serves_openacc; /* some part of the program is written in it */
  bool serves_openmp;  /* some part has OpenMP's target directives */

  /* From the plugin for NVIDIA, or NULL if that is not loaded. */
  const void *(*nvidia_property)(int gpu, int name);
} prim_gomp;

bool prim_find_threads(void *library, prim_thread_pool *table);
bool prim_find_llvm(void *library, prim_llvm *table);
bool prim_find_gomp(void *library, void *nvidia_plugin, prim_gomp *table);

#endif
