#include "forks.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER, listing = PTHREAD_MUTEX_INITIALIZER;
static unsigned depth;
static bool gomp_may_have_threads, gomp_has_lost_threads;

unsigned prim_fork_depth(void) { return depth; }
bool prim_gomp_has_lost_threads(void) { return gomp_has_lost_threads; }
bool prim_is_main_thread(void) { return syscall(SYS_gettid) == getpid(); }
void prim_lock(void) { pthread_mutex_lock(&lock); }
void prim_unlock(void) { pthread_mutex_unlock(&lock); }

void prim_list_libraries(prim_library_visitor *visit, void *work) {
  pthread_mutex_lock(&listing);
  dl_iterate_phdr(visit, work);
  pthread_mutex_unlock(&listing);
}

/* That folder has two links, and one more for each thread. */
static bool has_one_thread(void) {
  struct stat threads;
  return stat("/proc/self/task", &threads) == 0 && threads.st_nlink == 3;
}

static void before_fork(void) {
  bool is_at_risk = !has_one_thread() && dlopen("libgomp.so.1", RTLD_LAZY | RTLD_NOLOAD);
  prim_lock();
  pthread_mutex_lock(&listing);
  gomp_may_have_threads = is_at_risk;
}

static void after_fork(void) {
  pthread_mutex_unlock(&listing);
  prim_unlock();
}

static void in_child(void) {
  depth++;
  gomp_has_lost_threads |= gomp_may_have_threads;
  after_fork();
}

/* A fork may come before prim's first call. */
__attribute__((constructor)) static void watch_forks(void) {
  pthread_atfork(before_fork, after_fork, in_child);
}
