#include "cuda_code.h"

#include <pthread.h>
#include <stdlib.h>

#include "regions.h"

/* The list only grows, so it is read without a lock. A context frees its own modules. */
typedef struct loaded_code {
  struct loaded_code *next;
  uint64_t context_id;
  void *kernels[];
} loaded_code;

static loaded_code *loaded;
static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;

static int load(const prim_cuda *cuda, unsigned capability, void **functions) {
  size_t n_kernels;
  const prim_kernel_name *kernels = prim_list_kernels(&n_kernels);
  void *modules[PRIM_MOST_UNITS] = {0};
  int error = 0;
  for (size_t i = 0; i < n_kernels && !error; i++) {
    size_t unit = kernels[i].unit;
    void *module = modules[unit];
    if (!module)
      error = cuda->cuModuleLoadData(&module, prim_cuda_image_of(unit, capability));
    if (!error)
      error = cuda->cuModuleGetFunction(&functions[i], modules[unit] = module, kernels[i].name);
  }
  for (size_t unit = 0; error && unit < PRIM_MOST_UNITS; unit++)
    if (modules[unit])
      cuda->cuModuleUnload(modules[unit]);
  return error;
}

static loaded_code *find(uint64_t context_id) {
  loaded_code *code = __atomic_load_n(&loaded, __ATOMIC_ACQUIRE);
  while (code && code->context_id != context_id)
    code = code->next;
  return code;
}

static int add(const prim_cuda *cuda, uint64_t context_id, unsigned capability) {
  size_t n_kernels;
  prim_list_kernels(&n_kernels);
  loaded_code *code = malloc(sizeof *code + n_kernels * sizeof(void *));
  int error = code ? load(cuda, capability, code->kernels) : PRIM_CUDA_OUT_OF_MEMORY;
  if (error) {
    free(code);
    return error;
  }
  code->next = loaded;
  code->context_id = context_id;
  __atomic_store_n(&loaded, code, __ATOMIC_RELEASE);
  return 0;
}

int prim_load_kernels(const prim_cuda *cuda, void *context, unsigned capability,
                      void *const **kernels) {
  uint64_t id;
  int error = cuda->cuCtxGetId(context, &id);
  if (!error && !find(id)) {
    pthread_mutex_lock(&loading);
    error = find(id) ? 0 : add(cuda, id, capability);
    pthread_mutex_unlock(&loading);
  }
  if (!error)
    *kernels = find(id)->kernels;
  return error;
}

/* That of this region, or else any from this image. */
static const prim_loaded_kernel *find_loaded(prim_program_code *code, uint64_t context_id,
                                             const void *id_or_image) {
  const prim_loaded_kernel *kernel = __atomic_load_n(&code->loaded, __ATOMIC_ACQUIRE);
  while (kernel && !(kernel->context_id == context_id &&
                     (kernel->id == id_or_image || kernel->image == id_or_image)))
    kernel = kernel->next;
  return kernel;
}

static int load_function(const prim_cuda *cuda, prim_program_code *code, prim_program_kernel found,
                         prim_loaded_kernel *kernel) {
  const prim_loaded_kernel *sibling = find_loaded(code, kernel->context_id, found.image);
  kernel->image = found.image;
  kernel->module = sibling ? sibling->module : NULL;
  int error = sibling ? 0 : cuda->cuModuleLoadData(&kernel->module, found.image);
  return error ? error : cuda->cuModuleGetFunction(&kernel->function, kernel->module, found.name);
}

static int add_kernel(const prim_cuda *cuda, uint64_t context_id, unsigned capability,
                      prim_program_code *code, const void *id) {
  prim_program_kernel found = prim_find_program_kernel(code, id, capability);
  prim_loaded_kernel *kernel = malloc(sizeof *kernel);
  if (!kernel)
    return PRIM_CUDA_OUT_OF_MEMORY;
  *kernel = (prim_loaded_kernel){code->loaded, context_id, id, .why_not = found.why_not};
  int error = found.why_not ? 0 : load_function(cuda, code, found, kernel);
  if (error)
    free(kernel);
  else
    __atomic_store_n(&code->loaded, kernel, __ATOMIC_RELEASE);
  return error;
}

int prim_load_program_kernel(const prim_cuda *cuda, void *context, unsigned capability,
                             prim_program_code *code, const void *id,
                             const prim_loaded_kernel **kernel) {
  uint64_t context_id;
  int error = cuda->cuCtxGetId(context, &context_id);
  *kernel = error ? NULL : find_loaded(code, context_id, id);
  if (error || *kernel)
    return error;
  pthread_mutex_lock(&loading);
  error = add_kernel(cuda, context_id, capability, code, id);
  pthread_mutex_unlock(&loading);
  *kernel = find_loaded(code, context_id, id);
  return error;
}
