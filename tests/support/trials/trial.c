/* A trial's course: placing its arguments, running it, and checking them. */
#include <stdio.h>

#include "../exact_terms.h"
#include "preparing.h"

void (*map_bytes)(map_action action, int device, char *bytes, size_t n);

void prepare_trial(const call_entry *call, choices chosen, trial *t) {
  if (!(call->takes & TAKES_BASE))
    chosen.base = 0;
  *t = (trial){.call = call, .chosen = chosen, .stretch = 1};
  call->prepare(t);
}

void describe_trial(const trial *t, const char *preamble) {
  static const char *const places[] = {"on the device", "on the host", "mapped"};
  const choices *c = &t->chosen;
  char list[512] = "";
  for (size_t i = 0, used = 0; i < t->n_arguments; i++) {
    const argument *a = &t->arguments[i];
    used += (size_t)snprintf(list + used, sizeof list - used, "\n    %s: %zu x %zu bytes %s at %p",
                             a->name, a->count, a->item_size, places[a->where], a->at);
  }
  describe_case(
      "%s, %s\n    type %d, op %d from %d to %d, direction %d, base %d, distribution %d%s",
      t->call->name, preamble, c->type, c->fold.fold.op, c->fold.fold.in, c->fold.fold.out,
      c->direction, c->base, c->shape, list);
}

void stretch_lengths(trial *t, size_t stretch) {
  t->stretch = stretch;
  for (size_t i = 0; i < t->n_arguments; i++)
    if (t->arguments[i].traits & STRETCHES)
      t->arguments[i].count *= stretch;
}

static void map(const argument *a, map_action action) {
  if (a->where == MAPPED && a->placed.block)
    map_bytes(action, info_of(a->placed.ctx).device, a->placed.host, a->placed.bytes);
}

/* An array on the host ends where its block does, so that ASan guards it. */
static void place_bytes(prim_context *ctx, argument *a, const void *contents, size_t bytes,
                        whereabouts where, size_t skew) {
  if (a->traits & SCALAR || (where == MAPPED && (!map_bytes || info_of(ctx).device == PRIM_HOST)))
    where = ON_HOST;
  a->where = a->twin ? a->twin->where : where;
  if (a->twin) {
    a->at = a->twin->at;
  } else if (where == ON_DEVICE) {
    a->placed = place(ctx, contents, bytes, 1, skew);
    a->at = a->placed.device;
  } else if (a->count > 0) {
    a->placed = (test_array){.ctx = ctx, .bytes = bytes, .block = allocate(skew + bytes, 1)};
    a->at = a->placed.host = memcpy((char *)a->placed.block + skew, contents, bytes);
    map(a, MAP_TO);
  }
}

void place_argument(prim_context *ctx, argument *a, whereabouts where, size_t skew) {
  place_bytes(ctx, a, a->before, a->count * a->item_size, where, skew);
}

static void *spread_between_gaps(const argument *a, const void *items) {
  void *whole = memset(allocate(a->cut.bytes, 1), 0x7b, a->cut.bytes);
  spread_items(&a->cut, items, a->count, a->item_size, whole);
  return whole;
}

void place_as_section(prim_context *ctx, argument *a, whereabouts where, size_t skew) {
  if (a->traits & SCALAR || a->twin || a->count == 0) {
    place_argument(ctx, a, where, skew);
    return;
  }
  a->cut = cutting_with(a->extents.rank ? a->extents : random_extents(a->count), a->item_size,
                        a->alignment);
  void *whole = spread_between_gaps(a, a->before);
  place_bytes(ctx, a, whole, a->cut.bytes, where, skew);
  free(whole);
  a->section = (prim_section){(char *)a->at + a->cut.first, &a->cut.shape};
  a->at = prim_section_as_array(&a->section);
  a->collected = allocate(a->count, a->item_size);
}

void place_trial(prim_context *ctx, trial *t, whereabouts where) {
  for (size_t i = 0; i < t->n_arguments; i++)
    place_argument(ctx, &t->arguments[i], where, 0);
}

void place_trial_anywhere(prim_context *ctx, trial *t) {
  for (size_t i = 0; i < t->n_arguments; i++) {
    whereabouts where = (whereabouts)random_below(N_PLACES);
    place_argument(ctx, &t->arguments[i], where, random_skew(t->arguments[i].alignment));
  }
}

prim_status run_trial(prim_context *ctx, const trial *t) { return t->call->run(ctx, t); }

size_t measure_trial(prim_context *ctx, const trial *t) {
  size_t bytes;
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  prim_status status = run_trial(ctx, t);
  CHECK(status == PRIM_MEASURED || status == PRIM_OK);
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  return bytes;
}

static const void *contents_of(const argument *a) {
  if (a->twin)
    return contents_of(a->twin);
  map(a, MAP_UPDATE_FROM);
  const void *whole = a->where == ON_DEVICE ? fetch(a->placed)
                      : a->collected        ? a->placed.host
                                            : a->at;
  if (!a->collected)
    return whole;
  collect_items(&a->cut, whole, a->count, a->item_size, a->collected);
  void *with_old_gaps = spread_between_gaps(a, a->collected);
  if (memcmp(whole, with_old_gaps, a->cut.bytes) != 0)
    FAIL("a gap in the section %s was written", a->name);
  free(with_old_gaps);
  return a->collected;
}

static void compare(const argument *a, const void *expected, size_t n, bool by_value) {
  if (n == 0)
    return;
  if (by_value)
    check_folded(contents_of(a), expected, a->type, n * a->item_size / size_of(a->type));
  else
    check_items(__FILE__, __LINE__, a->name, contents_of(a), expected, n, a->item_size);
}

void check_results(const trial *t) {
  for (const argument *a = t->arguments; a < t->arguments + t->n_arguments; a++)
    if (a->check)
      a->check(a, 1);
    else if (a->traits & ACCUMULATOR)
      check_same_bits(prim_accumulator_to_double(a->at), *(const double *)a->after);
    else
      compare(a, a->after, a->n_specified, a->is_compared_by_value);
}

void check_unchanged(const trial *t) {
  for (const argument *a = t->arguments; a < t->arguments + t->n_arguments; a++)
    compare(a, a->before, a->count, false);
}

void close_trial(trial *t) {
  for (argument *a = t->arguments; a < t->arguments + t->n_arguments; a++) {
    if (a->placed.block && a->where == ON_DEVICE) {
      release(a->placed);
    } else if (a->placed.block) {
      map(a, MAP_RELEASE);
      free(a->placed.block);
    }
    free(a->before), free(a->after), free(a->collected);
  }
}
