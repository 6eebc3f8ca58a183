/* References for compound keys on the host. The caller frees what they return. */
#ifndef PRIM_TESTS_COMPOUND_KEYS_H
#define PRIM_TESTS_COMPOUND_KEYS_H

#include "numbers.h"

/* Where each item of the stable sort comes from. */
size_t *reference_order_by(const prim_key *by, size_t n_keys, size_t n);

/* Where each run of equal keys starts, and then n. */
size_t *reference_heads(const prim_key *by, size_t n_keys, size_t n, size_t *n_runs);

#endif
