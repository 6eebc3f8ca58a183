/* The one way into a call, for the library, its Fortran and MPI forms, and instances of templates.
 * Programs do not call this themselves.
 *
 * A description says what a call takes and how it runs. prim_run checks the views against it, finds
 * the arrays, stages those that are not on the device, runs the call and copies results back. */
#ifndef PRIM_API_RUN_H
#define PRIM_API_RUN_H

#include "call.h"
#include "view.h"

PRIM_BEGIN_C

typedef enum prim_contents {
  PRIM_HOLDS_ITEMS,       /* of any size */
  PRIM_HOLDS_FLAGS,       /* integers of any width */
  PRIM_HOLDS_ACCUMULATOR, /* a prim_accumulator */
  PRIM_HOLDS_NUMBERS,     /* of any prim_type */
  PRIM_HOLDS_REALS,       /* numbers that are not complex */
  PRIM_HOLDS_FLOATING,    /* numbers that are not integers */
  PRIM_HOLDS_INDICES,     /* integers of 32 or 64 bits: indices, offsets or counts */
  PRIM_HOLDS_COUNT,       /* one such, which counts items */
  PRIM_HOLDS_POSITION     /* likewise, of one item */
} prim_contents;

typedef enum prim_access { PRIM_READ = 1, PRIM_WRITE = 2, PRIM_UPDATE = 3 } prim_access;

typedef enum prim_role {
  PRIM_IS_ARRAY,
  PRIM_IS_LIST,   /* the last operand, or the last two in turn, stand for all views that are left */
  PRIM_IS_SCALAR, /* on the host or the device */
  PRIM_IS_VALUE,  /* a scalar on the host, which is read before the call returns */
  PRIM_IS_HOST_END,  /* of a copy */
  PRIM_IS_DEVICE_END /* likewise; it is never staged */
} prim_role;

typedef struct prim_operand {
  const char *name;
  prim_contents contents;
  prim_access access;
  prim_role role;
  bool is_optional;        /* of a scalar, whose data may then be NULL */
  unsigned in_place_group; /* operands that share a nonzero group may be the very same array */
  size_t alignment;        /* of a template's items */
  bool may_overlap;        /* a scalar that is read before anything is written */
  bool is_counted;         /* an output of which the call's count says how much is written */

  /* Otherwise `run` gets a packed copy of a section, and no shape. Staging may change the strides,
   * but never the extents. */
  bool takes_sections;
} prim_operand;

/* The arguments that are no views. */
typedef struct prim_choices {
  prim_op op;
  prim_direction direction;
  int64_t shift; /* that is added to each index of a list, beside its base */
  double lo, hi;
  size_t rows, columns, pitch;
  int lo_rest, hi_rest; /* as in a prim_limit */
  unsigned dims;        /* these two as in a prim_scope */
  bool skips_nans;
} prim_choices;

typedef struct prim_call prim_call;
typedef prim_status prim_step(prim_context *ctx, prim_call *call);

typedef struct prim_description {
  const char *name;
  const prim_operand *operands;
  size_t n_operands;

  /* What the operands cannot say, or NULL. The views' types have been checked, and no more. */
  prim_step *check;

  /* Gives the job to a back end. The views of arrays and results now hold addresses that the
   * context's device can reach. A call that is made from here is a step of this one: it takes such
   * arrays, and is logged and fails under this one's name. */
  prim_step *run;
  unsigned form; /* tells apart the calls that share those two */

  /* The host takes part, so the call is never queued, and `run` gets scalars on the host. */
  bool always_waits;
} prim_description;

#define PRIM_OPERANDS(list) .operands = (list), .n_operands = PRIM_COUNT_OF(list)

struct prim_call {
  const prim_description *description;
  prim_view *views; /* in the order of the operands */
  size_t n_views;
  prim_choices choices;
  void *work; /* whatever else the steps need */

  /* It has written to no array, so none is copied back. Its scalars are, even if it fails. */
  bool is_idle;

  /* prim_run is measuring it, to learn what scratch it wants beside its packed sections. */
  bool is_rehearsal;
};

PRIM_API prim_status prim_run(prim_context *ctx, prim_call *call);

static inline prim_status prim_end_idle(prim_call *call) {
  call->is_idle = true;
  return PRIM_OK;
}

PRIM_END_C
#endif
