/* Entering a device, and opening a context's site there the first time. */
#ifndef PRIM_LIB_CONTEXT_SITE_H
#define PRIM_LIB_CONTEXT_SITE_H

#include "state.h"

prim_site prim_site_on_host(void);

/* Makes ctx->site that of the device, or of PRIM_HOST. Only a success is to be left. */
prim_status prim_enter(prim_context *ctx, int device);
void prim_leave(prim_context *ctx);

void prim_close_sites(prim_context *ctx);

#endif
