#include "neighbours.h"

#include <link.h>
#include <stdlib.h>

#include "forks.h"
#include "versions.h"

/* Each thread keeps its own, so that no lock is held while the loader is asked. */
static _Thread_local struct {
  unsigned long long loads; /* the loader's count */
  prim_neighbours found;
  prim_cuda cuda;
  prim_hsa hsa;
  prim_hip hip;
  prim_thread_pool gomp_threads, llvm_threads;
  prim_gomp gomp;
  prim_llvm llvms[PRIM_MOST_LLVMS];
} latest;

typedef enum { CUDA, HSA, HIP, NVIDIA_PLUGIN, AMD_PLUGIN, GOMP, LIBOMP, LIBOMPTARGET } library_kind;

/* How their files' names start. */
static const struct {
  const char *start;
  library_kind kind;
} known_names[] = {{"libcuda.so", CUDA},
                   {"libhsa-runtime64.so", HSA},
                   {"libamdhip64.so", HIP},
                   {"libgomp-plugin-nvptx.", NVIDIA_PLUGIN},
                   {"libgomp-plugin-gcn.", AMD_PLUGIN},
                   {"libgomp.so", GOMP},
                   {"libomp.so", LIBOMP},
                   {"libiomp5.so", LIBOMP},
                   {"libomptarget.so", LIBOMPTARGET}};

/* Paths are copied, since a library cannot be opened while the loader lists them. */
typedef struct {
  char *paths[LIBOMPTARGET + PRIM_MOST_LLVMS];
  bool has_openacc, has_openmp, lacks_a_path;
} library_list;

static void note_path(library_list *list, library_kind kind, const char *path) {
  size_t end = kind == LIBOMPTARGET ? sizeof list->paths / sizeof *list->paths : kind + 1;
  for (size_t slot = kind; slot < end; slot++)
    if (!list->paths[slot]) {
      list->paths[slot] = strdup(path);
      list->lacks_a_path |= !list->paths[slot];
      return;
    }
}

static int note_library(struct dl_phdr_info *library, size_t size, void *work) {
  library_list *list = work;
  const char *slash = strrchr(library->dlpi_name, '/');
  const char *name = slash ? slash + 1 : library->dlpi_name;
  for (size_t i = 0; i < sizeof known_names / sizeof *known_names; i++)
    if (strncmp(name, known_names[i].start, strlen(known_names[i].start)) == 0) {
      note_path(list, known_names[i].kind, library->dlpi_name);
      return 0;
    }
  list->has_openacc |= prim_needs_version(library, "OACC_2");
  list->has_openmp |=
      prim_needs_version(library, "GOMP_4") && prim_has_name(library, "GOMP_target");
  return 0;
}

/* The handle is never closed, so the library's functions stay valid. */
static void *open_loaded(char *path) {
  void *library = path ? dlopen(path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
  free(path);
  return library;
}

static void look_again(void) {
  library_list list = {0};
  void *open[LIBOMPTARGET + PRIM_MOST_LLVMS];
  prim_list_libraries(note_library, &list);
  for (size_t i = 0; i < sizeof open / sizeof *open; i++)
    open[i] = open_loaded(list.paths[i]);

  prim_neighbours found = {.llvms = latest.llvms};
  if (open[CUDA] && prim_find_cuda_questions(open[CUDA], &latest.cuda))
    found.cuda = &latest.cuda;
  if (open[HSA] && prim_find_hsa(open[HSA], &latest.hsa))
    found.hsa = &latest.hsa;
  if (open[HIP] && prim_find_hip(open[HIP], &latest.hip))
    found.hip = &latest.hip;
  if (open[GOMP] && prim_find_threads(open[GOMP], &latest.gomp_threads))
    found.gomp_threads = &latest.gomp_threads;
  if (open[LIBOMP] && prim_find_threads(open[LIBOMP], &latest.llvm_threads))
    found.llvm_threads = &latest.llvm_threads;
  if (open[GOMP] && (open[NVIDIA_PLUGIN] || open[AMD_PLUGIN]) &&
      prim_find_gomp(open[GOMP], open[NVIDIA_PLUGIN], &latest.gomp))
    found.gomp = &latest.gomp;
  latest.gomp.serves_openacc = list.has_openacc;
  latest.gomp.serves_openmp = list.has_openmp;
  for (size_t i = LIBOMPTARGET; i < sizeof open / sizeof *open; i++)
    found.n_llvms += open[i] && prim_find_llvm(open[i], &latest.llvms[found.n_llvms]);
  latest.found = found;
  if (list.lacks_a_path) /* for want of memory: the next survey tries again */
    latest.loads = 0;
}

static int count_loads(struct dl_phdr_info *first, size_t size, void *loads) {
  *(unsigned long long *)loads = first->dlpi_adds;
  return 1;
}

const prim_neighbours *prim_survey(void) {
  unsigned long long loads = 0;
  prim_list_libraries(count_loads, &loads);
  if (loads != latest.loads) {
    latest.loads = loads;
    look_again();
  }
  return &latest.found;
}

prim_cuda_memory prim_sample_memory_of(const prim_cuda *cuda, const prim_llvm *llvm, int number) {
  void *before = prim_current_cuda_context(cuda), *byte = llvm->omp_target_alloc(1, number);
  prim_cuda_memory memory = prim_cuda_memory_at(cuda, byte);
  llvm->omp_target_free(byte, number);
  prim_switch_cuda_context(cuda, before);
  return memory;
}

/* libomptarget passes over the GPUs that the program has no code for, and tells nobody which. */
int prim_cuda_gpu_of(const prim_cuda *cuda, const prim_llvm *llvm, int number) {
  prim_cuda_memory memory = prim_sample_memory_of(cuda, llvm, number);
  return memory.kind == PRIM_CUDA_DEVICE ? memory.gpu : -1;
}
