#include "sections.h"

#include "lib/backend/section.h"

static const prim_status bad = PRIM_ERROR_ARGUMENT;

prim_status prim_open_section(prim_context *ctx, prim_call *call, size_t i) {
  prim_view *view = &call->views[i];
  if (prim_is_scalar(prim_operand_of(call, i)))
    return prim_refuse_view(ctx, bad, call, i, "is a section, but must be %s",
                            view->count > 1 ? "a plain list" : "a single item");
  if (prim_names_a_section(view->data)) {
    const prim_section *section = prim_section_as_array(view->data); /* negated again */
    view->data = (void *)section->first;
    view->shape = section->shape;
  }
  if (!view->shape)
    return prim_refuse_view(ctx, bad, call, i, "is a section whose shape is NULL");
  if (prim_names_a_section(view->data))
    return prim_refuse_view(ctx, bad, call, i, "is a section whose first item is a section");
  if (view->shape->rank < 0 || view->shape->rank > PRIM_MOST_DIMENSIONS)
    return prim_refuse_view(ctx, bad, call, i, "is a section of rank %d, but the most is %d",
                            view->shape->rank, PRIM_MOST_DIMENSIONS);
  return PRIM_OK;
}

static size_t magnitude_of(ptrdiff_t stride) {
  return stride < 0 ? 0 - (size_t)stride : (size_t)stride;
}

/* Any multiple of `bytes`, up to `most` of them. */
typedef struct {
  size_t bytes, most;
} term;

/* The offsets of bytes from a lowest one are the sums of such terms. The smallest comes first. */
typedef struct {
  term terms[2 * PRIM_MOST_DIMENSIONS + 2];
  size_t n;
} offsets;

static void add_term(offsets *sums, term added) {
  size_t i = sums->n++;
  for (; i > 0 && sums->terms[i - 1].bytes > added.bytes; i--)
    sums->terms[i] = sums->terms[i - 1];
  sums->terms[i] = added;
}

static void add_view(offsets *sums, prim_view view) {
  add_term(sums, (term){1, (view.shape ? view.item_size : prim_bytes_of(view)) - 1});
  for (int d = 0; view.shape && d < view.shape->rank; d++)
    if (view.shape->extents[d] > 1)
      add_term(sums, (term){magnitude_of(view.shape->strides[d]), view.shape->extents[d] - 1});
}

/* Whether each dimension steps over all that the finer ones cover. */
static bool is_nested(prim_view view) {
  offsets sums = {0};
  add_view(&sums, view);
  size_t covered = 0;
  for (const term *t = sums.terms; t < sums.terms + sums.n; t++) {
    if (t->most > 0 && t->bytes <= covered)
      return false;
    covered += t->bytes * t->most;
  }
  return true;
}

static bool count_items(const prim_shape *shape, size_t *items) {
  bool overflows = false, is_empty = false;
  *items = 1;
  for (int d = 0; d < shape->rank; d++) {
    overflows |= __builtin_mul_overflow(*items, shape->extents[d], items);
    is_empty |= shape->extents[d] == 0;
  }
  return is_empty || !overflows;
}

static bool fits_address_space(prim_view view) {
  size_t bytes = view.item_size, below = 0;
  for (int d = 0; d < view.shape->rank; d++) {
    size_t along;
    if (__builtin_mul_overflow(magnitude_of(view.shape->strides[d]), view.shape->extents[d] - 1,
                               &along) ||
        __builtin_add_overflow(bytes, along, &bytes))
      return false;
    below += view.shape->strides[d] < 0 ? along : 0;
  }
  uintptr_t first = (uintptr_t)view.data;
  return bytes <= PTRDIFF_MAX && (!first || (below < first && bytes <= UINTPTR_MAX - first));
}

static prim_status check_strides(prim_context *ctx, const prim_call *call, size_t i,
                                 size_t alignment) {
  prim_view view = call->views[i];
  if (!fits_address_space(view))
    return prim_refuse_view(ctx, bad, call, i, "has strides that overflow the address space");
  for (int d = 0; d < view.shape->rank && alignment; d++)
    if (view.shape->extents[d] > 1 && magnitude_of(view.shape->strides[d]) % alignment)
      return prim_refuse_view(ctx, bad, call, i,
                              "has a stride of %td bytes, but its type is aligned to %zu",
                              view.shape->strides[d], alignment);
  if (prim_operand_of(call, i)->access & PRIM_WRITE && !is_nested(view))
    return prim_refuse_view(ctx, bad, call, i,
                            "is written, but its items of %zu bytes run into each other: strides "
                            "are in bytes, and each must step over the smaller ones",
                            view.item_size);
  return PRIM_OK;
}

