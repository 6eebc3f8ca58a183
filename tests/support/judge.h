/* Comparators and predicates that cannot be trusted. A judge lies in device memory, and counts the
 * questions, so that it can answer the same one differently each time. */
#ifndef PRIM_TESTS_JUDGE_H
#define PRIM_TESTS_JUDGE_H

#include <prim/arch/arch.h>

#include "arrays.h"

typedef enum {
  ALWAYS_YES,
  ALWAYS_NO,
  LIES_BY_QUESTION, /* at random, but the same each time */
  LIES_AT_RANDOM,
  N_MANNERS
} manner;

typedef struct {
  manner manner;
  uint32_t one_lie_in;
  uint32_t least_distance; /* it lies only about keys that are this far apart */
  bool spares_others;      /* and only to the first thread of a team */
  uint32_t seed, asked;
} judge;

PRIM_INLINE uint64_t scramble(uint64_t bits) {
  bits = (bits ^ bits >> 32) * 0x9e3779b97f4a7c15u;
  bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u;
  return bits ^ bits >> 32;
}

PRIM_INLINE bool judges_less(judge *by, uint32_t a, uint32_t b) {
  if (by->manner == ALWAYS_YES || by->manner == ALWAYS_NO)
    return by->manner == ALWAYS_YES;
  if ((a < b ? b - a : a - b) < by->least_distance || (by->spares_others && prim_thread() > 0))
    return a < b;
  uint64_t question = by->manner == LIES_AT_RANDOM
                          ? __atomic_fetch_add(&by->asked, 1, __ATOMIC_RELAXED)
                          : (uint64_t)a << 32 | b;
  bool lies = (uint32_t)scramble(scramble(by->seed) + question) % by->one_lie_in == 0;
  return (a < b) != lies;
}

/* The first few cases take each manner at its worst. Later ones lie ever more rarely, down to about
 * once in `questions`: one lie shows a fault that many would hide. */
enum { N_WORST_JUDGES = N_MANNERS };
judge judge_of_case(size_t number, size_t questions);

/* Also draws its seed, and describes the case, which has n items. */
test_array place_judge(prim_context *ctx, judge chosen, size_t n);

#endif
