/* The rules for the shapes of a field's views. */
#include <stdio.h>

#include "field.h"
#include "lib/backend/section.h"
#include "lib/run/packing.h"

static const prim_status bad = PRIM_ERROR_ARGUMENT;

prim_shape prim_shape_of_view(prim_view view) {
  return view.shape ? *view.shape : (prim_shape){1, {view.count}, {(ptrdiff_t)view.item_size}};
}

prim_shape_text prim_text_of(const prim_shape *shape) {
  prim_shape_text made = {"("};
  size_t used = 1;
  for (int d = 0; d < shape->rank; d++)
    used += (size_t)snprintf(made.text + used, sizeof made.text - used, "%s%zu", d ? ", " : "",
                             shape->extents[d]);
  snprintf(made.text + used, sizeof made.text - used, ")");
  return made;
}

bool prim_has_gaps(prim_view view) {
  return view.shape && view.count > 0 && !prim_is_dense(view.shape, view.item_size);
}

prim_shape prim_shape_of_field(const prim_field_views *views) {
  prim_view items = views->items, partners = views->partners, mask = views->mask;
  if (!items.shape && partners.shape && partners.count == items.count)
    return *partners.shape;
  if (!items.shape && mask.shape && mask.count == items.count)
    return *mask.shape;
  return prim_shape_of_view(items);
}

/* A plain array has any shape that it has the length for. */
static bool leads(prim_view view, const prim_shape *shape, int rank) {
  size_t items = 1;
  bool has_extents = view.shape && view.shape->rank == rank;
  for (int d = 0; d < rank; d++) {
    items *= shape->extents[d];
    has_extents = has_extents && view.shape->extents[d] == shape->extents[d];
  }
  return view.shape ? has_extents : view.count == items;
}

static bool is_given(prim_view view) { return view.data || view.shape || view.count; }

static bool partners_fit(const prim_field_views *views, const prim_shape *shape) {
  return !is_given(views->partners) || leads(views->partners, shape, shape->rank) ||
         (!views->partners.shape && views->partners.count == views->items.count);
}

static bool mask_fits(const prim_field_views *views, const prim_shape *shape) {
  bool fits = !is_given(views->mask);
  for (int rank = shape->rank && !views->mask.shape; rank <= shape->rank; rank++)
    fits |= leads(views->mask, shape, rank);
  return fits;
}

bool prim_align_views(prim_field_views *views) {
  prim_view *all[] = {&views->items, &views->partners, &views->mask};
  for (size_t i = 0; i < PRIM_COUNT_OF(all); i++)
    if (!prim_has_gaps(*all[i]))
      all[i]->shape = NULL;
  prim_shape shape = prim_shape_of_field(views);
  return partners_fit(views, &shape) && mask_fits(views, &shape);
}

prim_status prim_run_with_packed(prim_context *ctx, const prim_call *call, size_t view) {
  prim_description description = *call->description;
  prim_operand operands[PRIM_MOST_OPERANDS];
  memcpy(operands, description.operands, description.n_operands * sizeof *operands);
  operands[view].takes_sections = false;
  description.operands = operands;
  prim_call packing = *call;
  packing.description = &description;
  return prim_run_packed(ctx, &packing);
}

bool prim_is_plain(const prim_field_views *views) {
  if (views->mask.count || views->fill.data || views->skips_nans || prim_has_gaps(views->items) ||
      prim_has_gaps(views->partners))
    return false;
  return !views->dims || views->dims == PRIM_DIM(prim_shape_of_field(views).rank) - 1;
}

prim_field_views prim_views_in_scope(const prim_call *call, size_t partners) {
  const prim_view *views = call->views, *end = views + call->n_views;
  return (prim_field_views){views[0],
                            partners ? views[partners] : (prim_view){0},
                            end[-2],
                            end[-1],
                            call->choices.dims,
                            call->choices.skips_nans};
}

/* C counts dimensions from 0 and Fortran from 1, so the message gives an ordinal. */
static prim_status check_dims(prim_context *ctx, const char *name, unsigned dims,
                              const prim_shape *shape) {
  if (dims >> shape->rank == 0)
    return PRIM_OK;
  int place = 32 - __builtin_clz(dims), ending = place / 10 == 1 || place % 10 > 3 ? 0 : place % 10;
  static const char *const endings[] = {"th", "st", "nd", "rd"};
  return prim_call_fail(ctx, bad, "%s has the shape %s, and so no %d%s dimension", name,
                        prim_text_of(shape).text, place, endings[ending]);
}

static prim_status check_missing(prim_context *ctx, const char *name,
                                 const prim_field_views *views) {
  if (prim_is_complex(views->items.type) && (views->fill.data || views->skips_nans))
    return prim_call_fail(ctx, bad, "%s is complex, so only a mask can leave items out", name);
  if (views->fill.data && views->fill.type != views->items.type)
    return prim_call_fail(ctx, bad, "fill must have the type of %s%s", name,
                          views->items.type ? "" : ", and flags have none");
  return PRIM_OK;
}

prim_status prim_check_scope(prim_context *ctx, const prim_call *call, size_t partners) {
  const prim_operand *operands = call->description->operands;
  prim_field_views views = prim_views_in_scope(call, partners);
  prim_shape shape = prim_shape_of_field(&views), of_partners = prim_shape_of_view(views.partners),
             of_mask = prim_shape_of_view(views.mask);
  if (!partners_fit(&views, &shape))
    return prim_call_fail(ctx, bad, "%s has the shape %s, but %s has %s", operands[partners].name,
                          prim_text_of(&of_partners).text, operands[0].name,
                          prim_text_of(&shape).text);
  if (!mask_fits(&views, &shape))
    return prim_call_fail(ctx, bad,
                          "mask has the shape %s, but %s has %s: a mask may lack only trailing "
                          "dimensions",
                          prim_text_of(&of_mask).text, operands[0].name, prim_text_of(&shape).text);
  PRIM_TRY(check_dims(ctx, operands[0].name, views.dims, &shape));
  return check_missing(ctx, operands[0].name, &views);
}
