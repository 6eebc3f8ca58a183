/* Finding a call's views, and so the device on which it runs. */
#ifndef PRIM_LIB_RUN_FINDING_H
#define PRIM_LIB_RUN_FINDING_H

#include "lib/context/state.h"
#include "lib/locate/locate.h"
#include "sections.h"

/* There is one for each view. */
typedef struct {
  prim_location found;
  void *given;             /* the caller's pointer */
  const prim_shape *shape; /* and shape */
  bool is_staged;

  /* Of a scalar. */
  bool is_on_device;          /* it is used where it was found */
  bool may_be_mapped;         /* it is used on the host, and no mapping was looked for */
  struct prim_result *result; /* on its way to the host, or NULL */
  bool was_pending;           /* that result, before this call */
} prim_placement;

/* Sets *device to the one that the arrays lead the context to, or to PRIM_NO_DEVICE. It refuses a
 * view that runs past the end of its memory. */
prim_status prim_find_views(prim_context *ctx, const prim_call *call, prim_placement *places,
                            int *device);

/* `device` is to be asked first, if it is one. */
prim_query prim_query_for(prim_view view, const prim_neighbours *around, int device);

static inline bool prim_is_on_a_gpu(const prim_location *found) {
  return found->lies >= PRIM_LIES_ON_DEVICE;
}

/* As where an output is its input. */
static inline bool prim_repeats_last_view(const prim_call *call, size_t i) {
  return i > 0 && call->views[i].data == call->views[i - 1].data &&
         prim_bytes_of(call->views[i]) == prim_bytes_of(call->views[i - 1]) &&
         call->views[i].shape == call->views[i - 1].shape &&
         prim_is_array(prim_operand_of(call, i)) && prim_is_array(prim_operand_of(call, i - 1));
}

#endif
