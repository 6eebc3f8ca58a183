/* Copies between the host and the context's device. */
#include "context.h"

#include <string.h>

#include "lib/runtime/runtime.h"

prim_status prim_upload(prim_context *ctx, const void *from, size_t bytes, void *to) {
  if (bytes == 0)
    return PRIM_OK;
  if (ctx->device == PRIM_HOST)
    memmove(to, from, bytes);
  else if (!prim_runtime_copy_to_device(ctx->device, from, bytes, to))
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "copying %zu bytes to %s failed", bytes,
                          ctx->name);
  return PRIM_OK;
}

prim_status prim_download(prim_context *ctx, const void *from, size_t bytes, void *to) {
  if (bytes == 0)
    return PRIM_OK;
  if (ctx->device == PRIM_HOST)
    memmove(to, from, bytes);
  else if (!prim_runtime_copy_to_host(ctx->device, from, bytes, to))
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "copying %zu bytes from %s failed", bytes,
                          ctx->name);
  return PRIM_OK;
}
