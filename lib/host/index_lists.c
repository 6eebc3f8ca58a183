#include "sieve.h"
#include "threads.h"

static void list_in(prim_host_sieve sieve, const prim_flagged_job *job) {
  prim_selection selection = {.keys = job->flags.data,
                              .coding = prim_plain_coding(job->flags.size),
                              .rule = job->lists_clear ? PRIM_LIKE_VALUE : PRIM_UNLIKE_VALUE};
  if (job->clear)
    selection.value = prim_word_of(sieve.ctx, &selection.coding, &job->clear);
  prim_set_index(job->n_indices, 0, prim_sift_indices(sieve, selection, job->indices, job->first));
}

static void plan_list(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_flagged_job *job = work;
  prim_want_sieve(ctx, plan, job->n, job->indices.size);
}

static prim_status list(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_flagged_job *job = work;
  list_in(prim_sieve_of(ctx, plan, job->n, job->indices.size), job);
  return PRIM_OK;
}

const prim_back_end prim_host_flagged_indices = {.plan = plan_list, .enqueue = list};

typedef struct {
  const prim_context *ctx;
  const prim_columns_job *job;
} column_lister;

static void list_column_alone(void *work, size_t column) {
  const column_lister *all = work;
  prim_flagged_job own = prim_column_of_job(all->job, column);
  list_in((prim_host_sieve){all->ctx, own.n, .threads = 1}, &own);
}

static void plan_columns(const prim_context *ctx, const void *job, prim_plan *plan) {
  plan_list(ctx, &((const prim_columns_job *)job)->of_first, plan);
}

/* The threads share out the columns, unless more of them can work on each. */
static prim_status list_columns(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_columns_job *job = work;
  size_t bytes = job->of_first.n * job->of_first.indices.size;
  if (job->n_columns >= prim_threads_for(ctx, bytes)) {
    prim_run_on(ctx, prim_threads_for(ctx, bytes * job->n_columns), job->n_columns,
                list_column_alone, &(column_lister){ctx, job});
    return PRIM_OK;
  }
  for (size_t column = 0; column < job->n_columns; column++) {
    prim_flagged_job own = prim_column_of_job(job, column);
    PRIM_TRY(list(ctx, &own, plan));
  }
  return PRIM_OK;
}

const prim_back_end prim_host_column_lists = {.plan = plan_columns, .enqueue = list_columns};
