#include <prim/api/instance.h>

prim_status prim_check_interface(prim_context *ctx, const char *name, uint64_t interface) {
  if (interface == prim_interface())
    return PRIM_OK;
  PRIM_TRY(prim_call_begin(&ctx, name));
  return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                        "it was compiled with the headers of another prim: recompile it");
}