prim_status prim_check_section(prim_context *ctx, prim_call *call, size_t i, size_t alignment) {
  prim_view *view = &call->views[i];
  bool keeps_shape = prim_operand_of(call, i)->takes_sections;
  size_t items;
  if (!count_items(view->shape, &items))
    return prim_refuse_view(ctx, bad, call, i, "has extents that overflow the address space");
  if (view->count > items || (view->count < items && keeps_shape))
    return prim_refuse_view(ctx, bad, call, i, "is a section of %zu items, but its length is %zu",
                            items, view->count);
  if (view->count > 0)
    PRIM_TRY(check_strides(ctx, call, i, alignment));
  if (!keeps_shape && (view->count <= 1 || prim_is_dense(view->shape, view->item_size)))
    view->shape = NULL;
  return PRIM_OK;
}

prim_reach prim_reach_of_section(prim_view view) {
  prim_reach reach = {view.data, view.count ? view.item_size : 0};
  for (int d = 0; d < view.shape->rank && view.count; d++) {
    size_t along = magnitude_of(view.shape->strides[d]) * (view.shape->extents[d] - 1);
    reach.bytes += along;
    if (view.shape->strides[d] < 0 && view.data)
      reach.start -= along;
  }
  return reach;
}

static prim_shape simplest_shape_of(prim_view view) {
  prim_shape plain = {1, {view.count}, {(ptrdiff_t)view.item_size}};
  return prim_simplest_shape(view.shape ? view.shape : &plain);
}

/* The last extent says only where the items end. */
bool prim_step_alike(prim_view a, prim_view b) {
  if (!a.shape && !b.shape)
    return true;
  prim_shape one = simplest_shape_of(a), other = simplest_shape_of(b);
  bool is_alike = a.item_size == b.item_size && one.rank == other.rank;
  for (int d = 0; d < one.rank && is_alike; d++)
    is_alike = one.strides[d] == other.strides[d] &&
               (d == one.rank - 1 || one.extents[d] == other.extents[d]);
  return is_alike;
}

/* A term swallows its multiples, if it has enough steps to fill the gaps between theirs. That
 * leaves about one for each dimension of the array that both views are cut from. */
static offsets with_fewer_terms(const offsets *sums) {
  offsets fewer = {0};
  for (const term *t = sums->terms; t < sums->terms + sums->n; t++) {
    if (t->bytes == 0)
      continue;
    term *into = fewer.terms, *end = fewer.terms + fewer.n;
    while (into < end && (t->bytes % into->bytes || t->bytes / into->bytes > into->most + 1))
      into++;
    if (into < end)
      into->most += t->bytes / into->bytes * t->most;
    else
      fewer.terms[fewer.n++] = *t;
  }
  return fewer;
}

static size_t common_divisor(size_t a, size_t b) { return b ? common_divisor(b, a % b) : a; }

/* The first term counts single bytes. */
static bool can_sum_to(const term *terms, size_t n, size_t sum) {
  if (n <= 1)
    return sum <= terms[0].most;
  term last = terms[n - 1];
  size_t rest = terms[0].most, divisor = last.bytes;
  for (size_t i = 1; i < n - 1; i++) {
    rest += terms[i].bytes * terms[i].most;
    divisor = common_divisor(divisor, terms[i].bytes);
  }
  if (sum % divisor > terms[0].most)
    return false;
  size_t least = sum > rest ? PRIM_DIVIDE_UP(sum - rest, last.bytes) : 0;
  for (size_t steps = least; steps <= PRIM_LESSER(last.most, sum / last.bytes); steps++)
    if (can_sum_to(terms, n - 1, sum - steps * last.bytes))
      return true;
  return false;
}

/* Such a byte is some way above a's lowest, and the rest of the way below b's highest. */
bool prim_share_a_byte(prim_view a, prim_view b) {
  offsets sums = {0};
  add_view(&sums, a);
  add_view(&sums, b);
  sums = with_fewer_terms(&sums);
  prim_reach of_b = prim_reach_of(b);
  return can_sum_to(sums.terms, sums.n,
                    (uintptr_t)of_b.start + of_b.bytes - 1 - (uintptr_t)prim_reach_of(a).start);
}
