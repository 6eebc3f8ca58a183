#include "running_totals.h"

#include <math.h>
#include <string.h>

#include "arrays.h"
#include "random.h"

fold_case fold_case_at(size_t i) {
  FOR_EACH_TYPE (type) {
    for (prim_op op = PRIM_SUM; op <= (is_floating(type) ? PRIM_MAX : PRIM_XOR); op++)
      if (i-- == 0)
        return (fold_case){op, type, type};
    if (widest_of(type) != type && i-- == 0)
      return (fold_case){PRIM_SUM, type, widest_of(type)};
  }
  FAIL("there are fewer folds than that");
}

static uint64_t bits_of(long double integer) {
  return integer < 0 ? (uint64_t)(int64_t)integer : (uint64_t)integer;
}

/* Noise about a line that crosses half of the type's range, towards the operator's extreme. */
static long double drifting(fold_case fold, size_t i, size_t n) {
  long double range = (long double)(UINT64_MAX >> (64 - 8 * size_of(fold.in)));
  long double progress = (long double)(fold.op == PRIM_MAX ? i : n - i) / (long double)n;
  long double share = 0.25L + progress / 2 + (long double)random_below(1024) / 65536;
  return range * (is_signed(fold.in) ? share - 0.5L : share);
}

static long double telling_input(fold_case fold, size_t i, size_t n) {
  bool is_rare = random_below(n) < 4 * size_of(fold.in);
  uint64_t rare_bit = (uint64_t)is_rare << random_below(8 * size_of(fold.in));
  switch (fold.op) {
  case PRIM_PROD:
    if (is_floating(fold.in))
      return (random_below(2) ? 1 : -1) * (!is_rare ? 1 : random_below(2) ? 2 : 0.5L);
    return (long double)(random_bits() | 1);
  case PRIM_MIN:
  case PRIM_MAX: return drifting(fold, i, n);
  case PRIM_AND: return (long double)~rare_bit;
  case PRIM_OR: return (long double)rare_bit;
  default:
    if (!is_floating(fold.in))
      return (long double)random_bits();
    /* A sum in double gets items that would round in a float. */
    return fold.out == PRIM_FLOAT ? (long double)random_below(101) - 50
                                  : (long double)random_below(1 << 24) - (1 << 22);
  }
}

void *telling_inputs(fold_case fold, size_t n) {
  void *items = allocate(n, size_of(fold.in));
  for (size_t i = 0; i < n; i++)
    set_number(items, fold.in, i, telling_input(fold, i, n));
  return items;
}

void set_identity(fold_case fold, void *identity) {
  long double range = ldexpl(1, 8 * (int)size_of(fold.out));
  long double lowest = is_signed(fold.out) ? -range / 2 : 0, highest = lowest + range - 1;
  if (is_floating(fold.out))
    lowest = -(highest = INFINITY);
  long double of_op[PRIM_XOR + 1] = {
      [PRIM_PROD] = 1, [PRIM_MIN] = highest, [PRIM_MAX] = lowest, [PRIM_AND] = -1};
  set_number(identity, fold.out, 0, of_op[fold.op]);
}

static bool is_below(long double a, long double b) {
  return a < b || (a == b && signbit(a) && !signbit(b));
}

static long double join(fold_case fold, long double a, long double b) {
  if (fold.op == PRIM_MIN)
    return isnan(b) || is_below(b, a) ? b : a;
  if (fold.op == PRIM_MAX)
    return isnan(b) || is_below(a, b) ? b : a;
  if (is_floating(fold.in))
    return fold.op == PRIM_SUM ? a + b : a * b;
  switch (fold.op) {
  case PRIM_SUM: return (long double)(bits_of(a) + bits_of(b));
  case PRIM_PROD: return (long double)(bits_of(a) * bits_of(b));
  case PRIM_AND: return (long double)(bits_of(a) & bits_of(b));
  case PRIM_OR: return (long double)(bits_of(a) | bits_of(b));
  default: return (long double)(bits_of(a) ^ bits_of(b));
  }
}

void *running_totals(fold_case fold, const void *start, const void *items, size_t n) {
  void *totals = memcpy(allocate(n + 1, size_of(fold.out)), start, size_of(fold.out));
  for (size_t i = 0; i < n; i++)
    set_number(totals, fold.out, i + 1,
               join(fold, number_at(totals, fold.out, i), number_at(items, fold.in, i)));
  return unify_nans(totals, fold.out, n + 1);
}

void *unify_nans(void *items, prim_type type, size_t n) {
  for (size_t i = 0; is_floating(type) && i < n; i++)
    if (isnan(number_at(items, type, i)))
      set_number(items, type, i, NAN);
  return items;
}

void *rounding_inputs(prim_type type, size_t n) {
  void *items = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++)
    set_number(items, type, i, (long double)(int64_t)random_bits() / (1u << random_below(20)));
  return items;
}
