#include "fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "random.h"

#include "selections.h"
#include "tile_lengths.h"

static size_t items_in(const prim_shape *shape) {
  size_t n = 1;
  for (int d = 0; d < shape->rank; d++)
    n *= shape->extents[d];
  return n;
}

static cutting dense_cutting(prim_shape extents, size_t item_size) {
  cutting cut = {extents, .bytes = item_size};
  for (int d = 0; d < extents.rank; d++) {
    cut.shape.strides[d] = (ptrdiff_t)cut.bytes;
    cut.bytes *= extents.extents[d];
  }
  return cut;
}

void place_field(prim_context *ctx, prim_shape extents, const void *items, size_t item_size,
                 size_t alignment, bool may_be_plain, placed_field *placed) {
  size_t n = items_in(&extents);
  bool is_dense = n == 0 || extents.rank == 0 || random_below(3) == 0;
  *placed = (placed_field){is_dense ? dense_cutting(extents, item_size)
                                    : cutting_with(extents, item_size, alignment),
                           .n = n, .item_size = item_size};
  void *whole = memset(allocate(placed->cut.bytes, 1), 0xff, placed->cut.bytes);
  if (items)
    spread_items(&placed->cut, items, n, item_size, whole);
  placed->whole = place(ctx, whole, placed->cut.bytes, 1, random_skew(alignment));
  free(whole);
  placed->section =
      (prim_section){(char *)placed->whole.device + placed->cut.first, &placed->cut.shape};
  placed->at = is_dense && may_be_plain && random_below(2)
                   ? placed->whole.device
                   : prim_section_as_array(&placed->section);
}

void place_results(prim_context *ctx, const field_case *c, prim_shape extents, const void *before,
                   size_t item_size, size_t alignment, placed_field *placed) {
  size_t n = items_in(&extents);
  if (c->scope.dims)
    place_field(ctx, extents, before, item_size, alignment, true, placed);
  else
    *placed = (placed_field){
        .n = n, .at = before ? duplicate(before, n, item_size) : allocate(n, item_size)};
}

void *take_field(placed_field *placed) {
  if (!placed->item_size)
    return placed->at;
  void *items = allocate(placed->n, placed->item_size);
  collect_items(&placed->cut, fetch(placed->whole), placed->n, placed->item_size, items);
  release(placed->whole);
  return items;
}

typedef struct {
  prim_shape extents;
  unsigned dims;
  bool is_large; /* too much so for the emulator */
} listed_case;

static const listed_case listed[] = {
    {{1, {9000}, {0}}, 0, false},     /* teams share a line */
    {{2, {2, 4500}, {0}}, 2, false},  /* and several lines */
    {{2, {33, 1100}, {0}}, 2, false}, /* whose totals are in scratch */
    {{2, {9, 540}, {0}}, 1, false},   /* lines share a team */
    {{3, {37, 5, 4}, {0}}, 1, false}, /* rows fill some vectors, and part of one */
    {{3, {37, 5, 4}, {0}}, 6, false},   {{3, {37, 5, 4}, {0}}, 3, false},
    {{3, {3, 0, 2}, {0}}, 2, false}, /* empty lines */
    {{3, {3, 0, 2}, {0}}, 5, false}, /* none */
    {{2, {0, 4}, {0}}, 0, false},       {{7, {2, 3, 2, 2, 3, 2, 2}, {0}}, 0x55, false},
    {{3, {131, 23, 22}, {0}}, 0, true}, /* the host cuts a line into pieces */
    {{2, {256, 260}, {0}}, 2, true},    /* and lines that it reads abreast */
    {{2, {1030, 3}, {0}}, 2, true}};    /* in more than one group */

size_t count_field_cases(void) { return COUNT_OF(listed) + by_back_end(21, 150, 28); }

static void choose_shape(size_t i, field_case *c) {
  if (i < COUNT_OF(listed) && !(listed[i].is_large && is_emulated())) {
    c->extents = listed[i].extents;
    c->scope.dims = listed[i].dims;
    return;
  }
  size_t room = by_back_end(400, 4000, 1500);
  c->extents.rank = 1 + (int)(i % PRIM_MOST_DIMENSIONS);
  for (int d = 0, first = (int)random_below(7); d < c->extents.rank; d++) {
    size_t most = (size_t)pow((double)room, 1.5 / (c->extents.rank - d + 0.5));
    size_t extent = 1 + random_below(most + 1);
    c->extents.extents[(first + d) % c->extents.rank] = random_below(60) ? extent : 0;
    room = room / extent + 1;
  }
  unsigned all = PRIM_DIM(c->extents.rank) - 1;
  c->scope.dims = random_below(4) ? (unsigned)random_bits() & all : 0;
}

