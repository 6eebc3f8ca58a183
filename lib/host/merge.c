#include "jobs/sort.h"
#include "merger.h"

/* The common sizes need no call. */
static inline void move_value(const char *from, size_t size, char *to) {
  if (size == 4)
    memcpy(to, from, 4);
  else if (size == 8)
    memcpy(to, from, 8);
  else
    memcpy(to, from, size);
}

#define MERGE_BITS 8
#include "merge_width.h"
#define MERGE_BITS 16
#include "merge_width.h"
#define MERGE_BITS 32
#include "merge_width.h"
#define MERGE_BITS 64
#include "merge_width.h"

const prim_merger *prim_merger_for(prim_layout layout) {
  static const prim_merger *const of_size[] = {
      [1] = &merger_8, [2] = &merger_16, [4] = &merger_32, [8] = &merger_64};
  return of_size[layout.key_size];
}

static void merge_block(void *work, size_t block) {
  const prim_merge_job *job = work;
  prim_layout layout = prim_layout_of(job->key_type, job->direction, job->value_size);
  prim_merger_for(layout)->merge_block(layout, prim_runs_of_job(job), block);
}

prim_status prim_host_merge(prim_context *ctx, const prim_merge_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  prim_run_tasks(ctx, prim_blocks_in(job->a.n + job->b.n), merge_block, (void *)job);
  return PRIM_OK;
}

prim_status prim_host_merge_sort(prim_context *ctx, const prim_sort_job *job) {
  prim_layout layout = prim_layout_of(job->key_type, job->direction, job->value_size);
  prim_columns data = prim_columns_of(job->keys, job->values), spare;
  prim_want_columns(ctx, layout, job->n, &spare);
  PRIM_TRY(prim_scratch_get(ctx));
  prim_merger_for(layout)->sort_together(ctx, layout, data, spare, job->n);
  return PRIM_OK;
}
