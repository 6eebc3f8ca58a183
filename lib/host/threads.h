/* How many threads a call on the host may use. */
#ifndef PRIM_LIB_HOST_THREADS_H
#define PRIM_LIB_HOST_THREADS_H

#include <prim/api/call.h>

enum { PRIM_MOST_HOST_THREADS = 1024 };

int prim_host_threads(const prim_context *ctx);

#endif