static void choose_mask(prim_context *ctx, field_case *c) {
  prim_shape extents = c->extents;
  extents.rank -= random_below(2) ? 0 : (int)random_below((size_t)extents.rank);
  size_t n = items_in(&extents), size = (size_t)1 << random_below(4);
  bool *keeps = random_choices(n), keeps_none = random_below(8) == 0;
  unsigned char *flags = allocate(n, size);
  for (size_t i = 0; i < n; i++)
    flags[i * size + random_below(size)] =
        (unsigned char)((keeps[i] && !keeps_none) << random_below(8));
  for (size_t i = 0; n > 0 && i < c->n; i++)
    c->is_taken[i] = keeps[i % n] && !keeps_none;
  place_field(ctx, extents, flags, size, size, true, &c->mask);
  c->scope.mask = (prim_mask){c->mask.at, size, n};
  free(keeps), free(flags);
}

void open_field_case(prim_context *ctx, size_t i, field_case *c) {
  *c = (field_case){.n = 0};
  choose_shape(i, c);
  for (int d = 0; d < c->extents.rank; d++) {
    prim_shape *side = !c->scope.dims || c->scope.dims & PRIM_DIM(d) ? &c->inner : &c->outer;
    side->extents[side->rank++] = c->extents.extents[d];
  }
  c->n = items_in(&c->extents), c->length = items_in(&c->inner), c->n_lines = items_in(&c->outer);
  c->is_taken = memset(allocate(c->n, sizeof(bool)), true, c->n);
  if (random_below(2))
    choose_mask(ctx, c);
  describe_case("case %zu: rank %d, %zu lines of %zu, dims %#x, a mask of %zu", i, c->extents.rank,
                c->n_lines, c->length, c->scope.dims, c->scope.mask.n);
}

void close_field_case(field_case *c) { free(take_field(&c->mask)), free(c->is_taken); }

void choose_missing(field_case *c, void *items, const void *also, prim_type type) {
  bool has_fill = c->n > 0 && random_below(4) == 0;
  long double fill = has_fill ? number_at(items, type, random_below(c->n)) : 0;
  set_number(&c->fill, type, 0, fill);
  c->scope.fill = (prim_fill){has_fill ? &c->fill : NULL, type};
  c->scope.skips_nans = random_below(4) == 0;
  for (size_t i = 0; i < c->n; i++) {
    if (has_fill && random_below(5) == 0)
      set_number(items, type, i, fill);
    if (c->scope.skips_nans && is_floating(type) && random_below(5) == 0)
      set_number(items, type, i, NAN);
    for (int k = 0; k < 2; k++) {
      long double x = number_at(k && also ? also : items, type, i);
      if (isnan(x) ? c->scope.skips_nans || (has_fill && isnan(fill)) : has_fill && x == fill)
        c->is_taken[i] = false;
    }
  }
}

void spoil_masked(const field_case *c, void *items, size_t item_size) {
  for (size_t i = 0; i < c->n; i++)
    if (!c->is_taken[i])
      memset((char *)items + i * item_size, i % 2 ? 0xff : 0x7f, item_size);
}

size_t item_of_line(const field_case *c, size_t line, size_t k) {
  size_t item = 0, before = 1;
  for (int d = 0; d < c->extents.rank; d++) {
    size_t *rest = !c->scope.dims || c->scope.dims & PRIM_DIM(d) ? &k : &line;
    item += *rest % c->extents.extents[d] * before;
    *rest /= c->extents.extents[d];
    before *= c->extents.extents[d];
  }
  return item;
}

void *taken_of_line(const field_case *c, size_t line, const void *items, size_t item_size,
                    size_t *n) {
  char *taken = allocate(c->length, item_size);
  *n = 0;
  for (size_t k = 0; k < c->length; k++) {
    size_t i = item_of_line(c, line, k);
    if (c->is_taken[i])
      memcpy(taken + (*n)++ * item_size, (const char *)items + i * item_size, item_size);
  }
  return taken;
}
