/* Choosing a context's device. */
#ifndef PRIM_LIB_CONTEXT_CHOICE_H
#define PRIM_LIB_CONTEXT_CHOICE_H

#include "state.h"

/* Enters the device that ctx->asked stands for now. It sets ctx->reason. */
prim_status prim_enter_first_device(prim_context *ctx);

/* Enters the device on which the context runs a call that has no array on any. */
prim_status prim_enter_own_device(prim_context *ctx);

#endif
