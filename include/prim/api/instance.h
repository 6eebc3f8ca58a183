/* How an instance of a template enters the library. Programs do not call these themselves. */
#ifndef PRIM_API_INSTANCE_H
#define PRIM_API_INSTANCE_H

#include "gpu.h"
#include "run.h"

PRIM_BEGIN_C

/* An instance compiles these structures into its program. The number changes when one grows. */
static inline uint64_t prim_interface(void) {
  const size_t sizes[] = {sizeof(prim_call),    sizeof(prim_choices), sizeof(prim_description),
                          sizeof(prim_operand), sizeof(prim_view),    sizeof(prim_back_end),
                          sizeof(prim_plan),    sizeof(prim_relay),   sizeof(prim_gpu_block),
                          sizeof(prim_grid)};
  uint64_t interface = 0;
  for (size_t i = 0; i < PRIM_COUNT_OF(sizes); i++)
    interface = interface * 1021 + sizes[i];
  return interface;
}

/* Fails unless the library was built with the same structures. */
PRIM_API prim_status prim_check_interface(prim_context *ctx, const char *name, uint64_t interface);

static inline prim_status prim_run_instance(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_interface(ctx, call->description->name, prim_interface()));
  return prim_run(ctx, call);
}

PRIM_END_C
#endif
