#ifndef PRIM_LIB_CONTEXT_DEFAULT_H
#define PRIM_LIB_CONTEXT_DEFAULT_H

#include "state.h"

/* `ctx`, or for NULL the calling thread's default context. Never NULL. */
prim_context *prim_context_or_default(prim_context *ctx);

#endif
