/* The reductions of api/field.h in three steps, so that ranks can merge their results before they
 * are rounded. libprim exports these for its MPI library alone.
 *
 * `call` is such a reduction's, as its `run` gets it. It has a partial result for each of its
 * results, and two for a complex one. They are plain bytes, aligned to 8. Exact ones merge to the
 * same bits in any order. Those of prim_minloc and prim_maxloc are each a prim_candidate, whose
 * index counts the items of this rank's line. */
#ifndef PRIM_LIB_CALLS_PARTIALS_H
#define PRIM_LIB_CALLS_PARTIALS_H

#include <prim/api/run.h>

typedef struct {
  size_t count, size;
} prim_partials_layout;
PRIM_API prim_partials_layout prim_layout_of_partials(const prim_call *call);

/* A step, and the room for it. The context's device must reach `partials`. */
PRIM_API void prim_steps_want_partials(const prim_context *ctx, prim_plan *plan,
                                       const prim_call *call);
PRIM_API prim_status prim_steps_find_partials(prim_context *ctx, const prim_call *call,
                                              void *partials);

/* These two run on the host, and take any n neighbours among the partial results. The second spoils
 * them, and writes their results side by side, or adds them to accumulators. */
PRIM_API void prim_merge_partials(const prim_call *call, const void *others, size_t n,
                                  void *partials);
PRIM_API void prim_finish_partials(const prim_call *call, void *partials, size_t n, void *out);

#endif
