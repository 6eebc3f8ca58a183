/* Views that have a shape: finding it, checking it, and the bytes that it covers. */
#ifndef PRIM_LIB_RUN_SECTIONS_H
#define PRIM_LIB_RUN_SECTIONS_H

#include "operands.h"

/* Whether this came from prim_section_as_array. No program has memory from 2^56 on, nor in the
 * first page, so (void *)-1 is not taken for one. */
static inline bool prim_names_a_section(const void *array) {
  uintptr_t address = 0 - (uintptr_t)array;
  return address >= 4096 && address >> 56 == 0;
}

/* Gives view i the section's first item and shape, of which only the rank is checked so far. */
prim_status prim_open_section(prim_context *ctx, prim_call *call, size_t i);

/* It drops a shape that the operand has no use for. */
prim_status prim_check_section(prim_context *ctx, prim_call *call, size_t i, size_t alignment);

/* From a view's lowest byte to its highest, gaps included. */
typedef struct {
  char *start;
  size_t bytes;
} prim_reach;

prim_reach prim_reach_of_section(prim_view view);

static inline prim_reach prim_reach_of(prim_view view) {
  return view.shape ? prim_reach_of_section(view) : (prim_reach){view.data, prim_bytes_of(view)};
}

/* Whether the items of two views that start at one address keep on coinciding. */
bool prim_step_alike(prim_view a, prim_view b);

static inline bool prim_are_one(prim_view a, prim_view b) {
  return a.data == b.data && prim_bytes_of(a) == prim_bytes_of(b) && prim_step_alike(a, b);
}

/* Whether any byte is in both. Their reaches overlap. */
bool prim_share_a_byte(prim_view a, prim_view b);

#endif
