/* What a run of neighbouring ranks has to say at an agreement. Ballots have one size in all calls,
 * so ranks that make different calls, or have failed, still understand one another. */
#ifndef PRIM_LIB_MPI_BALLOT_H
#define PRIM_LIB_MPI_BALLOT_H

#include <stdbool.h>

#include <prim/api/exact_sum.h>
#include <prim/api/section.h>

/* What must be the same on all ranks. */
typedef enum {
  SAME_CALL,
  SAME_MEASURING,
  SAME_TYPE,
  SAME_OUT_TYPE,
  SAME_OP,
  SAME_USE_OF_CARRY,
  SAME_CARRY,
  SAME_DIRECTION,
  SAME_VALUE_SIZE,
  SAME_ARRAYS,
  SAME_BINS,
  SAME_LO,
  SAME_HI,
  SAME_EDGES,
  SAME_RESULTS,
  SAME_USE_OF_ORIGIN,
  SAME_POSITIONS,
  N_CHOICES
} choice_name;

typedef struct {
  uint64_t digest;
  int rank; /* the first that stated it */
  bool is_stated;
} choice;

enum { CAUSE_BYTES = 400 };

/* What is known of the run's items, if it has any. */
typedef union {
  uint64_t words[2]; /* a fold's total, as in lib/backend/folding.h */
  prim_accumulator sums[2];
  char partials[2 * sizeof(prim_accumulator)]; /* as in lib/calls/partials.h */
  uint64_t ends[PRIM_MOST_DIMENSIONS]; /* of a field, along the dimensions that are reduced */
  struct {
    uint64_t place, index;
  } extreme;
  struct {
    uint64_t least, greatest;
  } places;
} summary;

typedef struct {
  prim_status status;
  uint32_t message_bytes; /* the most that all of the ranks can take */
  uint64_t n;
  choice choices[N_CHOICES];
  union {
    summary items;
    char cause[CAUSE_BYTES];
  };
} ballot;

/* Makes `left->items` cover `right`'s too. Both have items, and `left->n` is still its own. */
typedef void summary_join(const void *job, ballot *left, const ballot *right);

/* The same for whole ballots. The first failure stands. `join` may be NULL. */
void prim_join_ballots(summary_join *join, const void *job, ballot *left, const ballot *right);

/* Hashes more bytes into a digest. Changing any one byte changes it. */
uint64_t prim_digest(uint64_t digest, const void *bytes, size_t n);

#endif
