/* A message names the first bad position, counted from 0 whatever the base. */
#include "verdict.h"

#include <inttypes.h>
#include <stdio.h>

#include "lib/backend/bins.h"

typedef struct {
  uint64_t index; /* counted from 0 */
  char text[24];  /* as the caller wrote it */
} entry;

static entry entry_of(prim_indices indices, uint64_t bits) {
  uint64_t written = indices.is_signed && indices.size == 4 ? (uint64_t)(int32_t)bits : bits;
  entry found = {.index = written - indices.base};
  if (indices.is_signed)
    snprintf(found.text, sizeof found.text, "%" PRId64, (int64_t)written);
  else
    snprintf(found.text, sizeof found.text, "%" PRIu64, written);
  return found;
}

static const char *fault_of_edge(const prim_verdict *verdict) {
  bool is_nan = !prim_is_integer(verdict->check.edge_type) &&
                isnan(prim_real_of(verdict->bits, verdict->check.indices.size));
  return is_nan ? "NaN" : "below the one before it: edges may not decrease";
}

/* It follows the argument's name. */
static void write_cause(const prim_verdict *verdict, char *text, size_t room) {
  prim_validate_job check = verdict->check;
  size_t at = verdict->at, base = check.indices.base, limit = check.limit;
  entry bad = entry_of(check.indices, verdict->bits);
  if (check.n == 0)
    snprintf(text, room, " holds no sum: an accumulator must start zeroed");
  else if (check.edge_type)
    snprintf(text, room, "[%zu] is %s", at, fault_of_edge(verdict));
  else if (!check.must_ascend)
    snprintf(text, room, "[%zu] is %s, out of range: it points into %zu items, counted from %zu",
             at, bad.text, limit, base);
  else if (bad.index >= limit)
    snprintf(text, room, "[%zu] is %s, out of range: offsets into %zu items run from %zu to %zu",
             at, bad.text, limit - 1, base, limit - 1 + base);
  else
    snprintf(text, room, "[%zu] is %s, after %s: offsets may not decrease", at, bad.text,
             entry_of(check.indices, verdict->bits_before).text);
}

prim_status prim_halt(prim_context *ctx, const prim_verdict *verdict) {
  prim_setback *halt = &ctx->queue.halt;
  prim_suspect culprit = verdict->culprit;
  *halt = (prim_setback){PRIM_ERROR_ARGUMENT, .call = culprit.number};
  size_t used = (size_t)snprintf(halt->message, sizeof halt->message, "%.100s: %.50s", culprit.call,
                                 culprit.argument);
  write_cause(verdict, halt->message + used, sizeof halt->message - used);
  ctx->queue.is_halted = true;
  return PRIM_HALTED;
}
