/* Random fields with random scopes, and their lines found from their subscripts. */
#ifndef PRIM_TESTS_FIELDS_H
#define PRIM_TESTS_FIELDS_H

#include "arrays.h"
#include "numbers.h"
#include "sections.h"

/* An array of some shape on the device: plain, dense, or cut from a larger one. */
typedef struct {
  cutting cut;
  size_t n, item_size;
  test_array whole;
  prim_section section;
  void *at; /* what a call is given. It may point into this struct */
} placed_field;

/* NULL `items` give rubbish. */
void place_field(prim_context *ctx, prim_shape extents, const void *items, size_t item_size,
                 size_t alignment, bool may_be_plain, placed_field *placed);

/* Releases it, and returns its items. The caller frees those. */
void *take_field(placed_field *placed);

typedef struct {
  prim_shape extents, inner, outer; /* all, those of a line, and those of the lines */
  size_t n, length, n_lines;
  prim_scope scope;
  bool *is_taken;
  placed_field mask;
  uint64_t fill;
} field_case;

/* The first cases have shapes at which the back ends change their ways, and the rest are random. */
size_t count_field_cases(void);
void open_field_case(prim_context *ctx, size_t i, field_case *c);
void close_field_case(field_case *c);

/* At random, makes some of the items missing, and the scope leave them out. `also` is a second
 * array whose missing items count too, or NULL. */
void choose_missing(field_case *c, void *items, const void *also, prim_type type);

/* Writes NaNs, or other bits that would show, where the mask leaves items out. */
void spoil_masked(const field_case *c, void *items, size_t item_size);

/* Where item k of a line is in the whole array. */
size_t item_of_line(const field_case *c, size_t line, size_t k);

/* Those of the line's items that are taken. The caller frees them. */
void *taken_of_line(const field_case *c, size_t line, const void *items, size_t item_size,
                    size_t *n);

/* Room for the results: a scalar on the host if the scope has no dimensions. */
void place_results(prim_context *ctx, const field_case *c, prim_shape extents, const void *before,
                   size_t item_size, size_t alignment, placed_field *placed);

#endif
