#include "lib/backend/codes.h"
#include "offload/rows.h"

enum { THREADS = 256, ROWS = 8, TILE = THREADS * ROWS };

typedef char recode_storage;
typedef prim_recode_job recode_args;

PRIM_INLINE void recode(recode_storage *storage, recode_args job, size_t team) {
  item_rows rows =
      rows_of_tile(team * TILE, prim_valid_in_tile(team * TILE, job.n, TILE), THREADS, ROWS);
  uint64_t bits[ROWS];
  load_rows(job.in, job.size, 1, rows, bits);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (has_row(rows, row))
      prim_set_bits(job.out, job.size, item_of_row(rows, row),
                    prim_recoded(&job, job.size, bits[row]));
}

#define PRIM_KERNEL recode
#include <prim/arch/kernel.h>

static prim_status enqueue_recode(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_recode_job *job = work;
  return recode_launch(ctx, PRIM_DIVIDE_UP(job->n, TILE), THREADS, *job);
}

const prim_back_end prim_gpu_recode = {.enqueue = enqueue_recode};
