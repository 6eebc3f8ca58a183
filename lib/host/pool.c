/* A program from gcc or gfortran brings libgomp, beside the libomp of a Clang-built prim. libomp
 * sees neither its parallel regions nor its thread count, and under OMP_PROC_BIND it finds the main
 * thread already bound and keeps to that one core. So where libgomp is loaded, prim uses it. */
#include "pool.h"

#include <dlfcn.h>
#include <omp.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

static void own_parallel(void (*body)(void *), void *argument, unsigned threads, unsigned flags) {
#pragma omp parallel num_threads(threads)
  body(argument);
}

static prim_pool pool = {own_parallel, omp_get_thread_num, omp_get_num_threads, omp_get_max_threads,
                         omp_in_parallel};

static bool look_up(void *library, const char *name, void *function) {
  void *symbol = dlsym(library, name);
  memcpy(function, (const void *)&symbol, sizeof symbol);
  return symbol;
}

static void adopt_libgomp(void) {
  void *library = dlopen("libgomp.so.1", RTLD_LAZY | RTLD_NOLOAD);
  prim_pool gnu;
  if (library && look_up(library, "GOMP_parallel", (void *)&gnu.parallel) &&
      look_up(library, "omp_get_thread_num", (void *)&gnu.thread_number) &&
      look_up(library, "omp_get_num_threads", (void *)&gnu.team_size) &&
      look_up(library, "omp_get_max_threads", (void *)&gnu.max_threads) &&
      look_up(library, "omp_in_parallel", (void *)&gnu.in_parallel))
    pool = gnu;
}

const prim_pool *prim_callers_pool(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, adopt_libgomp);
  return &pool;
}
