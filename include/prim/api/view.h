/* One argument of a call: an array, a mask or a scalar. */
#ifndef PRIM_API_VIEW_H
#define PRIM_API_VIEW_H

#include <stdbool.h>

#include "section.h"
#include "types.h"

typedef struct prim_view {
  void *data;
  size_t count;
  size_t item_size;        /* prim_run sets it if the operand has a type */
  prim_type type;          /* of numbers and indices */
  int base;                /* that indices count from */
  bool is_on_host;         /* prim_run sets it for a scalar whose value the host may read at once */
  const prim_shape *shape; /* NULL for a plain array. With one, `data` is still the first item */
} prim_view;

static inline prim_view prim_view_of_numbers(const void *data, size_t count, prim_type type) {
  return (prim_view){.data = (void *)data, .count = count, .type = type};
}

static inline prim_view prim_view_of_indices(const void *data, size_t count, prim_type type,
                                             int base) {
  return (prim_view){.data = (void *)data, .count = count, .type = type, .base = base};
}

/* For flags, items that are only moved, and a template's types. */
static inline prim_view prim_view_of_items(const void *data, size_t count, size_t item_size) {
  return (prim_view){.data = (void *)data, .count = count, .item_size = item_size};
}

static inline prim_view prim_view_of_count(const size_t *count) {
  prim_type type = sizeof *count == 8 ? PRIM_UINT64 : PRIM_UINT32;
  return (prim_view){.data = (void *)count, .count = 1, .item_size = sizeof *count, .type = type};
}

#endif
