/* PRIM_LOG's lines. These do nothing unless the context's log is on. */
#ifndef PRIM_LIB_CONTEXT_LOG_H
#define PRIM_LIB_CONTEXT_LOG_H

#include "state.h"

/* Once for each site, with the reason that the context runs there. */
void prim_log_site(prim_context *ctx);

void prim_log_begin(prim_context *ctx);
void prim_log_end(const prim_context *ctx, size_t items);
void prim_log_failure(const prim_context *ctx, prim_status status);

#endif
