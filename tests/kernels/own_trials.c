/* An instance of each whole-array template, for the table of calls. */
#include "tests/support/trials/preparing.h"

static inline uint32_t add(uint32_t a, uint32_t b) { return a + b; }
static inline bool differs(uint8_t item, uint8_t value) { return item != value; }
static inline bool is_less(uint8_t a, uint8_t b) { return a < b; }

#define PRIM_NAME own
#define PRIM_T uint32_t
#define PRIM_OP add
#include <prim/device/reduce.h>

#define PRIM_NAME own
#define PRIM_T uint32_t
#define PRIM_OP add
#include <prim/device/scan.h>

#define PRIM_NAME own
#define PRIM_T uint32_t
#define PRIM_OP add
#define PRIM_OFFSET_T uint64_t
#include <prim/device/segmented.h>

#define PRIM_NAME own
#define PRIM_T uint32_t
#define PRIM_OP add
#define PRIM_KEY_T uint8_t
#include <prim/device/keyed.h>

#define PRIM_NAME own
#define PRIM_T uint8_t
#define PRIM_KEEP differs
#define PRIM_PARAMS_T uint8_t
#include <prim/device/compact.h>

#define PRIM_NAME own
#define PRIM_T uint8_t
#define PRIM_LESS is_less
#include <prim/device/merge_sort.h>

static void choose_own_types(trial *t) {
  t->chosen.fold = (piecewise_case){{PRIM_SUM, PRIM_UINT32, PRIM_UINT32}, 1};
  t->chosen.type = PRIM_UINT8;
  t->chosen.direction = PRIM_ASCENDING;
}

static void prepare_own_reduce(trial *t) {
  choose_own_types(t);
  prepare_reduce(t);
}

static prim_status reduce(prim_context *ctx, const trial *t) {
  return own_reduce(ctx, at(t, 0), length(t, 0), &(uint32_t){0}, at(t, 1));
}

static void prepare_own_scan(trial *t) {
  choose_own_types(t);
  if (has_form(t, EXCLUSIVE))
    t->chosen.m = 2; /* gives it the carry that it must have */
  prepare_scan(t);
}

static prim_status scan(prim_context *ctx, const trial *t) {
  return (has_form(t, EXCLUSIVE) ? own_exclusive_scan : own_inclusive_scan)(
      ctx, at(t, 0), length(t, 0), at(t, 1), at(t, 2));
}

static void prepare_own_segmented(trial *t) {
  choose_own_types(t);
  t->chosen.index_type = PRIM_UINT64;
  t->chosen.base = 0;
  prepare_segmented(t);
}

static prim_status fold_segments(prim_context *ctx, const trial *t) {
  size_t n = length(t, 0), n_segments = length(t, 2) - 1;
  if (!has_form(t, REDUCES | EXCLUSIVE))
    return own_segmented_inclusive_scan(ctx, at(t, 0), n, at(t, 2), n_segments, at(t, 1));
  return (has_form(t, REDUCES) ? own_segmented_reduce : own_segmented_exclusive_scan)(
      ctx, at(t, 0), n, at(t, 2), n_segments, &(uint32_t){0}, at(t, 1));
}

static void prepare_own_by_key(trial *t) {
  choose_own_types(t);
  prepare_by_key(t);
}

static prim_status reduce_by_key(prim_context *ctx, const trial *t) {
  return own_reduce_by_key(ctx, at(t, 0), at(t, 3), length(t, 0), at(t, 1), at(t, 4), at(t, 2));
}

static void prepare_own_compact(trial *t) {
  choose_own_types(t);
  prepare_filter(t);
  t->arguments[t->n_arguments - 2].traits |= OPTIONAL; /* the value is not passed by address */
}

static prim_status compact(prim_context *ctx, const trial *t) {
  uint8_t value = *(const uint8_t *)t->arguments[t->n_arguments - 2].before;
  if (has_form(t, COPIES))
    return own_compact_copy(ctx, at(t, 0), length(t, 0), value, at(t, 1), at(t, 3));
  return own_compact(ctx, at(t, 0), length(t, 0), value, at(t, 2));
}

static void prepare_own_sort(trial *t) {
  choose_own_types(t);
  prepare_sort(t);
  t->arguments[0].name = "items";
}

static prim_status sort(prim_context *ctx, const trial *t) {
  return own_sort(ctx, at(t, 0), length(t, 0));
}

static const call_entry calls[] = {
    {"own_reduce", prepare_own_reduce, reduce, 0, 0},
    {"own_inclusive_scan", prepare_own_scan, scan, 0, 0},
    {"own_exclusive_scan", prepare_own_scan, scan, 0, EXCLUSIVE},
    {"own_segmented_reduce", prepare_own_segmented, fold_segments, 0, REDUCES},
    {"own_segmented_inclusive_scan", prepare_own_segmented, fold_segments, 0, 0},
    {"own_segmented_exclusive_scan", prepare_own_segmented, fold_segments, 0, EXCLUSIVE},
    {"own_reduce_by_key", prepare_own_by_key, reduce_by_key, 0, 0},
    {"own_compact", prepare_own_compact, compact, 0, 0},
    {"own_compact_copy", prepare_own_compact, compact, 0, COPIES},
    {"own_sort", prepare_own_sort, sort, 0, 0}};
ADD_CALLS(calls)
