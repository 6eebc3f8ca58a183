/* What a context takes from environment variables: prim's own, and those of a job's launcher. */
#ifndef PRIM_LIB_ENVIRONMENT_H
#define PRIM_LIB_ENVIRONMENT_H

#include <prim/api/call.h>

typedef struct {
  int number;
  const char *variable; /* NULL if no launcher gave a number, which is then 0 */
} prim_local_rank;

prim_local_rank prim_rank_on_node(void);

/* Sets the context's log, flags and share of the CPUs. PRIM_DEVICE may replace *device. */
prim_status prim_read_environment(prim_context *ctx, int *device);

#endif
