/* prim works on the program's own threads, whichever compiler built either. Another runtime would
 * see neither the program's parallel regions nor its thread count, and under OMP_PROC_BIND would
 * find the main thread already bound and keep to that one core. */
#include "pool.h"

#include <pthread.h>

#include "lib/process/floating_mode.h"
#include "lib/process/forks.h"
#include "lib/process/neighbours.h"

static prim_thread_pool pool;
static bool has_pool, is_gomp;

static void choose_pool(void) {
  const prim_neighbours *around = prim_survey();
  if (!around->gomp_threads && !around->llvm_threads && dlopen(PRIM_THREAD_LIBRARY, RTLD_NOW))
    around = prim_survey();
  is_gomp = around->gomp_threads;
  has_pool = is_gomp || around->llvm_threads;
  if (has_pool) {
    pool = is_gomp ? *around->gomp_threads : *around->llvm_threads;
    pool.omp_get_max_threads(); /* libomp starts at its first question */
  }
}

static void start_pool(void) {
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  choose_pool();
  prim_leave_default_mode(&callers);
}

const prim_thread_pool *prim_callers_pool(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_pool);
  return has_pool && !(is_gomp && prim_gomp_has_lost_threads()) ? &pool : NULL;
}

bool prim_pool_keeps_first_mode(void) {
#ifdef __x86_64__
  return is_gomp;
#else
  return true;
#endif
}

bool prim_is_in_parallel(void) {
  const prim_neighbours *around = prim_survey();
  return (around->gomp_threads && around->gomp_threads->omp_in_parallel()) ||
         (around->llvm_threads && around->llvm_threads->omp_in_parallel());
}
