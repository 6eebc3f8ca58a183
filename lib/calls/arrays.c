#include "arrays.h"

#include <stdio.h>

#include "checks.h"

prim_status prim_bind_arrays(prim_context *ctx, prim_operand steering, const prim_array *arrays,
                             size_t n_arrays, prim_array_list *list) {
  if (n_arrays > PRIM_MOST_ARRAYS)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n_arrays is %zu, but a call takes at most %d",
                          n_arrays, PRIM_MOST_ARRAYS);
  if (n_arrays > 0)
    PRIM_TRY(prim_check_scalar(ctx, "arrays", arrays));
  list->operands[0] = steering;
  for (size_t i = 0; i < n_arrays; i++) {
    snprintf(list->names[i], sizeof list->names[i], "arrays[%u]", (uint8_t)i);
    list->operands[1 + i] = prim_items(list->names[i], arrays[i].data, steering.count,
                                       arrays[i].item_size, PRIM_UPDATE);
  }
  PRIM_TRY(prim_call_bind(ctx, list->operands, 1 + n_arrays));
  for (size_t i = 0; i < n_arrays; i++)
    list->bound[i] = (prim_array){list->operands[1 + i].address, arrays[i].item_size};
  return PRIM_OK;
}
