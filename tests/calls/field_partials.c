/* A field is cut in two, as among ranks, and the partial results of the halves are merged. */
#include <stdlib.h>
#include <string.h>

#include "lib/calls/descriptions.h"
#include "lib/calls/partials.h"
#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/running_totals.h"
#include "tests/support/statistics.h"

enum { LINES = 3, LENGTH = 5000, N = LINES * LENGTH };

static prim_status find_partials(prim_context *ctx, prim_call *call) {
  return prim_steps_find_partials(ctx, call, call->work);
}

/* The call is a model, whose first view and any y are all the items. The caller frees the result.
 */
static void *partials_of(prim_context *ctx, const prim_call *model, size_t first, size_t length) {
  prim_description description = *model->description;
  description.run = find_partials;
  prim_shape shape = {2, {LINES, length}, {sizeof(double), LINES * sizeof(double)}};
  prim_view views[5];
  for (size_t i = 0; i < model->n_views; i++) {
    views[i] = model->views[i];
    if (views[i].count == N)
      views[i] = (prim_view){(double *)views[i].data + first * LINES, LINES * length,
                             .type = PRIM_DOUBLE, .shape = &shape};
  }
  prim_partials_layout layout = prim_layout_of_partials(model);
  CHECK_EQUAL(layout.count, LINES);
  test_array room = place(ctx, NULL, layout.count, layout.size, 0);
  CHECK_OK(ctx, prim_run(ctx, &(prim_call){&description, views, model->n_views, model->choices,
                                           .work = room.device}));
  void *partials = duplicate(fetch(room), layout.count, layout.size);
  release(room);
  return partials;
}

/* It gives the results of the whole, and those of its halves. */
static void reduce_both_ways(prim_context *ctx, const prim_description *description, prim_op op,
                             size_t out_size, void *whole, void *merged) {
  static const prim_shape shape = {2, {LINES, LENGTH}, {sizeof(double), LINES * sizeof(double)}};
  void *items = rounding_inputs(PRIM_DOUBLE, N);
  test_array in = place(ctx, items, N, sizeof(double), 0),
             out = place(ctx, NULL, LINES, out_size, 0);
  prim_view field = {in.device, N, sizeof(double), PRIM_DOUBLE, .shape = &shape};
  prim_view views[] = {field,
                       {out.device, LINES, out_size, .type = out_size == 8 ? PRIM_DOUBLE : 0},
                       field,
                       field,
                       field};
  size_t n_views = description->n_operands;
  views[n_views - 2] = prim_view_of_items(NULL, 0, 1),
                  views[n_views - 1] = prim_view_of_numbers(NULL, 1, PRIM_DOUBLE);
  prim_call call = {description, views, n_views, .choices = {.op = op, .dims = PRIM_DIM(1)}};
  size_t cut = random_below(3) ? random_below(LENGTH) : 0;
  void *left = partials_of(ctx, &call, 0, cut), *right = partials_of(ctx, &call, cut, LENGTH - cut);
  prim_merge_partials(&call, right, LINES, left);
  prim_finish_partials(&call, left, LINES, merged);
  CHECK_OK(ctx, prim_run(ctx, &call));
  memcpy(whole, fetch(out), LINES * out_size);
  release(in), release(out), free(items), free(left), free(right);
}

TEST(exact_ones_give_the_same_bits) {
  double whole[LINES], merged[LINES];
  reduce_both_ways(ctx, &prim_reduce_along_call, PRIM_EXACT_SUM, sizeof *whole, whole, merged);
  CHECK_ITEMS(merged, whole, LINES, sizeof *whole);
  reduce_both_ways(ctx, &prim_dot_along_call, PRIM_EXACT_SUM, sizeof *whole, whole, merged);
  CHECK_ITEMS(merged, whole, LINES, sizeof *whole);
  reduce_both_ways(ctx, &prim_reduce_along_call, PRIM_MAX, sizeof *whole, whole, merged);
  CHECK_ITEMS(merged, whole, LINES, sizeof *whole);
}

TEST(norms_and_summaries_are_close) {
  double norms[2][LINES];
  prim_summary summaries[2][LINES];
  reduce_both_ways(ctx, &prim_norm2_along_call, 0, sizeof **norms, norms[0], norms[1]);
  reduce_both_ways(ctx, &prim_summarize_along_call, 0, sizeof **summaries, summaries[0],
                   summaries[1]);
  for (size_t line = 0; line < LINES; line++) {
    check_close(norms[1][line], norms[0][line], PRIM_DOUBLE);
    check_summary(summaries[1][line], summaries[0][line]);
  }
}
