/* What the calls on fields share: their scope's operands, and the way from views to a field. */
#ifndef PRIM_LIB_CALLS_FIELD_H
#define PRIM_LIB_CALLS_FIELD_H

#include <prim/api/field.h>

#include "entry.h"
#include "lib/backend/field.h"

#define PRIM_SECTION_OPERAND(name, contents) {name, contents, PRIM_READ, .takes_sections = true}
#define PRIM_SCOPE_OPERANDS                                                                        \
  PRIM_SECTION_OPERAND("mask", PRIM_HOLDS_FLAGS), {                                                \
    "fill", PRIM_HOLDS_NUMBERS, PRIM_READ, PRIM_IS_VALUE, .is_optional = true, .may_overlap = true \
  }

/* No mask is one with no data, no shape and no items. No fill has no data. */
static inline prim_view prim_view_of_mask(const prim_scope *scope) {
  if (!scope || (!scope->mask.flags && !scope->mask.n))
    return prim_view_of_items(NULL, 0, 1);
  return prim_view_of_items(scope->mask.flags, scope->mask.n, scope->mask.flag_size);
}

static inline prim_view prim_view_of_fill(const prim_scope *scope) {
  return scope && scope->fill.value ? prim_view_of_numbers(scope->fill.value, 1, scope->fill.type)
                                    : prim_view_of_numbers(NULL, 1, PRIM_DOUBLE);
}

#define PRIM_SCOPE_VIEWS(scope) prim_view_of_mask(scope), prim_view_of_fill(scope)
#define PRIM_SCOPE_CHOICES(scope)                                                                  \
  .dims = (scope) ? (scope)->dims : 0, .skips_nans = (scope) && (scope)->skips_nans

/* The views that make a field. Those that a call lacks are zeroed. */
typedef struct {
  prim_view items, partners, mask, fill;
  unsigned dims;
  bool skips_nans;
} prim_field_views;

/* For a call with a scope, whose first view is the items. `partners` is that of their view, or 0.
 */
prim_field_views prim_views_in_scope(const prim_call *call, size_t partners);
prim_status prim_check_scope(prim_context *ctx, const prim_call *call, size_t partners);

/* Of the items, unless they are a plain array and another view has a shape to lend them. */
prim_shape prim_shape_of_field(const prim_field_views *views);

/* Whether every view steps through the field's shape, as prim_check_scope demands. For the calls
 * without a scope, which ask only for equal lengths, it first drops the shapes that say nothing. */
bool prim_align_views(prim_field_views *views);

/* Runs a call whose views cannot be aligned, with a packed copy of one. */
prim_status prim_run_with_packed(prim_context *ctx, const prim_call *call, size_t view);

static inline bool prim_is_inner(unsigned dims, int d) { return !dims || dims >> d & 1; }

/* Such as "(3, 4)". */
typedef struct {
  char text[160];
} prim_shape_text;
prim_shape_text prim_text_of(const prim_shape *shape);
prim_shape prim_shape_of_view(prim_view view);

bool prim_has_gaps(prim_view view);

/* Whether the calls on plain arrays can do the job. */
bool prim_is_plain(const prim_field_views *views);

/* How a field is made of views. */
enum {
  PRIM_PARTS_APART = 1,      /* each part of complex items has lines of its own */
  PRIM_PARTS_TOGETHER = 2,   /* a line has both */
  PRIM_WITH_FACTORS = 4,     /* the partners are such */
  PRIM_NUMBERS_ITEMS = 8,    /* the partners' offsets are the items' numbers */
  PRIM_KEEPS_DIMENSIONS = 16 /* each inner axis is one of the array's dimensions */
};
void prim_make_field(const prim_field_views *views, unsigned how, prim_field *field);

#endif
