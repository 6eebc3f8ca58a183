#include "operands.h"

#include <stdarg.h>
#include <stdio.h>

#include <prim/arch/compiler.h>

#include "checks.h"
#include "sections.h"

size_t prim_longest_array(const prim_call *call) {
  size_t longest = 0;
  for (size_t i = 0; i < call->n_views; i++)
    if (prim_is_array(prim_operand_of(call, i)))
      longest = PRIM_GREATER(longest, call->views[i].count);
  return longest;
}

prim_view_name prim_name_of(const prim_call *call, size_t view) {
  const prim_operand *operand = prim_operand_of(call, view);
  size_t lists = prim_lists_in(call->description) == 2 ? 2 : 1;
  prim_view_name name;
  if (operand->role == PRIM_IS_LIST)
    snprintf(name.text, sizeof name.text, "%s[%zu]", operand->name,
             (view + lists - call->description->n_operands) / lists);
  else
    snprintf(name.text, sizeof name.text, "%s", operand->name);
  return name;
}

prim_status prim_refuse_view(prim_context *ctx, prim_status status, const prim_call *call,
                             size_t view, const char *format, ...) {
  char cause[384];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);
  return prim_call_fail(ctx, status, "%s %s", prim_name_of(call, view).text, cause);
}

static size_t alignment_of(const prim_operand *operand, prim_view view) {
  if (operand->contents >= PRIM_HOLDS_NUMBERS)
    return prim_alignment_of(view.type);
  return operand->contents == PRIM_HOLDS_FLAGS ? view.item_size : operand->alignment;
}

prim_status prim_check_alignment(prim_context *ctx, const prim_call *call, size_t view) {
  void *data = call->views[view].data;
  size_t alignment = alignment_of(prim_operand_of(call, view), call->views[view]);
  if (alignment && (uintptr_t)data & (alignment - 1))
    return prim_refuse_view(ctx, PRIM_ERROR_ARGUMENT, call, view,
                            "(%p) is not aligned to its type's %zu bytes", data, alignment);
  return PRIM_OK;
}

static prim_status check_can_count(prim_context *ctx, const prim_call *call, size_t i) {
  size_t longest = prim_longest_array(call);
  bool is_position = prim_operand_of(call, i)->contents == PRIM_HOLDS_POSITION;
  return prim_check_counts_to(ctx, call, i, longest - (is_position && longest));
}

static prim_status check_extent(prim_context *ctx, prim_call *call, size_t i) {
  const prim_operand *operand = prim_operand_of(call, i);
  prim_view view = call->views[i];
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  if (view.item_size == 0)
    return prim_refuse_view(ctx, bad, call, i, "has items of 0 bytes");
  if (operand->contents >= PRIM_HOLDS_COUNT)
    PRIM_TRY(check_can_count(ctx, call, i));
  if (prim_is_scalar(operand))
    return operand->is_optional ? PRIM_OK : prim_check_pointer(ctx, operand->name, view.data);
  if (view.shape)
    PRIM_TRY(prim_check_section(ctx, call, i, alignment_of(operand, view)));
  if (view.count == 0)
    return PRIM_OK;
  if (!view.data && !prim_call_is_measuring(ctx))
    return prim_refuse_view(ctx, bad, call, i, "is NULL, but its length is %zu", view.count);
  uintptr_t start = (uintptr_t)view.data;
  size_t bytes;
  if (__builtin_mul_overflow(view.count, view.item_size, &bytes) || bytes > PTRDIFF_MAX ||
      bytes > UINTPTR_MAX - start)
    return prim_refuse_view(ctx, bad, call, i,
                            "is too long: %zu items of %zu bytes overflow the address space",
                            view.count, view.item_size);
  return prim_check_alignment(ctx, call, i);
}

static bool overlap(prim_view a, prim_view b) {
  if (!a.data || !a.count || !b.data || !b.count)
    return false;
  prim_reach one = prim_reach_of(a), other = prim_reach_of(b);
  uintptr_t a_start = (uintptr_t)one.start, b_start = (uintptr_t)other.start;
  return a_start < b_start + other.bytes && b_start < a_start + one.bytes &&
         (!(a.shape || b.shape) || prim_share_a_byte(a, b));
}

/* Which of two views that overlap is to blame: a scalar before an array, and then an output. */
static int blame_of(const prim_operand *operand) {
  return 2 * !prim_is_array(operand) + (operand->access != PRIM_READ);
}

static prim_status check_apart(prim_context *ctx, const prim_call *call, size_t i, size_t earlier) {
  const prim_operand *a = prim_operand_of(call, i), *b = prim_operand_of(call, earlier);
  prim_view one = call->views[i], other = call->views[earlier];
  if (!((a->access | b->access) & PRIM_WRITE) || a->may_overlap || b->may_overlap ||
      !overlap(one, other))
    return PRIM_OK;
  bool may_coincide = a != b && a->in_place_group && a->in_place_group == b->in_place_group;
  if (may_coincide && one.data == other.data && one.item_size == other.item_size &&
      prim_step_alike(one, other))
    return PRIM_OK;
  bool blames_later = blame_of(a) >= blame_of(b);
  return prim_refuse_view(ctx, PRIM_ERROR_ARGUMENT, call, blames_later ? i : earlier,
                          "overlaps %s%s", prim_name_of(call, blames_later ? earlier : i).text,
                          may_coincide ? ": they must be apart, or be one array of one type" : "");
}

static prim_status check_lists_match(prim_context *ctx, const prim_call *call) {
  for (size_t i = call->description->n_operands - 1; i < call->n_views; i += 2)
    if (call->views[i].item_size != call->views[i - 1].item_size)
      return prim_refuse_view(
          ctx, PRIM_ERROR_ARGUMENT, call, i, "has items of %zu bytes, but %s has items of %zu",
          call->views[i].item_size, prim_name_of(call, i - 1).text, call->views[i - 1].item_size);
  return PRIM_OK;
}

prim_status prim_check_views(prim_context *ctx, prim_call *call) {
  size_t lists = prim_lists_in(call->description);
  if (call->n_views > call->description->n_operands + lists * (PRIM_MOST_ARRAYS - 1))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "a call takes at most %d arrays",
                          PRIM_MOST_ARRAYS);
  for (size_t i = 0; i < call->n_views; i++) {
    const prim_operand *operand = prim_operand_of(call, i);
    if (call->views[i].shape || prim_names_a_section(call->views[i].data))
      PRIM_TRY(prim_open_section(ctx, call, i));
    PRIM_TRY(prim_check_contents(ctx, operand->name, operand->contents, &call->views[i]));
  }
  if (lists == 2)
    PRIM_TRY(check_lists_match(ctx, call));
  if (call->description->check)
    PRIM_TRY(call->description->check(ctx, call));
  for (size_t i = 0; i < call->n_views; i++)
    PRIM_TRY(check_extent(ctx, call, i));
  return PRIM_OK;
}

prim_status prim_check_overlaps(prim_context *ctx, const prim_call *call) {
  for (size_t i = 1; i < call->n_views; i++)
    for (size_t earlier = i; earlier-- > 0;)
      PRIM_TRY(check_apart(ctx, call, i, earlier));
  return PRIM_OK;
}
