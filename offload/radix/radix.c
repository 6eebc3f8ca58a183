/* A radix sort's scratch, and the launches that it takes. */
#include "finish.h"
#include "sweep.h"

/* A finish costs a launch, and a little less than two passes. */
static unsigned least_saving_for(const prim_context *ctx, size_t n) {
  enum { ONE_LAUNCH_ITEMS = 1024 };
  return n <= ONE_LAUNCH_ITEMS ? 0 : n < PRIM_TUNED(prim_architecture_of(ctx), radix_few) ? 4 : 2;
}

static radix_finish finish_for(const radix_sort *sort, radix_plan plan) {
  unsigned passes = radix_passes(plan), next_digit = radix_top_digit(plan.varying ^ plan.leading);
  return (radix_finish){.keys = {radix_whereabouts(sort->keys, plan, passes),
                                 sort->discards_keys ? NULL : sort->keys.home, sort->key_size, 0},
                        .values = {radix_whereabouts(sort->values, plan, passes), sort->values.home,
                                   sort->value_size, radix_value_word(sort)},
                        .n = sort->n,
                        .order = sort->order,
                        .run_shift = (unsigned)__builtin_ctz(plan.leading) * PRIM_DIGIT_BITS,
                        .rest_shift = (sort->key_size - 1u - next_digit) * PRIM_DIGIT_BITS};
}

prim_status prim_radix_launch(prim_context *ctx, const radix_sort *sort) {
  radix_plan plan;
  PRIM_TRY(prim_radix_sweep(ctx, sort, least_saving_for(ctx, sort->n), &plan));
  if (!plan.leading)
    return PRIM_OK;
  radix_finish finish = finish_for(sort, plan);
  bool has_failed;
  PRIM_TRY(prim_radix_finish(ctx, &finish, &has_failed));
  if (!has_failed)
    return PRIM_OK;

  radix_sort again = *sort;
  if (!sort->discards_keys) { /* else only values were moved, and the first keys are still there */
    again.keys.source = finish.keys.from;
    again.values.source = finish.values.from;
  }
  return prim_radix_sweep(ctx, &again, 0, &plan);
}

void prim_radix_want(prim_context *ctx, const prim_sort_job *job, radix_sort *sort) {
  *sort = (radix_sort){.n = job->n,
                       .value_size = job->value_size,
                       .order = prim_order_of(job->key_type, job->direction),
                       .key_size = (uint8_t)prim_size_of(job->key_type)};
  prim_scratch_want(ctx, (void *)&sort->keys.spare, job->n, sort->key_size);
  prim_scratch_want(ctx, (void *)&sort->values.spare, job->n, job->value_size);
  prim_radix_want_links(ctx, sort);
}

prim_status prim_radix_run(prim_context *ctx, const prim_sort_job *job, const radix_sort *wanted) {
  radix_sort sort = *wanted;
  sort.n = job->n;
  sort.keys.source = sort.keys.home = job->keys;
  sort.values.source = sort.values.home = job->values;
  return prim_radix_launch(ctx, &sort);
}
