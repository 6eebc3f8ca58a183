/* NaNs and huge fill values in the team's collectives. They run in the mode of their caller. */
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/modes.h"
#include "ways.h"

enum { ITEMS = 16, N_BINS = 5, VALID_TERMS = 3 };

PRIM_INLINE float add(float a, float b) { return a + b; }

#define PRIM_TEAM_NAME narrow
#define PRIM_TEAM_T float
#define PRIM_TEAM_COUNT_T unsigned
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/histogram.h>

#define PRIM_TEAM_NAME wide
#define PRIM_TEAM_T double
#define PRIM_TEAM_COUNT_T unsigned
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/histogram.h>

#define PRIM_TEAM_NAME narrow
#define PRIM_TEAM_T float
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/radix_sort.h>

#define PRIM_TEAM_NAME narrow
#define PRIM_TEAM_T float
#define PRIM_TEAM_OP add
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/scan.h>

#define PRIM_TEAM_NAME narrow
#define PRIM_TEAM_T float
#define PRIM_TEAM_OP add
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/reduce.h>

/* The first thread has all of the items. */
typedef struct {
  float narrow[ITEMS], terms[ITEMS], sum;
  double wide[ITEMS];
  unsigned counts[2][N_BINS];
} tile;

typedef struct {
  union {
    wide_team_histogram_sort_storage histogram;
    narrow_team_radix_sort_storage sort;
    narrow_team_scan_storage scan;
    narrow_team_reduce_storage reduce;
  };
  unsigned counts[2][N_BINS];
} digest_storage;

typedef struct {
  const tile *in;
  tile *out;
} digest_args;

PRIM_INLINE void digest(digest_storage *storage, digest_args args, size_t team) {
  float keys[ITEMS], terms[ITEMS];
  for (unsigned i = 0; i < ITEMS; i++)
    keys[i] = args.in->narrow[i], terms[i] = args.in->terms[i];
  narrow_team_histogram_clear(storage->counts[0], N_BINS);
  wide_team_histogram_clear(storage->counts[1], N_BINS);
  narrow_team_histogram_add(keys, ITEMS, N_BINS, storage->counts[0]);
  wide_team_histogram_add_by_sorting(&storage->histogram, args.in->wide, ITEMS, N_BINS,
                                     storage->counts[1]);
  narrow_team_radix_sort(&storage->sort, keys, ITEMS, PRIM_ASCENDING);
  prim_team_barrier();
  float sum = narrow_team_reduce(&storage->reduce, terms, VALID_TERMS);
  prim_team_barrier();
  narrow_team_exclusive_scan(&storage->scan, terms, VALID_TERMS, 0);
  if (prim_thread() > 0)
    return;
  args.out->sum = sum;
  for (unsigned i = 0; i < ITEMS; i++)
    args.out->narrow[i] = keys[i], args.out->terms[i] = terms[i];
  for (unsigned i = 0; i < 2 * N_BINS; i++)
    args.out->counts[i / N_BINS][i % N_BINS] = storage->counts[i / N_BINS][i % N_BINS];
}

#define PRIM_KERNEL digest
#include <prim/arch/kernel.h>

#define SAMPLES(huge, signalling)                                                                  \
  {NAN, 0.5, -0.5,     huge,       4.75,   -0.0, -(huge), 5,                                       \
   1,   -3,  INFINITY, signalling, 0x1p32, 2.5,  3,       0x1p64}

TEST(are_not_counted_and_raise_nothing) {
  static const tile given = {.narrow = SAMPLES(FLT_MAX, __builtin_nansf("")),
                             .wide = SAMPLES(DBL_MAX, __builtin_nans("")),
                             .terms = {1, 2, 4, FLT_MAX, FLT_MAX, __builtin_nansf("")}};
  static const float sorted[] = {
      -FLT_MAX, -3, -0.5f,   -0.0f,   0.5f,    1,        2.5f, 3,
      4.75f,    5,  0x1p32f, 0x1p64f, FLT_MAX, INFINITY, NAN,  __builtin_nansf("")};
  const unsigned counts[2][N_BINS] = {{2, 1, 1, 1, 1}, {2, 1, 1, 1, 1}};
  FOR_EACH_LAUNCH (shape) {
    test_array in = place(ctx, &given, 1, sizeof given, 0);
    test_array out = place(ctx, NULL, 1, sizeof given, 0);
    digest_args args = {in.device, out.device};
    prim_status status;
    if (info_of(ctx).backend == PRIM_BACKEND_HOST)
      IN_MODE(trapping_mode(), status = digest_launch(ctx, 1, shape.threads, args));
    else
      status = digest_launch(ctx, 1, shape.threads, args);
    CHECK_OK(ctx, status);
    const tile *found = fetch(out);
    CHECK_ITEMS(found->counts, counts, 2, sizeof *counts);
    CHECK_ITEMS(found->narrow, sorted, ITEMS, sizeof *sorted);
    CHECK(found->sum == 7 && found->terms[0] == 0 && found->terms[1] == 1 && found->terms[2] == 3);
    release(in), release(out);
  }
}
