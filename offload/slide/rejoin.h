/* The last launch of a partition in place: the rejected items join the selected ones. */
#ifndef PRIM_OFFLOAD_SLIDE_REJOIN_H
#define PRIM_OFFLOAD_SLIDE_REJOIN_H

#include <prim/api/call.h>

#include "lib/backend/indices.h"

enum { PRIM_REJOIN_SLACK = sizeof(uint32_t) };

typedef struct {
  const char *rejected; /* scratch, with PRIM_REJOIN_SLACK bytes to spare */
  char *data;
  size_t n, item_size;
  const uint64_t *note;    /* of how many items are selected */
  prim_indices n_selected; /* gets that number */
} prim_rejoin_job;

prim_status prim_gpu_rejoin(prim_context *ctx, prim_rejoin_job job);

#endif
