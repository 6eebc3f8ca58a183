/* Every call in one table. A trial is one use of a call: its arguments, and what each must hold
 * afterwards by a serial reference. The fuzzer, the tests of refusals and of failed allocations,
 * and the huge runs all work on trials, so a call that is added here gets all of them. */
#ifndef PRIM_TESTS_TRIAL_H
#define PRIM_TESTS_TRIAL_H

#include "../arrays.h"
#include "../piecewise.h"
#include "../run.h"
#include "../sections.h"

/* All that can be chosen, for any call. */
typedef struct {
  size_t n, m; /* m is the length of a second array */
  prim_type type, index_type;
  piecewise_case fold;
  size_t item_size, flag_size;
  prim_direction direction;
  int base;
  distribution shape;
  bool is_in_place;
  bool can_stretch; /* asks for data that the traits below describe */
} choices;

enum {
  WRITTEN = 1,
  SCALAR = 2,
  OPTIONAL = 4,    /* may be NULL */
  ACCUMULATOR = 8, /* its `after` is the sum, as a double */

  /* If each input item stood k times in a row, */
  STRETCHES = 16,   /* so would each of these, */
  SCALES = 32,      /* these would be k times as large, */
  COUNTS_UP = 64,   /* and would rise by 1 within a row, */
  RISES_FROM = 128, /* or by the input's item, from that value */
  RISES_TO = 256,   /* or to it. */
  POSITIONS = STRETCHES | SCALES | COUNTS_UP,
  ONE_A_RUN = 512 /* Its room would stretch, but not the results in it. */
};

typedef enum { ON_DEVICE, ON_HOST, MAPPED, N_PLACES } whereabouts;

typedef struct argument {
  const char *name;
  size_t count, item_size, alignment;
  unsigned traits;
  prim_type type;              /* of its numbers or their parts, or 0 for other items */
  bool is_compared_by_value;   /* so that NaNs are alike, and zeros too */
  void *before, *after;        /* on the host */
  size_t n_specified;          /* of the items after the call */
  const struct argument *twin; /* an earlier argument that is this very array */
  prim_shape extents;          /* that it must have as a section, unless their rank is 0 */

  /* For a scalar that neither equals its `after` nor scales with the stretch. */
  void (*check)(const struct argument *a, size_t stretch);

  whereabouts where;
  test_array placed;
  void *at; /* what the call is given */

  /* If it is a section, `placed` is the array that it is cut from. */
  cutting cut;
  prim_section section;
  void *collected;
} argument;

/* The choices that a call takes as arguments, and so must check. */
enum {
  TAKES_TYPE = 1,
  TAKES_FOLD = 2,
  TAKES_DIRECTION = 4,
  TAKES_INDEX_TYPE = 8,
  TAKES_BASE = 16,
  TAKES_ITEM_SIZE = 32,
  TAKES_FLAG_SIZE = 64,
  TAKES_FLOATING_TYPE = 128
};

typedef struct trial trial;

typedef struct {
  const char *name;
  void (*prepare)(trial *t); /* adds the arguments */
  prim_status (*run)(prim_context *ctx, const trial *t);
  unsigned takes;
  unsigned form; /* tells apart the calls that share those functions */
} call_entry;

struct trial {
  const call_entry *call;
  choices chosen;
  argument arguments[7];
  size_t n_arguments;
  size_t stretch; /* the k above: 1, unless the trial has been stretched */
  double lo, hi;
  size_t n_runs, rows, columns, pitch;
};

/* table.c */
#define ADD_CALLS(entries)                                                                         \
  __attribute__((constructor)) static void add_own_calls(void) {                                   \
    add_calls(entries, COUNT_OF(entries));                                                         \
  }
void add_calls(const call_entry *entries, size_t n);
size_t count_calls(void);
const call_entry *call_at(size_t i);
choices random_choices_for(size_t n);

/* trial.c. A trial is prepared, placed, run, checked and closed. */
void prepare_trial(const call_entry *call, choices chosen, trial *t);
void describe_trial(const trial *t, const char *preamble);
void stretch_lengths(trial *t, size_t stretch);
void place_argument(prim_context *ctx, argument *a, whereabouts where, size_t skew);
void place_as_section(prim_context *ctx, argument *a, whereabouts where, size_t skew);
void place_trial(prim_context *ctx, trial *t, whereabouts where);
void place_trial_anywhere(prim_context *ctx, trial *t);
prim_status run_trial(prim_context *ctx, const trial *t);
size_t measure_trial(prim_context *ctx, const trial *t);
void check_results(const trial *t);
void check_unchanged(const trial *t);
void close_trial(trial *t);

/* The tests that are compiled with offload set this, where there is a device to map to. */
typedef enum { MAP_TO, MAP_UPDATE_FROM, MAP_RELEASE } map_action;
extern void (*map_bytes)(map_action action, int device, char *bytes, size_t n);

/* fuzz.c: draws a trial from the seed alone, and checks it on one of two contexts. The second has
 * PRIM_DEVICE_POINTERS. */
void fuzz_once(prim_context *ctx, prim_context *direct, uint64_t seed);

#endif
