#ifndef PRIM_BACKEND_ASSIGN_H
#define PRIM_BACKEND_ASSIGN_H

#include <prim/api/call.h>

/* Queues a copy of a few bytes. Those on the host are read at once. */
prim_status prim_gpu_assign(prim_context *ctx, const void *from, bool is_on_host, size_t bytes,
                            void *to);

/* Waits for a copy to the host. Only a call that has hints may. */
prim_status prim_fetch(prim_context *ctx, const void *from, size_t bytes, void *to);

#endif
