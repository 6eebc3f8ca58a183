/* The host's merges for the built-in keys of one width. */
#ifndef PRIM_LIB_HOST_MERGER_H
#define PRIM_LIB_HOST_MERGER_H

#include "jobs/merge.h"

/* The functions of prim/host/merge_sort.h. */
typedef struct {
  void (*merge_block)(prim_layout layout, prim_two_runs runs, size_t block);
  void (*sort_alone)(prim_layout layout, prim_columns data, prim_columns spare, size_t n,
                     bool ends_in_spare);
  void (*sort_together)(prim_context *ctx, prim_layout layout, prim_columns data,
                        prim_columns spare, size_t n);
} prim_merger;

const prim_merger *prim_merger_for(prim_layout layout);

#endif
