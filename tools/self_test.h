#ifndef PRIM_TOOLS_SELF_TEST_H
#define PRIM_TOOLS_SELF_TEST_H

#include <prim/prim.h>

/* Runs a call of each main kind on the context. Returns NULL, or what went wrong. */
const char *self_test(prim_context *ctx);

#endif
