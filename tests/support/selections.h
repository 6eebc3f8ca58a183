/* Inputs and references for the calls that keep some items. */
#ifndef PRIM_TESTS_SELECTIONS_H
#define PRIM_TESTS_SELECTIONS_H

#include "arrays.h"
#include "numbers.h"

/* None, all, few, most, half, or in long runs. The caller frees them, as all that follows. */
bool *random_choices(size_t n);

typedef struct {
  bool *choices;
  size_t size;
  test_array array;
} test_flags;

/* Of a random size. A set flag has one bit, anywhere. */
test_flags place_flags(prim_context *ctx, size_t n);
void release_flags(test_flags flags);

/* The chosen items in order, and then the others. */
void *chosen_first(const void *items, size_t item_size, const bool *choices, size_t n,
                   size_t *n_chosen);

/* Runs of equal keys, short or long. Floating runs mix both zeros, or different NaNs. */
void *random_runs(prim_type type, size_t n);

/* Which keys differ from the one before. */
bool *heads_of_runs(const void *keys, prim_type type, size_t n);

/* An output that `place` filled with rubbish still holds it, from this byte on. */
void check_untouched(const void *items, size_t from_byte, size_t bytes);

/* What a call gets: the host's twin, which it must stage, or the device's array. */
void *address_of(test_array array, bool is_staged);
void *result_in(test_array array, bool is_staged);

#endif
