/* What the families of calls share in making their trials. */
#ifndef PRIM_TESTS_PREPARING_H
#define PRIM_TESTS_PREPARING_H

#include <stdlib.h>
#include <string.h>

#include "../random.h"
#include "trial.h"

#define SMALLER(a, b) ((a) < (b) ? (a) : (b))

/* Each takes over `contents`, or makes random ones for NULL. Until the reference writes in `after`,
 * the argument is expected not to change. */
argument *add_items(trial *t, const char *name, void *contents, size_t count, size_t item_size,
                    unsigned traits);
argument *add_numbers(trial *t, const char *name, void *contents, size_t count, prim_type type,
                      unsigned traits);

/* Numbers of the fold's input or output type, of which a complex one has two parts. */
argument *add_folded(trial *t, const char *name, void *contents, size_t count, prim_type type,
                     unsigned traits);

/* Of the chosen index type, and counted from the chosen base. */
argument *add_indices(trial *t, const char *name, size_t *values, size_t count, unsigned traits);
void expect_index(const trial *t, argument *indices, size_t i, size_t value);

/* Returns which are set. The caller frees that. */
bool *add_flags(trial *t, const char *name);

/* Adds a mask for the arguments so far that stretch, and gives them all one shape. It returns the
 * same. The scope is for the argument that it has added. */
bool *add_mask(trial *t);
prim_scope scope_with_mask(const trial *t, size_t mask);

void add_count(trial *t, const char *name, size_t expected);
void add_count_of_runs(trial *t, const char *name, size_t expected);

/* Makes `out` the very array `in`, if that was chosen and they are alike. */
void share_if_in_place(const trial *t, argument *in, argument *out);

/* Only so many items of `out` are results. In place the rest may be anything. */
void expect_only(argument *out, size_t n);

void expect_gathered(argument *out, const void *items, const size_t *order, size_t n);

/* Adds `values` and `out`, and expects each value to be folded into its place. A place of n_out or
 * more is none. */
void add_scattered(trial *t, const char *const names[2], const size_t *places, size_t n_out,
                   bool keeps_old);

void *chosen_keys(const trial *t, size_t n);
void *sorted_keys(const trial *t, size_t n);

size_t count_before(const void *sorted, prim_type type, size_t n, prim_direction direction,
                    long double value, bool counts_equals);

/* Offsets of segments that lie among n items. */
size_t *random_offsets(const trial *t, size_t *n_segments);

static inline void *at(const trial *t, size_t i) { return t->arguments[i].at; }
static inline size_t length(const trial *t, size_t i) { return t->arguments[i].count; }
static inline bool has_form(const trial *t, unsigned form) { return t->call->form & form; }

/* The calls that users' templates resemble. */
enum { EXCLUSIVE = 1, COPIES = 2, REDUCES = 4 };
void prepare_reduce(trial *t);
void prepare_scan(trial *t);
void prepare_segmented(trial *t);
void prepare_by_key(trial *t);
void prepare_filter(trial *t);
void prepare_sort(trial *t);

#endif
