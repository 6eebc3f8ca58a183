/* Runs the radix sorts on given keys, and checks all that they promise. */
#ifndef PRIM_TESTS_SORT_CHECKS_H
#define PRIM_TESTS_SORT_CHECKS_H

#include "numbers.h"

typedef enum { KEYS_ALONE, PAIRS, ARGSORT, SORT_WITH_ORDER, N_SORT_CALLS } sort_call;

typedef struct {
  sort_call call;
  prim_type type;
  size_t n;
  prim_direction direction;
  size_t value_size;    /* for pairs */
  prim_type order_type; /* for an order */
  int base;
  bool is_staged;
} sort_case;

/* The other choices are made at random. */
sort_case random_sort_case(sort_call call, prim_type type, size_t n);

/* Where each of the sort.n keys comes from, once they are sorted. The caller frees it. */
size_t *stable_order(sort_case sort, const void *keys);
void check_gathered(const void *found, const void *items, size_t size, const size_t *order,
                    size_t n);

/* Frees the keys. */
void check_sort_case(prim_context *ctx, sort_case sort, void *keys);

#endif
