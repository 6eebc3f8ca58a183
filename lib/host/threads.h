/* The host's threads. Every parallel loop of the host back end goes through here. */
#ifndef PRIM_LIB_HOST_THREADS_H
#define PRIM_LIB_HOST_THREADS_H

#include <prim/api/call.h>

enum { PRIM_MOST_HOST_THREADS = 1024 };

/* The most that a call may use. */
int prim_host_threads(const prim_context *ctx);

/* As many as are worth waking to go through this many bytes once. */
size_t prim_threads_for(const prim_context *ctx, size_t bytes);

/* Runs the tasks on at most `threads` threads, which take consecutive shares of them. Fewer threads
 * may come, so no task may wait for one that has not begun. */
void prim_run_on(const prim_context *ctx, size_t threads, size_t n_tasks, prim_task *task,
                 void *work);

/* A memcpy on as many threads as are worth it. From NULL, it writes zeros. */
void prim_copy_in_shares(const prim_context *ctx, const void *from, size_t bytes, void *to);

/* Where share `index` starts, when n items are cut into nearly equal shares. */
static inline size_t prim_share_start(size_t n, size_t n_shares, size_t index) {
  if (n_shares <= 1) /* short inputs would feel the divisions */
    return n * index;
  if (n == n_shares) /* and so would shares of one */
    return index;
  return n / n_shares * index + n % n_shares * index / n_shares;
}

/* One round of waiting for another thread. `spins` counts them, from 0. */
void prim_spin(size_t *spins);

/* Threads draw numbered blocks, and pass through one step of each in the order of the numbers. */
typedef struct {
  _Alignas(64) size_t drawn;
  _Alignas(64) size_t turn;
} prim_thread_relay;

size_t prim_relay_draw(prim_thread_relay *relay);
void prim_relay_wait(prim_thread_relay *relay, size_t block);
void prim_relay_pass(prim_thread_relay *relay, size_t block);

#endif
