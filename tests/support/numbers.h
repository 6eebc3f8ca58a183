/* The ten element types, as references see them: by C's own arithmetic, with none of the library's
 * masks. A long double holds every value of every type exactly. */
#ifndef PRIM_TESTS_NUMBERS_H
#define PRIM_TESTS_NUMBERS_H

#include "test.h"

#define FOR_EACH_TYPE(type) for (prim_type type = PRIM_INT8; (type) <= PRIM_DOUBLE; (type)++)

size_t size_of(prim_type type);
bool is_floating(prim_type type);
bool is_signed(prim_type type);
prim_type widest_of(prim_type type);

long double number_at(const void *items, prim_type type, size_t i);
void set_number(void *items, prim_type type, size_t i, long double value); /* integers wrap */

/* Negative, zero or positive, in the sorts' order. */
int compare_numbers(long double a, long double b, prim_direction direction);

/* Where each item of the stably sorted array comes from. The caller frees it. */
size_t *reference_order(const void *keys, prim_type type, size_t n, prim_direction direction);

/* out[i] = items[order[i]], which the caller frees. */
void *reference_gather(const void *items, size_t item_size, const size_t *order, size_t n);

typedef enum {
  ANY_BITS,     /* for floating types, NaNs and infinities among them */
  FEW_VALUES,   /* 16 of them, at random */
  SMALL_VALUES, /* whole numbers below 100, with either sign if the type has one */
  EXTREMES,     /* the type's limits, both zeros, and NaNs of both signs */
  ALL_EQUAL,
  ASCENDING_VALUES,
  DESCENDING_VALUES,
  N_DISTRIBUTIONS
} distribution;

/* The caller frees them. */
void *random_numbers(prim_type type, size_t n, distribution shape);

#endif
