/* The parts of a launch that all kernels share. kernel.h puts them together. */
#ifndef PRIM_ARCH_LAUNCH_H
#define PRIM_ARCH_LAUNCH_H

#include "../api/gpu.h"
#include "arch.h"

#if defined(_OPENMP) && defined(__clang__)
#define PRIM_CAN_OFFLOAD 1
#else
#define PRIM_CAN_OFFLOAD 0
#endif

/* Declares `name` in the team's own memory, between `teams` and `parallel`. On a CPU a plain
 * local serves, and the allocator would print a warning. */
#if PRIM_GPU_PASS
#define PRIM_TEAM_LOCAL(type, name)                                                                \
  type name;                                                                                       \
  PRIM_PRAGMA(omp allocate(name) allocator(omp_pteam_mem_alloc))
#else
#define PRIM_TEAM_LOCAL(type, name) type name;
#endif

/* Stands for `distribute`. On a GPU each number has a team of its own, and this is no loop: out of
 * a loop, LLVM would hoist all that a thread computes from its number, and then spill it. */
#define PRIM_FOR_OWN_TEAMS(team, first, end)                                                       \
  for (uint32_t team = (first) + (uint32_t)omp_get_team_num(), turn = 0;                           \
       PRIM_GPU_PASS ? turn == 0 : team < (end); team += (uint32_t)omp_get_num_teams(), turn++)

/* A clause that gives each thread its own copies. Where Clang misreads structs, prim's own kernels
 * are compiled in its CUDA mode, in which each thread has them already. */
#if PRIM_GPU_PASS && defined(PRIM_HAS_CUDA_MODE)
#define PRIM_FOR_EACH_THREAD(...)
#else
#define PRIM_FOR_EACH_THREAD(...) firstprivate(__VA_ARGS__)
#endif

#define PRIM_MOST_THREADS(registers) (PRIM_REGISTER_FILE / (registers) / 128 * 128)

/* A clause that caps each thread's registers, from 64 up. Clang takes no such cap directly, but
 * a bound on the team's size implies one. It holds only beside a thread_limit that is no constant.
 */
#ifdef __clang__
#define PRIM_REGISTER_CAP(registers)                                                               \
  ompx_attribute(__attribute__((launch_bounds(PRIM_MOST_THREADS(registers)))))
#else
#define PRIM_REGISTER_CAP(registers)
#endif

/* The OpenMP optimiser traces every value through team memory, at most of a build's time and to no
 * gain. It gives up on memory whose address has escaped. */
PRIM_INLINE void prim_let_escape(void *storage) {
#if defined(__NVPTX__)
  __asm__ volatile("" ::"l"(storage));
#elif defined(__AMDGCN__)
  __asm__ volatile("" ::"v"(storage));
#endif
  (void)storage;
}

/* A kernel's arguments travel as separate words. A struct would cost an allocation and a copy, as
 * much again as the launch. */
// clang-format off
#define PRIM_EACH_WORD(X)                                                                          \
  X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11)                                    \
  X(12) X(13) X(14) X(15) X(16) X(17) X(18) X(19) X(20) X(21) X(22) X(23)                          \
  X(24) X(25) X(26) X(27) X(28)
// clang-format on
enum { PRIM_ARGUMENT_WORDS = 28 }; /* and one more for prim_grid's is_halted */
#define PRIM_SPLIT_WORD(i) uint64_t word##i = packed.words[i];
#define PRIM_LIST_WORD(i) word##i,

/* Any word may be a pointer, so on AMD each passes for a device address. That changes no bit. */
#ifdef __AMDGCN__
#define PRIM_JOIN_WORD(i) (uintptr_t)prim_not_flat((const void *)(uintptr_t)word##i),
#else
#define PRIM_JOIN_WORD PRIM_LIST_WORD
#endif

PRIM_INLINE bool prim_is_halted(uint64_t word) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return word && *(const uint32_t *)prim_in_device_memory((const void *)(uintptr_t)word);
}

/* The library's own regions do not go through the program's runtime, and never run on the host. */
#ifdef PRIM_CHECKED_KERNELS
#define PRIM_TARGET_NUMBER(device) (device)
#else
#define PRIM_TARGET_NUMBER(device) ((device) == PRIM_HOST ? omp_get_initial_device() : (device))
#endif

#if defined(PRIM_ARCH_HEADER) || defined(PRIM_CHECKED_KERNELS)
#define PRIM_THIS_LAUNCHER ((prim_launcher){NULL, false})
#elif PRIM_CAN_OFFLOAD
/* prim's link flags define it: see lib/divert/wrappers.c. */
extern const char prim_regions_are_diverted __attribute__((weak, visibility("hidden")));
#define PRIM_THIS_LAUNCHER ((prim_launcher){prim_file_reaches, &prim_regions_are_diverted != NULL})

/* No macro says whether a file is compiled for offload, so it runs a region once and looks. The
 * #line gives that region a name of its own in each source file, as in kernel.h. */
#line 1 __BASE_FILE__
static inline bool prim_file_reaches(int device) {
  static uint64_t reached; /* a bit for each device */
  uint64_t bit = (uint64_t)1 << device % 64;
  if (__atomic_load_n(&reached, __ATOMIC_RELAXED) & bit)
    return true;
  bool is_there = false;
#pragma omp target device(device) map(from : is_there)
  is_there = !omp_is_initial_device();
  __atomic_fetch_or(&reached, is_there ? bit : 0, __ATOMIC_RELAXED);
  return is_there;
}
#else
#define PRIM_THIS_LAUNCHER ((prim_launcher){prim_file_reaches, false})

static inline bool prim_file_reaches(int device) {
  (void)device;
  return false;
}
#endif

#endif
