/* A radix sort's scratch, and the launches that it takes. */
#include "finish.h"
#include "sweep.h"

/* A finish costs a launch, and a little less than two passes. */
static unsigned least_saving_for(const prim_context *ctx, const radix_sort *sort) {
  enum { ONE_LAUNCH_ITEMS = 1024 };
  unsigned passes = sort->n < PRIM_TUNED(prim_architecture_of(ctx), radix_few) ? 4 : 2;
  /* Passes over 4-byte keys alone are so quick that a finish gains nothing. */
  bool can_gain = sort->key_size > passes && (sort->key_size == 8 || sort->value_size > 0);
  return can_gain && sort->n > ONE_LAUNCH_ITEMS ? passes : 0;
}

/* Of the last launch. A queued call cannot ask, and leaves the next to look for itself. */
static prim_status may_have_left_work(prim_context *ctx, bool *has_left_work) {
  prim_hints hints = {{true}};
  if (prim_hints_of(ctx))
    PRIM_TRY(prim_await_hints(ctx, &hints));
  *has_left_work = hints.words[0];
  return PRIM_OK;
}

prim_status prim_radix_launch(prim_context *ctx, const radix_sort *sort) {
  unsigned least_saving = least_saving_for(ctx, sort);
  PRIM_TRY(prim_radix_sweep(ctx, sort, least_saving, NULL));
  bool goes_on = false;
  if (least_saving)
    PRIM_TRY(may_have_left_work(ctx, &goes_on));
  if (!goes_on)
    return PRIM_OK;
  PRIM_TRY(prim_radix_finish(ctx, sort));
  PRIM_TRY(may_have_left_work(ctx, &goes_on));
  return goes_on ? prim_radix_sort_long_runs(ctx, sort) : PRIM_OK;
}

radix_sort prim_radix_sort_of(const prim_sort_job *job, const prim_plan *plan) {
  return (radix_sort){.keys = {job->keys, plan->pieces[PRIM_SPARE_KEYS], job->keys},
                      .values = {job->values, plan->pieces[PRIM_SPARE_VALUES], job->values},
                      .n = job->n,
                      .value_size = job->value_size,
                      .order = prim_order_of(job->key_type, job->direction),
                      .key_size = (uint8_t)prim_size_of(job->key_type),
                      .links = plan->pieces[RADIX_LINKS]};
}

void prim_radix_plan(const prim_context *ctx, const prim_sort_job *job, prim_plan *plan) {
  radix_sort sort = prim_radix_sort_of(job, plan);
  prim_want_piece(plan, PRIM_SPARE_KEYS, sort.n, sort.key_size);
  prim_want_piece(plan, PRIM_SPARE_VALUES, sort.n, sort.value_size);
  prim_radix_want_links(ctx, plan, &sort);
}

prim_status prim_radix_enqueue(prim_context *ctx, const prim_sort_job *job, const prim_plan *plan) {
  radix_sort sort = prim_radix_sort_of(job, plan);
  return prim_radix_launch(ctx, &sort);
}
