#ifndef PRIM_LIB_CONTEXT_LIFETIME_H
#define PRIM_LIB_CONTEXT_LIFETIME_H

#include "state.h"

/* Never NULL: a failure stays in it. It has entered no device. */
prim_context *prim_create_default_context(void);

#endif
