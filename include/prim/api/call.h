/* What a whole-array call needs from its context. The library's calls and the instances of its
 * templates go through the same steps:
 *
 *   prim_call_begin      find the context and name the call
 *   prim_call_bind       check the arrays and find, or stage, them on the device
 *   prim_scratch_want    say what scratch is needed, piece by piece
 *   prim_scratch_get     get all of it; nothing is written before this succeeds
 *   prim_call_end        copy staged outputs back
 *
 * While the context is measuring, prim_scratch_get or a launch ends the call with PRIM_MEASURED. So
 * a call reads no array before one of these, even if it wants no scratch.
 *
 * Programs do not call these themselves. */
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

typedef enum prim_access { PRIM_READ = 1, PRIM_WRITE = 2, PRIM_UPDATE = 3 } prim_access;

/* One array argument. */
typedef struct prim_operand {
  const char *name;
  const void *data;
  size_t count; /* lowering it before prim_call_end copies less back */
  size_t item_size;
  size_t alignment; /* 0 for items that may lie anywhere */
  prim_access access;
  unsigned in_place_group; /* operands that share a nonzero group may be the very same array */
  void *address;           /* set by prim_call_bind: where the back end finds it */
  bool is_staged;
} prim_operand;

/* Replaces NULL by the thread's default context. `name` starts the call's error messages. */
PRIM_API prim_status prim_call_begin(prim_context **ctx, const char *name);

/* The operands must live until prim_call_end. */
PRIM_API prim_status prim_call_bind(prim_context *ctx, prim_operand *operands, size_t n_operands);
PRIM_API prim_status prim_call_end(prim_context *ctx, prim_status status);
PRIM_API prim_status prim_call_end_early(prim_context *ctx); /* if it has written to no array */

/* After prim_call_bind: that a scalar, unless it is NULL, overlaps no array where either is
 * written.
 */
PRIM_API prim_status prim_check_apart(prim_context *ctx, const char *name, const void *scalar,
                                      size_t size, prim_access access);

/* Records the message, and returns `status`. */
PRIM_API prim_status prim_call_fail(prim_context *ctx, prim_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Whether the call runs kernels. If not, the host can read and write the operands' addresses. */
PRIM_API bool prim_call_is_on_gpu(const prim_context *ctx);

/* If so, a call whose scratch depends on its data wants the most that any data could need. */
PRIM_API bool prim_call_is_measuring(const prim_context *ctx);

/* prim_scratch_get sets the pointer at `pointer` to a piece that is aligned to 256 bytes. Pieces
 * last until the next prim_scratch_get. */
PRIM_API void prim_scratch_want(prim_context *ctx, void *pointer, size_t count, size_t item_size);
PRIM_API prim_status prim_scratch_get(prim_context *ctx);

/* Runs task(work, 0) to task(work, n_tasks - 1) on the context's host threads, and waits. */
typedef void prim_task(void *work, size_t index);
PRIM_API void prim_run_tasks(prim_context *ctx, size_t n_tasks, prim_task *task, void *work);

#endif
