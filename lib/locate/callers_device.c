#include "callers_device.h"

#include "gomp.h"

static bool is_on_cuda(void) { return prim_start_runtime()->gpus[0].is_nvidia; }

static int device_of(int number) { return prim_device_of((prim_gpu_id){is_on_cuda(), number}); }

/* Unless the program has code for only some of the GPUs, OpenMP numbers them as CUDA does. */
static int gpu_of(const prim_neighbours *around, const prim_llvm *llvm, int number) {
  int n_gpus = 0;
  if (around->cuda)
    around->cuda->cuDeviceGetCount(&n_gpus);
  return llvm->omp_get_num_devices() == n_gpus ? number
                                               : prim_cuda_gpu_of(around->cuda, llvm, number);
}

int prim_number_in_program(int device) {
  const prim_neighbours *around = prim_survey();
  if (!is_on_cuda())
    return device;
  for (size_t i = 0; i < around->n_llvms; i++)
    for (int number = 0; number < around->llvms[i].omp_get_num_devices(); number++)
      if (gpu_of(around, &around->llvms[i], number) == prim_start_runtime()->gpus[device].number)
        return number;
  return PRIM_NO_DEVICE;
}

static const prim_llvm *llvm_with_devices(const prim_neighbours *around) {
  for (size_t i = 0; i < around->n_llvms; i++)
    if (around->llvms[i].omp_get_num_devices() > 0)
      return &around->llvms[i];
  return NULL;
}

/* The program may have set it in either runtime, and prim may have loaded the other. */
static int default_of_openmp(const prim_neighbours *around, int preset) {
  int number = preset;
  if (around->gomp_threads)
    number = around->gomp_threads->omp_get_default_device();
  if (around->llvm_threads && number == preset)
    number = around->llvm_threads->omp_get_default_device();
  return number;
}

static prim_callers_choice by_openmp(const prim_neighbours *around, const prim_llvm *llvm,
                                     int number) {
  int count = llvm ? llvm->omp_get_num_devices() : prim_device_count();
  if (number == -1 || number == count) /* OpenMP's two names for the host */
    return (prim_callers_choice){PRIM_HOST, "", "OpenMP's default device is the host"};
  if (llvm && is_on_cuda() && number >= 0 && number < count)
    number = device_of(gpu_of(around, llvm, number));
  return (prim_callers_choice){number, "OpenMP's default ", "it is OpenMP's default device"};
}

/* A runtime that offloads leaves CUDA's current context wherever it last worked, so that counts
 * only in a program that has none. */
prim_callers_choice prim_callers_device(int preset) {
  const prim_neighbours *around = prim_survey();
  int gpu = prim_openacc_gpu(around->gomp);
  if (gpu >= 0)
    return (prim_callers_choice){device_of(gpu), "OpenACC's ", "it is OpenACC's current device"};
  const prim_llvm *llvm = llvm_with_devices(around);
  int number = default_of_openmp(around, preset);
  gpu = number || llvm || around->gomp ? -1 : prim_current_cuda_gpu(around->cuda);
  if (gpu >= 0 && is_on_cuda())
    return (prim_callers_choice){device_of(gpu), "CUDA's ", "it is CUDA's current device"};
  return by_openmp(around, llvm, number);
}
