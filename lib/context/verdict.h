#ifndef PRIM_LIB_CONTEXT_VERDICT_H
#define PRIM_LIB_CONTEXT_VERDICT_H

#include "state.h"

/* What a call's steps return once the context is halted. No caller of prim's sees it. */
#define PRIM_HALTED ((prim_status)7)

/* Puts the verdict into words, and halts the context. It returns PRIM_HALTED. */
prim_status prim_halt(prim_context *ctx, const prim_verdict *verdict);

#endif
