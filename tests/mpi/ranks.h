/* Arrays spread over the ranks. Every rank draws the same random numbers, so each makes the whole
 * array and its reference, and takes its own part of both. */
#ifndef PRIM_TESTS_MPI_RANKS_H
#define PRIM_TESTS_MPI_RANKS_H

#include <prim/mpi.h>

#include "tests/support/arrays.h"
#include "tests/support/numbers.h"
#include "tests/support/random.h"
#include "tests/support/variables.h"

enum { MOST_RANKS = 64 };
#define WORLD MPI_COMM_WORLD

int own_rank(void);
int n_ranks(void);

typedef enum { ALLOCATED, STAGED, MAPPED, DEVICE_POINTERS, N_PLACEMENTS } placement;

typedef struct {
  size_t starts[MOST_RANKS + 1];
  size_t first, n; /* this rank's */
  placement where;
  prim_context *owner; /* of the memory */
  prim_context *ctx;   /* for the call */
} share;

/* Equal parts in memory from prim_alloc, and the default transport. */
share even_share(prim_context *ctx, size_t total);

/* Even or uneven parts, often with empty ones. Each rank has a placement and a transport of its
 * own. */
share random_share(prim_context *ctx, size_t total);

typedef struct {
  void *given; /* to the call */
  test_array array;
  placement where;
} part;

/* `whole` may be NULL, for rubbish. The second is for an array that every rank has all of. */
part place_part(const share *own, const void *whole, size_t item_size);
part place_whole(const share *own, const void *items, size_t n, size_t item_size);

void *contents(part placed);
void release_part(part placed);

/* Checks this rank's part against the whole array, and releases it. */
void check_part(const share *own, part placed, const void *whole, size_t item_size);

#endif
