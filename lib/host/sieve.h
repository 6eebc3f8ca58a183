/* One pass that keeps some items, in order, and may work in place. */
#ifndef PRIM_LIB_HOST_SIEVE_H
#define PRIM_LIB_HOST_SIEVE_H

#include <prim/detail/host/compact.h>

#include "kernels.h"
#include "lib/backend/compact.h"

/* Which items are kept, by their keys' words. */
typedef struct {
  const void *keys;
  prim_coding coding;
  enum { PRIM_UNLIKE_VALUE, PRIM_LIKE_VALUE, PRIM_UNLIKE_PREVIOUS } rule;
  int64_t value;
  prim_flag_items *flag; /* if set, it is given `keys` and makes keys of one byte */
} prim_selection;

typedef struct {
  const prim_context *ctx;
  size_t n, threads;
  char *buffers; /* scratch */
} prim_host_sieve;

/* A sieve's piece. A plan numbers any others from PRIM_SIEVE_PIECES on. */
enum { PRIM_SIEVE_BUFFERS, PRIM_SIEVE_PIECES };

/* `item_size` is the largest that the sieve will move. */
void prim_want_sieve(const prim_context *ctx, prim_plan *plan, size_t n, size_t item_size);
prim_host_sieve prim_sieve_of(const prim_context *ctx, const prim_plan *plan, size_t n,
                              size_t item_size);

/* Each returns how many it keeps. */
size_t prim_sift_items(prim_host_sieve sieve, prim_selection selection, prim_move move);
size_t prim_sift_indices(prim_host_sieve sieve, prim_selection selection, prim_indices indices,
                         uint64_t first);
size_t prim_count_selected(prim_host_sieve sieve, prim_selection selection);

/* The two halves of a sieve, for one chunk. `out` may lie at or before `items`. */
void prim_mark_chunk(const prim_context *ctx, prim_selection chosen, size_t start, size_t n,
                     uint64_t *marks);
size_t prim_keep_marked(const prim_context *ctx, const void *items, size_t item_size, size_t n,
                        const uint64_t *marks, void *out);

/* Selects the first key of each run of equal ones. */
prim_selection prim_heads_of_runs(const void *keys, prim_type type);

/* The word of one key. */
int64_t prim_word_of(const prim_context *ctx, const prim_coding *coding, const void *key);

#endif
