#include "field_reduce.h"

#include "exact_sum.h"
#include "lib/backend/section.h"

enum { IN, OUT, Y };

/* A description's form is a goal, with any of these. */
enum { GOAL = 15, DOT = 16, GREATEST = 32 };

static const prim_status bad = PRIM_ERROR_ARGUMENT;

static unsigned layout_for(prim_goal goal) {
  switch (goal) {
  case PRIM_FOR_INDEX: return PRIM_NUMBERS_ITEMS;
  case PRIM_FOR_SUBSCRIPTS: return PRIM_NUMBERS_ITEMS | PRIM_KEEPS_DIMENSIONS;
  case PRIM_FOR_NORM: return PRIM_PARTS_TOGETHER;
  default: return PRIM_PARTS_APART;
  }
}

static prim_fold fold_for(prim_goal goal, prim_op op, prim_type in, prim_type out) {
  if (goal == PRIM_FOR_FOLD)
    return (prim_fold){op, in, out};
  if (prim_method_of(goal) == PRIM_FOR_INDEX)
    return (prim_fold){op, in, in};
  return (prim_fold){PRIM_SUM, PRIM_INT64, PRIM_INT64};
}

void prim_make_reduce_job(const prim_field_views *views, prim_goal goal, prim_op op, prim_view out,
                          prim_field_reduce_job *job) {
  if (goal == PRIM_FOR_FOLD && op == PRIM_EXACT_SUM)
    goal = PRIM_FOR_EXACT_SUM;
  prim_field *field = &job->field;
  prim_make_field(views, views->partners.type ? PRIM_WITH_FACTORS : layout_for(goal), field);
  field->source.skips_nans &= goal != PRIM_FOR_SUMMARY; /* which counts them */
  prim_word_fold fold = prim_word_fold_of(fold_for(goal, op, views->items.type, out.type),
                                          prim_is_selective(&field->source) ||
                                              field->source.factor || field->length == 0);
  if (goal != PRIM_FOR_SUMMARY && goal != PRIM_FOR_ACCUMULATOR)
    fold.out_size = (uint8_t)(out.type ? prim_alignment_of(out.type) : out.item_size);
  job->reduction = (prim_reduction){out.data, fold, (uint8_t)goal, .base = (uint8_t)out.base};
  job->name_of_sums = NULL;
}

const prim_back_end *prim_back_end_for(const prim_context *ctx, const prim_field_reduce_job *job) {
  return prim_is_exact(job->reduction.goal)
             ? PRIM_EITHER(ctx, prim_host_field_exact_sum, prim_gpu_field_exact_sum)
             : PRIM_EITHER(ctx, prim_host_field_reduce, prim_gpu_field_reduce);
}

prim_status prim_reduce_section(prim_context *ctx, prim_view in, prim_goal goal, prim_op op,
                                prim_view out) {
  prim_field_reduce_job job;
  prim_make_reduce_job(&(prim_field_views){.items = in}, goal, op, out, &job);
  return prim_dispatch(ctx, prim_back_end_for(ctx, &job), &job);
}

static prim_goal goal_of(const prim_call *call) {
  return (prim_goal)(call->description->form & GOAL);
}

static size_t partners_of(const prim_call *call) { return call->description->form & DOT ? Y : 0; }

void prim_reduce_job_of(const prim_call *call, prim_field_reduce_job *job) {
  prim_field_views views = prim_views_in_scope(call, partners_of(call));
  prim_op op = call->choices.op;
  if (goal_of(call) == PRIM_FOR_SUBSCRIPTS)
    op = call->description->form & GREATEST ? PRIM_MAX : PRIM_MIN;
  prim_make_reduce_job(&views, goal_of(call), op, call->views[OUT], job);
}

static prim_status check_types(prim_context *ctx, prim_call *call) {
  prim_view *in = &call->views[IN], out = call->views[OUT];
  const char *name = call->description->operands[IN].name;
  prim_op op = call->choices.op;
  switch (goal_of(call)) {
  case PRIM_FOR_FOLD:
    if (partners_of(call) && op != PRIM_SUM && op != PRIM_EXACT_SUM)
      return prim_call_fail(ctx, bad, "op is %d, neither PRIM_SUM nor PRIM_EXACT_SUM", (int)op);
    if (partners_of(call) && call->views[Y].type != in->type)
      return prim_call_fail(ctx, bad, "y must have the type of x");
    if (op == PRIM_EXACT_SUM)
      PRIM_TRY(prim_check_contents(ctx, name, PRIM_HOLDS_FLOATING, in));
    return prim_check_fold(ctx, call, op == PRIM_EXACT_SUM ? PRIM_SUM : op, IN, OUT);
  case PRIM_FOR_NORM:
    if (out.type != PRIM_DOUBLE &&
        (out.type != PRIM_FLOAT || prim_alignment_of(in->type) != sizeof(float)))
      return prim_call_fail(ctx, bad, "out must be double or, for floats, float");
    return PRIM_OK;
  case PRIM_FOR_ACCUMULATOR:
    return prim_is_complex(in->type)
               ? prim_call_fail(ctx, bad, "in is complex: accumulate a section of each part")
               : PRIM_OK;
  default: return PRIM_OK;
  }
}

