/* A call's views, seen through the operands of its description. */
#ifndef PRIM_LIB_RUN_OPERANDS_H
#define PRIM_LIB_RUN_OPERANDS_H

#include <prim/api/run.h>

static inline size_t prim_lists_in(const prim_description *description) {
  size_t last = description->n_operands - 1;
  return (size_t)(description->operands[last].role == PRIM_IS_LIST) +
         (last > 0 && description->operands[last - 1].role == PRIM_IS_LIST);
}

static inline const prim_operand *prim_operand_of(const prim_call *call, size_t view) {
  size_t n = call->description->n_operands;
  if (view >= n)
    view = n - 1 - (prim_lists_in(call->description) == 2 && (view - n) % 2 == 0);
  return &call->description->operands[view];
}

static inline bool prim_is_array(const prim_operand *operand) {
  return operand->role == PRIM_IS_ARRAY || operand->role == PRIM_IS_LIST ||
         operand->role == PRIM_IS_DEVICE_END;
}

static inline bool prim_is_scalar(const prim_operand *operand) {
  return operand->role == PRIM_IS_SCALAR || operand->role == PRIM_IS_VALUE;
}

static inline bool prim_must_be_on_host(const prim_operand *operand) {
  return operand->role == PRIM_IS_VALUE || operand->role == PRIM_IS_HOST_END;
}

static inline size_t prim_bytes_of(prim_view view) { return view.count * view.item_size; }

size_t prim_longest_array(const prim_call *call);

/* Such as "keys" or "arrays[2]". */
typedef struct {
  char text[64];
} prim_view_name;
prim_view_name prim_name_of(const prim_call *call, size_t view);

/* Fails with a message that starts with the view's name. */
prim_status prim_refuse_view(prim_context *ctx, prim_status status, const prim_call *call,
                             size_t view, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

prim_status prim_check_alignment(prim_context *ctx, const prim_call *call, size_t view);

/* What must hold of each view wherever it lies, and of each pair. */
prim_status prim_check_views(prim_context *ctx, prim_call *call);
prim_status prim_check_overlaps(prim_context *ctx, const prim_call *call);

#endif
