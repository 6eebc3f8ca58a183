/* Binding a list of arrays that a call moves alike, beside the one array that steers them. */
#ifndef PRIM_LIB_CALLS_ARRAYS_H
#define PRIM_LIB_CALLS_ARRAYS_H

#include <prim/api/call.h>

enum { PRIM_MOST_ARRAYS = 256 };

/* It must live until prim_call_end. The steering array is the first operand. */
typedef struct {
  prim_operand operands[1 + PRIM_MOST_ARRAYS];
  prim_array bound[PRIM_MOST_ARRAYS];
  char names[PRIM_MOST_ARRAYS][sizeof "arrays[255]"];
} prim_array_list;

prim_status prim_bind_arrays(prim_context *ctx, prim_operand steering, const prim_array *arrays,
                             size_t n_arrays, prim_array_list *list);

#endif