/* The dimensions that are reduced, and those of the results. */
typedef struct {
  prim_shape inner, outer;
} split_shape;

static split_shape split(const prim_shape *shape, unsigned dims) {
  split_shape made = {{0}, {0}};
  for (int d = 0; d < shape->rank; d++) {
    prim_shape *side = prim_is_inner(dims, d) ? &made.inner : &made.outer;
    side->extents[side->rank++] = shape->extents[d];
  }
  return made;
}

/* Subscripts lie along a dimension of their own, unless `dims` names just one. */
static prim_shape with_subscripts(split_shape shapes, unsigned dims) {
  if (dims && shapes.inner.rank == 1)
    return shapes.outer;
  prim_shape shape = {shapes.outer.rank + 1, {(size_t)shapes.inner.rank}, {0}};
  memcpy(shape.extents + 1, shapes.outer.extents, (size_t)shapes.outer.rank * sizeof(size_t));
  return shape;
}

static bool has_shape(prim_view view, const prim_shape *shape) {
  size_t items = 1;
  bool overflows = false;
  for (int d = 0; d < shape->rank; d++)
    overflows |= __builtin_mul_overflow(items, shape->extents[d], &items);
  if (overflows || view.count != items)
    return false;
  return !view.shape || shape->rank == 0 ||
         (view.shape->rank == shape->rank &&
          !memcmp(view.shape->extents, shape->extents, (size_t)shape->rank * sizeof(size_t)));
}

static prim_status check_results(prim_context *ctx, prim_call *call) {
  const prim_operand *operands = call->description->operands;
  prim_field_views views = prim_views_in_scope(call, partners_of(call));
  prim_view *out = &call->views[OUT];
  prim_shape shape = prim_shape_of_field(&views), given = prim_shape_of_view(*out);
  split_shape shapes = split(&shape, views.dims);
  bool locates = goal_of(call) == PRIM_FOR_SUBSCRIPTS;
  if (locates && shape.rank == 0)
    return prim_call_fail(ctx, bad, "in has the shape (), and so no subscripts");
  prim_shape wanted = locates ? with_subscripts(shapes, views.dims) : shapes.outer;
  if (!has_shape(*out, &wanted))
    return prim_call_fail(ctx, bad, "%s has the shape %s, but must have %s, since %s has %s",
                          operands[OUT].name, prim_text_of(&given).text, prim_text_of(&wanted).text,
                          operands[IN].name, prim_text_of(&shape).text);
  if (goal_of(call) == PRIM_FOR_COUNT)
    return prim_check_counts_to(ctx, call, OUT, prim_items_in(&shapes.inner));
  for (int d = 0; d < shapes.inner.rank && locates; d++)
    PRIM_TRY(prim_check_counts_to(ctx, call, OUT, PRIM_GREATER(shapes.inner.extents[d], 1) - 1));
  if (operands[OUT].role == PRIM_IS_SCALAR) { /* all the subscripts travel as one */
    out->item_size *= out->count;
    out->count = 1;
  }
  return PRIM_OK;
}

static prim_status check(prim_context *ctx, prim_call *call) {
  PRIM_TRY(check_types(ctx, call));
  PRIM_TRY(prim_check_scope(ctx, call, partners_of(call)));
  return check_results(ctx, call);
}

static prim_status reduce(prim_context *ctx, prim_call *call) {
  prim_field_views views = prim_views_in_scope(call, partners_of(call));
  prim_view out = call->views[OUT];
  if (out.count == 0)
    return PRIM_OK;
  if (call->description->form == PRIM_FOR_FOLD && prim_is_plain(&views))
    return prim_reduce_array(ctx, views.items, call->choices.op, out);
  prim_field_reduce_job job;
  prim_reduce_job_of(call, &job);
  if (goal_of(call) == PRIM_FOR_ACCUMULATOR)
    PRIM_TRY(prim_check_sums(ctx, "sums", out, &job.name_of_sums));
  return prim_dispatch(ctx, prim_back_end_for(ctx, &job), &job);
}

/* Defines NAME_over_call and NAME_along_call. OPERANDS takes the role of the results. */
#define DESCRIBE(name, text, OPERANDS, its_form)                                                   \
  static const prim_operand name##_over[] = {OPERANDS(PRIM_IS_SCALAR), PRIM_SCOPE_OPERANDS};       \
  static const prim_operand name##_along[] = {OPERANDS(PRIM_IS_ARRAY), PRIM_SCOPE_OPERANDS};       \
  const prim_description prim_##name##_over_call = {text, PRIM_OPERANDS(name##_over), check,       \
                                                    reduce, .form = (its_form)};                   \
  const prim_description prim_##name##_along_call = {text, PRIM_OPERANDS(name##_along), check,     \
                                                     reduce, .form = (its_form)}

