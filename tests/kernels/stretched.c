/* Every call on huge arrays. Each input item of a short trial stands many times in a row, so that
 * the short reference tells every item of the result. A kernel writes the inputs and checks that.
 */
#include <stdio.h>

#include <prim/arch/arch.h>

#include "tests/support/trials/preparing.h"

enum { THREADS = 256 };

typedef struct {
  uint64_t first, step;
} row;

typedef char visit_rows_storage;
typedef struct {
  const row *rows;
  size_t row_length, item_size;
  void *items;
  uint8_t *is_wrong; /* a flag for each row; or NULL, to write the items */
} visit_rows_args;

PRIM_INLINE void visit_rows(visit_rows_storage *storage, visit_rows_args args, size_t team) {
  row own = args.rows[team];
  for (size_t r = prim_thread(); r < args.row_length; r += prim_team_size()) {
    size_t i = team * args.row_length + r;
    uint64_t value = own.first + own.step * r;
    uint8_t *as_8 = args.items;
    uint32_t *as_32 = args.items;
    uint64_t *as_64 = args.items;
    if (args.is_wrong) {
      if (args.item_size == 1   ? as_8[i] != (uint8_t)value
          : args.item_size == 4 ? as_32[i] != (uint32_t)value
                                : as_64[i] != value)
        args.is_wrong[team] = 1;
    } else if (args.item_size == 1) {
      as_8[i] = (uint8_t)value;
    } else if (args.item_size == 4) {
      as_32[i] = (uint32_t)value;
    } else {
      as_64[i] = value;
    }
  }
}

#define PRIM_KERNEL visit_rows
#include <prim/arch/kernel.h>

static uint64_t bits_at(const argument *a, const void *items, size_t i) {
  uint64_t bits = 0;
  CHECK(a->item_size == 1 || a->item_size == 4 || a->item_size == 8);
  return memcpy(&bits, (const char *)items + i * a->item_size, a->item_size), bits;
}

static row row_of(const trial *t, const argument *a, const void *items, size_t i, size_t stretch) {
  row found = {bits_at(a, items, i), 0};
  if (a->traits & SCALES && is_floating(a->type))
    set_number(&found.first, a->type, 0, number_at(items, a->type, i) * (long double)stretch);
  else if (a->traits & SCALES)
    found.first *= stretch;
  if (a->traits & (RISES_FROM | RISES_TO))
    found.step = bits_at(t->arguments, t->arguments[0].before, i);
  if (a->traits & COUNTS_UP)
    found.step = 1;
  if (a->traits & RISES_TO)
    found.first -= found.step * (stretch - 1);
  return found;
}

static size_t row_length(const argument *a, size_t stretch) {
  return a->traits & STRETCHES ? stretch : 1;
}

/* Writes the array's items before the call, or checks them after it. */
static void visit(prim_context *ctx, const trial *t, const argument *a, size_t stretch,
                  bool is_after) {
  bool is_short = is_after && a->traits & ONE_A_RUN;
  size_t n = is_short ? t->n_runs : is_after ? a->n_specified : a->count;
  row *rows = allocate(n, sizeof *rows);
  for (size_t i = 0; i < n; i++)
    rows[i] = row_of(t, a, is_after ? a->after : a->before, i, stretch);
  uint8_t *zeros = allocate(n, 1);
  test_array placed = place(ctx, rows, n, sizeof *rows, 0), flags = place(ctx, zeros, n, 1, 0);
  visit_rows_args args = {placed.device, is_short ? 1 : row_length(a, stretch), a->item_size, a->at,
                          is_after ? flags.device : NULL};
  CHECK_OK(ctx, visit_rows_launch(ctx, n, THREADS, args));
  const uint8_t *is_wrong = fetch(flags), *wrong = memchr(is_wrong, 1, n);
  if (wrong)
    FAIL("%s is wrong among the %zu items from %zu", a->name, args.row_length,
         (size_t)(wrong - is_wrong) * args.row_length);
  release(placed), release(flags);
  free(rows), free(zeros);
}

static void place_stretched(prim_context *ctx, trial *t, size_t stretch,
                            prim_accumulator *scalars) {
  for (size_t i = 0; i < t->n_arguments; i++) {
    argument *a = &t->arguments[i];
    if (a->traits & SCALAR) {
      uint64_t value =
          a->traits & ACCUMULATOR || a->check ? 0 : row_of(t, a, a->before, 0, stretch).first;
      a->at = memcpy(&scalars[i], &value, sizeof value);
    } else {
      CHECK_OK(ctx, prim_alloc(ctx, a->count * row_length(a, stretch) * a->item_size, &a->at));
      visit(ctx, t, a, stretch, false);
    }
  }
}

