/* From checked views to a field with as few axes as they allow. */
#include "field.h"

/* A mask has no stride along the dimensions that it lacks. */
static void set_strides(prim_view view, int stream, int rank, prim_axis *dimensions) {
  size_t before = 1;
  for (int d = 0; d < rank && view.count > 0; d++) {
    ptrdiff_t *stride = &dimensions[d].strides.of[stream];
    if (view.shape)
      *stride = d < view.shape->rank ? view.shape->strides[d] : 0;
    else
      *stride = before < view.count ? (ptrdiff_t)(before * view.item_size) : 0;
    *stride = dimensions[d].extent > 1 ? *stride : 0;
    before *= dimensions[d].extent;
  }
}

static void number_items(unsigned dims, int rank, prim_axis *dimensions) {
  size_t before = 1;
  for (int d = 0; d < rank; d++)
    if (prim_is_inner(dims, d)) {
      dimensions[d].strides.of[PRIM_PARTNERS] = (ptrdiff_t)before;
      before *= dimensions[d].extent;
    }
}

static bool continues(const prim_axis *last, prim_axis next) {
  bool does = true;
  for (int stream = 0; stream < PRIM_STREAMS; stream++)
    does &= (size_t)last->strides.of[stream] * last->extent == (size_t)next.strides.of[stream];
  return does;
}

/* To the axes from `first` on. */
static void add_axis(prim_field *field, unsigned first, prim_axis axis, bool may_merge) {
  if (may_merge && axis.extent == 1)
    return;
  if (may_merge && field->n_axes > first && continues(&field->axes[field->n_axes - 1], axis))
    field->axes[field->n_axes - 1].extent *= axis.extent;
  else
    field->axes[field->n_axes++] = axis;
}

/* It returns the product of their extents. */
static size_t close_axes(prim_field *field, unsigned first) {
  if (field->n_axes == first)
    field->axes[field->n_axes++] = (prim_axis){.extent = 1};
  size_t items = 1;
  for (unsigned d = first; d < field->n_axes; d++)
    items *= field->axes[d].extent;
  return items;
}

static prim_source source_of(const prim_field_views *views, unsigned how) {
  prim_view items = views->items;
  bool is_complex = prim_is_complex(items.type), is_floating = !prim_is_integer(items.type);
  prim_source source = {{items.data, views->partners.data, views->mask.data},
                        .fill = prim_word_of_double((double)NAN),
                        .size = (uint8_t)(items.item_size >> is_complex),
                        .flag_size = (uint8_t)(views->mask.count ? views->mask.item_size : 0),
                        .is_signed = items.type && prim_is_signed_integer(items.type),
                        .is_floating = is_floating,
                        .skips_fill = views->fill.data,
                        .skips_nans = is_floating && views->skips_nans};
  if (how & PRIM_WITH_FACTORS)
    source.factor = is_complex ? PRIM_COMPLEX_FACTOR : PRIM_REAL_FACTOR;
  if (source.skips_fill) {
    uint64_t bits = 0; /* little-endian, like every GPU's host */
    memcpy(&bits, views->fill.data, source.size);
    source.fill = prim_widen(&source, source.size, bits);
    source.skips_nans |= is_floating && isnan(prim_double_in(source.fill));
  }
  return source;
}

void prim_make_field(const prim_field_views *views, unsigned how, prim_field *field) {
  prim_shape shape = prim_shape_of_field(views);
  prim_axis dimensions[PRIM_MOST_DIMENSIONS] = {{0}};
  for (int d = 0; d < shape.rank; d++)
    dimensions[d].extent = shape.extents[d];
  set_strides(views->items, PRIM_ITEMS, shape.rank, dimensions);
  set_strides(views->partners, PRIM_PARTNERS, shape.rank, dimensions);
  set_strides(views->mask, PRIM_FLAGS, shape.rank, dimensions);
  if (how & PRIM_NUMBERS_ITEMS)
    number_items(views->dims, shape.rank, dimensions);

  *field = (prim_field){source_of(views, how), .n_axes = 0};
  prim_axis parts = {prim_parts_of(views->items.type),
                     {{field->source.size, (ptrdiff_t)views->partners.item_size / 2, 0}}};
  if (how & (PRIM_PARTS_TOGETHER | PRIM_WITH_FACTORS))
    add_axis(field, 0, parts, true);
  for (int d = 0; d < shape.rank; d++)
    if (prim_is_inner(views->dims, d))
      add_axis(field, 0, dimensions[d], !(how & PRIM_KEEPS_DIMENSIONS));
  field->length = close_axes(field, 0);

  field->n_inner = field->n_axes;
  if (how & (PRIM_PARTS_APART | PRIM_WITH_FACTORS))
    add_axis(field, field->n_inner,
             how & PRIM_WITH_FACTORS ? (prim_axis){.extent = parts.extent} : parts, true);
  for (int d = 0; d < shape.rank; d++)
    if (!prim_is_inner(views->dims, d))
      add_axis(field, field->n_inner, dimensions[d], true);
  field->n_lines = close_axes(field, field->n_inner);
}
