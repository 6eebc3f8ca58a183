/* What a context takes from environment variables: prim's own, OpenMP's, and a job launcher's. */
#ifndef PRIM_LIB_CONTEXT_ENVIRONMENT_H
#define PRIM_LIB_CONTEXT_ENVIRONMENT_H

#include "state.h"

typedef struct {
  int number;
  const char *variable; /* NULL if no launcher gave a number, which is then 0 */
} prim_local_rank;

prim_local_rank prim_rank_on_node(void);

/* Sets the context's log, flags and host settings. PRIM_DEVICE may replace ctx->asked. */
prim_status prim_read_environment(prim_context *ctx);

#endif
