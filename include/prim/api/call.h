/* What a back end needs from its context while prim_run runs it. Programs do not call these
 * themselves. */
#ifndef PRIM_API_CALL_H
#define PRIM_API_CALL_H

#include <stdbool.h>

#include "context.h"

PRIM_BEGIN_C

#define PRIM_TRY(step)                                                                             \
  do {                                                                                             \
    prim_status prim_failure = (step);                                                             \
    if (prim_failure != PRIM_OK)                                                                   \
      return prim_failure;                                                                         \
  } while (0)

#define PRIM_COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

/* For a call that may fail outside prim_run. It replaces NULL by the thread's default context, and
 * `name` starts the call's error messages. */
PRIM_API prim_status prim_call_begin(prim_context **ctx, const char *name);

/* Records the message, and returns `status`. */
PRIM_API prim_status prim_call_fail(prim_context *ctx, prim_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Whether the call runs kernels. If not, the host can read and write its arrays. */
PRIM_API bool prim_call_is_on_gpu(const prim_context *ctx);

/* If so, it only adds up the scratch that it would need. */
PRIM_API bool prim_call_is_measuring(const prim_context *ctx);

enum { PRIM_MOST_PIECES = 16 };

/* The scratch of one job. Sizes stick at SIZE_MAX. */
typedef struct prim_plan {
  void *pieces[PRIM_MOST_PIECES]; /* for `enqueue`; NULL where none was wanted */
  size_t ends[PRIM_MOST_PIECES];
  unsigned wanted; /* a bit for each piece */
  size_t bytes, step_bytes, link_words;
} prim_plan;

/* One way to do one kind of job. */
typedef struct prim_back_end {
  /* Says what scratch the job wants, from its shapes alone: its arrays may not exist yet. NULL if
   * it never wants any. */
  void (*plan)(const prim_context *ctx, const void *job, prim_plan *plan);

  /* Queues the job's launches, and reads nothing that they write. On the host it does the job. */
  prim_status (*enqueue)(prim_context *ctx, const void *job, const prim_plan *plan);

  /* On the host, `enqueue` may read the data to choose steps that need less scratch. It then gets
   * none itself, and `plan` says the most that those steps could want. */
  bool chooses_by_data;
} prim_back_end;

/* Plans the job, gets its scratch and enqueues it. So a job that lacks scratch writes nothing. A
 * context that is measuring stops after the plan, with PRIM_MEASURED. */
PRIM_API prim_status prim_dispatch(prim_context *ctx, const prim_back_end *back_end,
                                   const void *job);

/* Wants plan->pieces[piece], aligned to 256 bytes. */
PRIM_API void prim_want_piece(prim_plan *plan, unsigned piece, size_t count, size_t item_size);

/* Wants room for a step: a job that `enqueue` will dispatch while it holds pieces of its own. Steps
 * come one after another, so they share that room. */
PRIM_API void prim_want_step(const prim_context *ctx, prim_plan *plan,
                             const prim_back_end *back_end, const void *job);

/* Copies a scalar to the context's device, in turn with the call's launches. The first reads `from`
 * on the host, at once. */
PRIM_API prim_status prim_assign(prim_context *ctx, const void *from, size_t bytes, void *to);
PRIM_API prim_status prim_assign_on_device(prim_context *ctx, const void *from, size_t bytes,
                                           void *to);

/* Runs task(work, 0) to task(work, n_tasks - 1) on the context's host threads, and waits. */
typedef void prim_task(void *work, size_t index);
PRIM_API void prim_run_tasks(prim_context *ctx, size_t n_tasks, prim_task *task, void *work);

PRIM_END_C
#endif
