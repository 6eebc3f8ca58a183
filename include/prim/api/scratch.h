/* Where a context's memory comes from, and how much scratch it holds. Staging is apart from
 * scratch: it is as large as the arrays that are not mapped. */
#ifndef PRIM_API_SCRATCH_H
#define PRIM_API_SCRATCH_H

#include "types.h"

#define PRIM_NO_LIMIT SIZE_MAX

PRIM_BEGIN_C

/* `allocate` gives memory on `device`, which is its number or PRIM_HOST, aligned to 16 bytes;
 * or NULL. Both functions run on the calling thread, and may not use the context. */
typedef struct prim_allocator {
  void *(*allocate)(void *pool, size_t bytes, int device);
  void (*release)(void *pool, void *memory, size_t bytes, int device);
  void *pool;
} prim_allocator;

/* Gives back scratch and staging memory, and takes them and prim_alloc's blocks from `allocator`
 * from now on. NULL restores the library's own. */
PRIM_API prim_status prim_context_set_allocator(prim_context *ctx, const prim_allocator *allocator);

/* Between these two, calls check their arguments, touch no data and return PRIM_MEASURED, and their
 * arrays may be NULL. `bytes` is then enough scratch for all of them, whatever the data. */
PRIM_API prim_status prim_scratch_measure_begin(prim_context *ctx);
PRIM_API prim_status prim_scratch_measure_end(prim_context *ctx, size_t *bytes);

/* After this, no call that needs at most `bytes` allocates scratch. */
PRIM_API prim_status prim_scratch_reserve(prim_context *ctx, size_t bytes);

/* The context holds at most `bytes` of scratch, and refuses a call that needs more. */
PRIM_API prim_status prim_scratch_set_limit(prim_context *ctx, size_t bytes);

/* Gives back scratch, reserved or not, and staging memory. */
PRIM_API prim_status prim_scratch_release(prim_context *ctx);

PRIM_END_C
#endif
