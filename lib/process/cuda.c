#include "cuda.h"

bool prim_find_cuda_questions(void *library, prim_cuda *table) {
  return PRIM_FIND_SYMBOLS(PRIM_CUDA_QUESTIONS);
}

bool prim_find_cuda_work(void *library, prim_cuda *table) {
  return PRIM_FIND_SYMBOLS(PRIM_CUDA_WORK);
}

/* A container often has only the versioned name, and a toolkit's stub may have the other. */
const char *prim_why_libomptarget_lacks_cuda(void) {
  void *driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
  return driver && dlopen("libcuda.so", RTLD_LAZY | RTLD_NOLOAD) != driver
             ? "libomptarget opens the NVIDIA driver as libcuda.so, and here it is only "
               "libcuda.so.1: put a link of that name on the library path"
             : NULL;
}

/* The plural call needs no current context, and succeeds on memory that CUDA does not know. */
prim_cuda_memory prim_cuda_memory_at(const prim_cuda *cuda, const void *byte) {
  enum { CONTEXT = 1, KIND = 2, IS_MANAGED = 8, GPU = 9, START = 11, BYTES = 12 };
  static const int names[] = {KIND, IS_MANAGED, GPU, CONTEXT, START, BYTES};
  prim_cuda_memory found = {0};
  void *values[] = {&found.kind,          &found.is_managed, &found.gpu, (void *)&found.context,
                    (void *)&found.start, &found.bytes};
  if (cuda && cuda->cuPointerGetAttributes(sizeof names / sizeof *names, names, values, byte) != 0)
    found.kind = PRIM_CUDA_UNKNOWN;
  return found;
}

void *prim_current_cuda_context(const prim_cuda *cuda) {
  void *context;
  return cuda && cuda->cuCtxGetCurrent(&context) == 0 ? context : NULL;
}

void prim_switch_cuda_context(const prim_cuda *cuda, void *context) {
  if (prim_current_cuda_context(cuda) != context)
    cuda->cuCtxSetCurrent(context);
}

int prim_current_cuda_gpu(const prim_cuda *cuda) {
  int gpu;
  return prim_current_cuda_context(cuda) && cuda->cuCtxGetDevice(&gpu) == 0 ? gpu : -1;
}

int prim_finish_default_stream(const prim_cuda *cuda, void *context) {
  void *before = prim_current_cuda_context(cuda);
  prim_switch_cuda_context(cuda, context);
  int error = cuda->cuStreamSynchronize(NULL);
  prim_switch_cuda_context(cuda, before);
  return error;
}