// clang-format off
#define READS(name, contents) PRIM_SECTION_OPERAND(name, PRIM_HOLDS_##contents)
#define WRITES(contents, its_role) {"out", PRIM_HOLDS_##contents, PRIM_WRITE, .role = (its_role), .alignment = 8}
#define FOLDING(role) READS("in", NUMBERS), WRITES(NUMBERS, role)
#define ACCUMULATING(role) READS("in", FLOATING), {"sums", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, role, .alignment = 8}
#define MULTIPLYING(role) READS("x", NUMBERS), WRITES(NUMBERS, role), READS("y", NUMBERS)
#define SQUARING(role) READS("in", FLOATING), WRITES(FLOATING, role)
#define SUMMARIZING(role) READS("in", REALS), WRITES(ITEMS, role)
#define COUNTING(role) READS("flags", FLAGS), WRITES(INDICES, role)
#define ANSWERING(role) READS("flags", FLAGS), WRITES(FLAGS, role)
#define LOCATING(role) READS("in", REALS), WRITES(INDICES, role)
// clang-format on

DESCRIBE(reduce, "prim_reduce_over", FOLDING, PRIM_FOR_FOLD);
DESCRIBE(accumulate, "prim_accumulate_over", ACCUMULATING, PRIM_FOR_ACCUMULATOR);
DESCRIBE(dot, "prim_dot", MULTIPLYING, PRIM_FOR_FOLD | DOT);
DESCRIBE(norm2, "prim_norm2", SQUARING, PRIM_FOR_NORM);
DESCRIBE(summarize, "prim_summarize", SUMMARIZING, PRIM_FOR_SUMMARY);
DESCRIBE(count, "prim_count", COUNTING, PRIM_FOR_COUNT);
DESCRIBE(any, "prim_any", ANSWERING, PRIM_FOR_ANY);
DESCRIBE(all, "prim_all", ANSWERING, PRIM_FOR_ALL);
DESCRIBE(minloc, "prim_minloc", LOCATING, PRIM_FOR_SUBSCRIPTS);
DESCRIBE(maxloc, "prim_maxloc", LOCATING, PRIM_FOR_SUBSCRIPTS | GREATEST);

#define RUN(ctx, name, views, scope, its_op)                                                       \
  PRIM_RUN(ctx,                                                                                    \
           *((scope) && (scope)->dims ? &prim_##name##_along_call : &prim_##name##_over_call),     \
           views, .op = (its_op), PRIM_SCOPE_CHOICES(scope))

prim_status prim_reduce_over_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                 const prim_scope *scope, prim_op op, void *out, prim_type out_type,
                                 size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(out, n_out, out_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, reduce, views, scope, op);
}

prim_status prim_accumulate_over_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     const prim_scope *scope, prim_accumulator *sums,
                                     size_t n_sums) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_items(sums, n_sums, sizeof *sums), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, accumulate, views, scope, 0);
}

prim_status prim_dot_over_raw(prim_context *ctx, const void *x, prim_type type, const void *y,
                              size_t n, const prim_scope *scope, prim_op op, void *out,
                              prim_type out_type, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(x, n, type), prim_view_of_numbers(out, n_out, out_type),
                       prim_view_of_numbers(y, n, type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, dot, views, scope, op);
}

prim_status prim_dot_raw(prim_context *ctx, const void *x, prim_type type, const void *y, size_t n,
                         prim_op op, void *result, prim_type result_type) {
  return prim_dot_over_raw(ctx, x, type, y, n, NULL, op, result, result_type, 1);
}

prim_status prim_norm2_over_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                const prim_scope *scope, void *out, prim_type out_type,
                                size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(out, n_out, out_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, norm2, views, scope, 0);
}

prim_status prim_summarize_over_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                    const prim_scope *scope, prim_summary *out, size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_items(out, n_out, sizeof *out), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, summarize, views, scope, 0);
}

prim_status prim_count_over_raw(prim_context *ctx, const void *flags, size_t flag_size, size_t n,
                                const prim_scope *scope, void *out, prim_type out_type,
                                size_t n_out) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size),
                       prim_view_of_numbers(out, n_out, out_type), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, count, views, scope, 0);
}

prim_status prim_any_over_raw(prim_context *ctx, const void *flags, size_t flag_size, size_t n,
                              const prim_scope *scope, void *out, size_t out_size, size_t n_out) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size),
                       prim_view_of_items(out, n_out, out_size), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, any, views, scope, 0);
}

prim_status prim_all_over_raw(prim_context *ctx, const void *flags, size_t flag_size, size_t n,
                              const prim_scope *scope, void *out, size_t out_size, size_t n_out) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size),
                       prim_view_of_items(out, n_out, out_size), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, all, views, scope, 0);
}

prim_status prim_minloc_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                            const prim_scope *scope, void *out, prim_type out_type, int base,
                            size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_indices(out, n_out, out_type, base), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, minloc, views, scope, 0);
}

prim_status prim_maxloc_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                            const prim_scope *scope, void *out, prim_type out_type, int base,
                            size_t n_out) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_indices(out, n_out, out_type, base), PRIM_SCOPE_VIEWS(scope)};
  return RUN(ctx, maxloc, views, scope, 0);
}
