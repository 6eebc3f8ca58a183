#include "threads.h"

#include <sched.h>
#include <string.h>

#include <prim/arch/compiler.h>

#include "lib/process/floating_mode.h"
#include "lib/process/stack.h"
#include "pool.h"
#include "settings.h"

enum { LEAST_BYTES_A_THREAD = 256 << 10, SPINS_BEFORE_YIELDING = 1 << 12 };

int prim_host_threads(const prim_context *ctx) {
  const prim_host_settings *settings = prim_host_settings_of(ctx);
  const prim_thread_pool *pool = prim_callers_pool();
  if (!pool)
    return 1;
  if (settings->threads)
    return settings->threads;
  int threads = prim_is_in_parallel() ? 1 : pool->omp_get_max_threads();
  if (settings->job_cpus > 0)
    threads = PRIM_LESSER(threads, settings->job_cpus);
  return PRIM_LESSER(threads, PRIM_MOST_HOST_THREADS);
}

size_t prim_threads_for(const prim_context *ctx, size_t bytes) {
  size_t worthwhile = bytes / LEAST_BYTES_A_THREAD;
  if (worthwhile < 2)
    return 1;
  size_t threads = (size_t)prim_host_threads(ctx);
  return PRIM_LESSER(worthwhile, threads);
}

typedef struct {
  const prim_thread_pool *pool;
  size_t threads, n_tasks;
  prim_task *task;
  void *work;
  unsigned team_size;
} task_list;

static void run_share(const task_list *list, size_t thread, size_t threads) {
  size_t end = prim_share_start(list->n_tasks, threads, thread + 1);
  for (size_t index = prim_share_start(list->n_tasks, threads, thread); index < end; index++)
    list->task(list->work, index);
}

static void run_own_share(void *tasks) {
  const task_list *list = tasks;
  size_t thread = (size_t)list->pool->omp_get_thread_num(),
         granted = (size_t)list->pool->omp_get_num_threads();
  size_t threads = PRIM_LESSER(granted, list->threads);
  if (thread < threads)
    run_share(list, thread, threads);
}

static void join_team(void *tasks) { prim_with_long_stack(run_own_share, tasks); }

static void run_share_in_default_mode(void *tasks) {
  prim_floating_mode own;
  prim_enter_default_mode(&own);
  join_team(tasks);
  prim_leave_default_mode(&own);
}

static void start_team_of_call(void *tasks) {
  const task_list *list = tasks;
  list->pool->GOMP_parallel(run_share_in_default_mode, tasks, list->team_size, 0);
}

/* The team always has the context's size: libgomp ends the threads that a smaller team leaves out,
 * and would have to start them again. */
void prim_run_on(const prim_context *ctx, size_t threads, size_t n_tasks, prim_task *task,
                 void *work) {
  task_list list = {NULL, PRIM_LESSER(threads, n_tasks), n_tasks, task, work, 1};
  if (list.threads > 1)
    list.team_size = (unsigned)prim_host_threads(ctx);
  if (list.team_size == 1) {
    for (size_t index = 0; index < n_tasks; index++)
      task(work, index);
    return;
  }
  list.pool = prim_callers_pool();
  if (!prim_has_set_mode_aside()) /* a kernel of the program's own */
    list.pool->GOMP_parallel(join_team, &list, list.team_size, 0);
  else if (prim_pool_keeps_first_mode()) /* new threads will serve the program's regions too */
    prim_run_in_callers_mode(start_team_of_call, &list);
  else
    start_team_of_call(&list);
}

void prim_run_tasks(prim_context *ctx, size_t n_tasks, prim_task *task, void *work) {
  prim_run_on(ctx, n_tasks, n_tasks, task, work);
}

typedef struct {
  const char *from;
  char *to;
  size_t bytes, threads;
} shared_copy;

static void copy_share(void *work, size_t thread) {
  const shared_copy *copy = work;
  size_t start = prim_share_start(copy->bytes, copy->threads, thread);
  size_t bytes = prim_share_start(copy->bytes, copy->threads, thread + 1) - start;
  if (copy->from)
    memcpy(copy->to + start, copy->from + start, bytes);
  else
    memset(copy->to + start, 0, bytes);
}

void prim_copy_in_shares(const prim_context *ctx, const void *from, size_t bytes, void *to) {
  shared_copy copy = {from, to, bytes, prim_threads_for(ctx, bytes)};
  prim_run_on(ctx, copy.threads, copy.threads, copy_share, &copy);
}

size_t prim_relay_draw(prim_thread_relay *relay) {
  return __atomic_fetch_add(&relay->drawn, 1, __ATOMIC_RELAXED);
}

/* Yielding matters when the awaited thread shares this one's core. */
void prim_spin(size_t *spins) {
  if (++*spins > SPINS_BEFORE_YIELDING)
    sched_yield();
}

void prim_relay_wait(prim_thread_relay *relay, size_t block) {
  for (size_t spins = 0; __atomic_load_n(&relay->turn, __ATOMIC_ACQUIRE) != block;)
    prim_spin(&spins);
}

void prim_relay_pass(prim_thread_relay *relay, size_t block) {
  __atomic_store_n(&relay->turn, block + 1, __ATOMIC_RELEASE);
}
