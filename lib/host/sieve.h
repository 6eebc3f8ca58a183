/* One pass that keeps some items, in order, and may work in place. */
#ifndef PRIM_LIB_HOST_SIEVE_H
#define PRIM_LIB_HOST_SIEVE_H

#include "jobs/compact.h"
#include "kernels.h"

/* Which items are kept, by their keys' words. */
typedef struct {
  const void *keys;
  prim_coding coding;
  enum { PRIM_UNLIKE_VALUE, PRIM_LIKE_VALUE, PRIM_UNLIKE_PREVIOUS } rule;
  int64_t value;
} prim_selection;

typedef struct {
  const prim_context *ctx;
  size_t n, threads;
  char *buffers; /* scratch */
} prim_host_sieve;

/* `item_size` is the largest that the sieve will move. */
void prim_want_host_sieve(prim_context *ctx, size_t n, size_t item_size, prim_host_sieve *sieve);

/* Each returns how many it keeps. */
size_t prim_sift_items(prim_host_sieve sieve, prim_selection selection, prim_move move);
size_t prim_sift_indices(prim_host_sieve sieve, prim_selection selection, prim_indices indices);
size_t prim_count_selected(prim_host_sieve sieve, prim_selection selection);

/* The word of one key. */
int64_t prim_word_of(const prim_context *ctx, const prim_coding *coding, const void *key);

#endif
