/* What a back end needs from its context while prim_run runs it. Programs do not call these
 * themselves.
 *
 * A back end says what scratch it wants, piece by piece, and gets all of it before it writes
 * anything. While the context is measuring, prim_scratch_get or a launch ends the call with
 * PRIM_MEASURED. So a back end reads no array before one of these, even if it wants no scratch. */
#ifndef PRIM_API_CALL_H
#define PRIM_API_CALL_H

#include <stdbool.h>

#include "context.h"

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

/* If so, a call whose scratch depends on its data wants the most that any data could need. */
PRIM_API bool prim_call_is_measuring(const prim_context *ctx);

/* prim_scratch_get sets the pointer at `pointer` to a piece that is aligned to 256 bytes. Pieces
 * last until the next prim_scratch_get. */
PRIM_API void prim_scratch_want(prim_context *ctx, void *pointer, size_t count, size_t item_size);
PRIM_API prim_status prim_scratch_get(prim_context *ctx);

/* Copies a scalar to the context's device, in turn with the call's launches. The first reads `from`
 * on the host, at once. */
PRIM_API prim_status prim_assign(prim_context *ctx, const void *from, size_t bytes, void *to);
PRIM_API prim_status prim_assign_on_device(prim_context *ctx, const void *from, size_t bytes,
                                           void *to);

/* Runs task(work, 0) to task(work, n_tasks - 1) on the context's host threads, and waits. */
typedef void prim_task(void *work, size_t index);
PRIM_API void prim_run_tasks(prim_context *ctx, size_t n_tasks, prim_task *task, void *work);

#endif
