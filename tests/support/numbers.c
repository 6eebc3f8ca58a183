#include "numbers.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arrays.h"
#include "random.h"

_Static_assert(LDBL_MANT_DIG >= 64, "the references need a long double that holds any integer");

// clang-format off
#define EACH_INTEGER(X)                                                                            \
  X(PRIM_INT8, int8_t) X(PRIM_INT16, int16_t) X(PRIM_INT32, int32_t) X(PRIM_INT64, int64_t)        \
  X(PRIM_UINT8, uint8_t) X(PRIM_UINT16, uint16_t) X(PRIM_UINT32, uint32_t) X(PRIM_UINT64, uint64_t)
#define EACH_TYPE(X) EACH_INTEGER(X) X(PRIM_FLOAT, float) X(PRIM_DOUBLE, double)
#define RETURN_SIZE(tag, T) case tag: return sizeof(T);
#define RETURN_ITEM(tag, T) case tag: return (long double)((const T *)items)[i];
// clang-format on

size_t size_of(prim_type type) {
  switch (type) {
    EACH_TYPE(RETURN_SIZE)
  default: FAIL("type %d is not real", type);
  }
}

bool is_floating(prim_type type) { return type == PRIM_FLOAT || type == PRIM_DOUBLE; }
bool is_signed(prim_type type) { return type <= PRIM_INT64 || is_floating(type); }

prim_type widest_of(prim_type type) {
  if (is_floating(type))
    return PRIM_DOUBLE;
  return is_signed(type) ? PRIM_INT64 : PRIM_UINT64;
}

long double number_at(const void *items, prim_type type, size_t i) {
  switch (type) {
    EACH_TYPE(RETURN_ITEM)
  default: FAIL("type %d is not real", type);
  }
}

void set_number(void *items, prim_type type, size_t i, long double value) {
  if (type == PRIM_FLOAT) {
    ((float *)items)[i] = (float)value;
  } else if (type == PRIM_DOUBLE) {
    ((double *)items)[i] = (double)value;
  } else {
    uint64_t bits = value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value;
    memcpy((char *)items + i * size_of(type), &bits, size_of(type));
  }
}

int compare_numbers(long double a, long double b, prim_direction direction) {
  if (isnan(a) || isnan(b))
    return (isnan(a) != 0) - (isnan(b) != 0);
  return direction == PRIM_ASCENDING ? (a > b) - (a < b) : (a < b) - (a > b);
}

typedef struct {
  long double key; /* negated for a descending sort */
  size_t index;
} indexed_key;

static int compare_indexed(const void *left, const void *right) {
  const indexed_key *a = left, *b = right;
  int by_key = compare_numbers(a->key, b->key, PRIM_ASCENDING);
  return by_key ? by_key : (a->index > b->index) - (a->index < b->index);
}

size_t *reference_order(const void *keys, prim_type type, size_t n, prim_direction direction) {
  indexed_key *items = allocate(n, sizeof *items);
  for (size_t i = 0; i < n; i++) {
    long double key = number_at(keys, type, i);
    items[i] = (indexed_key){direction == PRIM_ASCENDING ? key : -key, i};
  }
  qsort(items, n, sizeof *items, compare_indexed);
  size_t *order = allocate(n, sizeof *order);
  for (size_t i = 0; i < n; i++)
    order[i] = items[i].index;
  free(items);
  return order;
}

void *reference_gather(const void *items, size_t item_size, const size_t *order, size_t n) {
  char *out = allocate(n, item_size);
  for (size_t i = 0; i < n; i++)
    memcpy(out + i * item_size, (const char *)items + order[i] * item_size, item_size);
  return out;
}

static long double random_extreme(prim_type type) {
  long double half = ldexpl(1, 8 * (int)size_of(type) - 1);
  long double largest = type == PRIM_FLOAT ? FLT_MAX : DBL_MAX;
  long double tiniest = type == PRIM_FLOAT ? FLT_TRUE_MIN : DBL_TRUE_MIN;
  long double integers[] = {0, 1, -1, half - 1, -half, 1 - half};
  long double floats[] = {0, 1, tiniest, largest, INFINITY, NAN};
  if (!is_floating(type))
    return integers[random_below(COUNT_OF(integers))];
  return copysignl(floats[random_below(COUNT_OF(floats))], random_below(2) ? 1 : -1);
}

/* Item i of n that rise over most of the type's range. */
static long double rising(prim_type type, size_t i, size_t n) {
  long double range = ldexpl(1, 8 * (int)size_of(type));
  return floorl(range * (long double)i / (long double)n) - (is_signed(type) ? range / 2 : 0);
}

void *random_numbers(prim_type type, size_t n, distribution shape) {
  size_t size = size_of(type);
  char *items = allocate(n, size);
  uint64_t few[16];
  fill_random_bytes(few, sizeof few);
  for (size_t i = 0; i < n; i++)
    switch (shape) {
    case FEW_VALUES: memcpy(items + i * size, &few[random_below(COUNT_OF(few))], size); break;
    case ALL_EQUAL: memcpy(items + i * size, few, size); break;
    case SMALL_VALUES:
      set_number(items, type, i, (long double)random_below(100) - (is_signed(type) ? 50 : 0));
      break;
    case EXTREMES: set_number(items, type, i, random_extreme(type)); break;
    case ASCENDING_VALUES: set_number(items, type, i, rising(type, i, n)); break;
    case DESCENDING_VALUES: set_number(items, type, i, rising(type, n - 1 - i, n)); break;
    default: fill_random_bytes(items + i * size, size);
    }
  return items;
}