static void check_and_free(prim_context *ctx, const trial *t, size_t stretch) {
  for (const argument *a = t->arguments; a < t->arguments + t->n_arguments; a++)
    if (a->check) {
      a->check(a, stretch);
    } else if (a->traits & ACCUMULATOR) {
      CHECK(prim_accumulator_to_double(a->at) == *(const double *)a->after * (double)stretch);
    } else if (a->traits & SCALAR) {
      uint64_t expected = row_of(t, a, a->after, 0, stretch).first;
      check_items(__FILE__, __LINE__, a->name, a->at, &expected, 1, a->item_size);
    } else {
      visit(ctx, t, a, stretch, true);
      CHECK_OK(ctx, prim_free(ctx, a->at));
    }
}

typedef struct {
  double seconds, scratch;
} cost;

/* Keys and items have `size` bytes. Indices and sums have 64 bits where the stretch calls for it.
 */
static cost run_stretched(prim_context *ctx, const call_entry *call, size_t size, size_t n,
                          size_t stretch) {
  prim_type type = size == 1 ? PRIM_UINT8 : PRIM_UINT32;
  prim_type wide = size == 1 ? PRIM_UINT64 : PRIM_UINT32;
  choices chosen = {n, n, type, wide, {{PRIM_SUM, type, wide}, 1}, size, 1, .can_stretch = true};
  trial t;
  prim_accumulator scalars[COUNT_OF(t.arguments)] = {{0}}; /* room for any */
  prepare_trial(call, chosen, &t);
  describe_trial(&t, "stretched");
  place_stretched(ctx, &t, stretch, scalars);
  trial huge = t;
  stretch_lengths(&huge, stretch);
  CHECK_OK(ctx, prim_scratch_reserve(ctx, measure_trial(ctx, &huge)));
  CHECK_OK(ctx, prim_context_reset_stats(ctx));
  double start = seconds_now();
  CHECK_OK(ctx, run_trial(ctx, &huge));
  cost spent = {seconds_now() - start, (double)stats_of(ctx).peak_scratch};
  CHECK_OK(ctx, prim_scratch_release(ctx));
  check_and_free(ctx, &t, stretch);
  close_trial(&t);
  return spent;
}

/* On the host it is enough to be shared among threads. */
TEST(a_little) {
  for (size_t i = 0; i < count_calls(); i++)
    run_stretched(ctx, call_at(i), i % 2 ? 1 : 4, is_emulated() ? 20 : 100,
                  runs_kernels() ? 301 : 5301);
}

/* The length is so little beyond, since the calls before the regroup then fit in 80 GiB. */
HUGE_TEST(beyond_32_bits) {
  enum { N = 50000, STRETCH = 85999 };
  _Static_assert((size_t)N * STRETCH > UINT32_MAX + (size_t)50 * STRETCH, "results are huge too");
  for (size_t i = 0; i < count_calls(); i++) {
    cost spent = run_stretched(ctx, call_at(i), 1, N, STRETCH);
    printf("\n  %-30s %8.1f ms %9.1f MB", call_at(i)->name, spent.seconds * 1e3,
           spent.scratch / 1e6);
  }
  printf("\n  %zu calls of %zu items ", count_calls(), (size_t)N * STRETCH);
}

/* Scratch must grow no faster than the data. Times are only shown, since they depend on the day. */
HUGE_TEST(growth_from_10_to_the_8_to_10_to_the_9) {
  enum { N = 20000, STRETCH = 5000 };
  for (size_t i = 0; i < count_calls(); i++) {
    cost small = run_stretched(ctx, call_at(i), 4, N, STRETCH);
    cost large = run_stretched(ctx, call_at(i), 4, (size_t)10 * N, STRETCH);
    printf("\n  %-30s %7.2f to %7.2f ms (x %4.1f) %7.1f to %7.1f MB", call_at(i)->name,
           small.seconds * 1e3, large.seconds * 1e3, large.seconds / small.seconds,
           small.scratch / 1e6, large.scratch / 1e6);
    CHECK(large.scratch <= 10.5 * small.scratch);
  }
  printf("\n  ");
}
