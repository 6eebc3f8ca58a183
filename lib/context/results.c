/* Results are stacked on a sheet of pinned memory. One that graphs have filled is kept, and the
 * next starts with its buffer. */
#include "results.h"

#include <string.h>

#include "memory.h"

enum { SHEET_BYTES = 32768, MOST_ALIGNMENT = PRIM_PIECE_ALIGNMENT };

size_t prim_room_for_result(size_t bytes) {
  return sizeof(prim_result) + _Alignof(prim_result) + MOST_ALIGNMENT + bytes;
}

bool prim_has_room_for_results(const prim_site *site, size_t room) {
  return site->results.used + room <= site->results.sheet.bytes;
}

static void keep_all(prim_results *results) {
  results->kept = results->used;
  results->newest_kept = results->newest;
}

prim_status prim_make_room_for_results(prim_context *ctx, size_t room) {
  prim_results *results = &ctx->site->results;
  if (prim_has_room_for_results(ctx->site, room))
    return PRIM_OK;
  prim_buffer sheet = {0};
  PRIM_TRY(prim_reserve(ctx, prim_pinning_allocator, &sheet, SHEET_BYTES, "pinned scalars"));
  memcpy(sheet.memory, &results->sheet, sizeof sheet);
  results->sheet = sheet;
  results->used = sizeof sheet;
  keep_all(results);
  return PRIM_OK;
}

static void *carve(prim_results *results, size_t bytes, size_t alignment) {
  char *start = results->sheet.memory + results->used;
  size_t gap = -(uintptr_t)start % alignment;
  results->used += gap + bytes;
  return start + gap;
}

prim_result *prim_expect_result(prim_context *ctx, void *variable, size_t bytes) {
  prim_results *results = &ctx->site->results;
  prim_result *result = results->newest;
  while (result && (result->variable != variable || result->bytes != bytes))
    result = result->older;
  if (!result) {
    result = carve(results, sizeof *result, _Alignof(prim_result));
    char *value = carve(results, bytes, PRIM_LESSER(bytes & -bytes, MOST_ALIGNMENT));
    *result = (prim_result){results->newest, variable, value, bytes,
                            .verdict = &prim_reports_of(ctx->site)->verdict};
    results->newest = result;
  }
  if (!result->is_pending && !prim_is_capturing(ctx))
    memcpy(result->value, variable, bytes);
  return result;
}

const prim_result *prim_result_due_at(const prim_context *ctx, const void *variable, size_t bytes) {
  uintptr_t start = (uintptr_t)variable;
  for (const prim_result *result = ctx->site->results.newest; result; result = result->older)
    if ((result->is_pending || result->is_captured) &&
        start < (uintptr_t)result->variable + result->bytes &&
        (uintptr_t)result->variable < start + bytes)
      return result;
  return NULL;
}

bool prim_is_result(const prim_site *site, const void *value) {
  return (uintptr_t)value - (uintptr_t)site->results.sheet.memory < site->results.sheet.bytes;
}

static void deliver_from_graph(void *argument) {
  const prim_result *result = argument;
  if (!result->verdict->culprit.number)
    memcpy(result->variable, result->value, result->bytes);
}

prim_status prim_capture_delivery(prim_context *ctx, prim_result *result) {
  result->is_captured = true;
  keep_all(&ctx->site->results);
  prim_outcome added = prim_queues_of(ctx)->call_back(&ctx->visit, deliver_from_graph, result);
  if (added.status != PRIM_OK)
    return prim_call_fail(ctx, added.status, "the graph took no more: %s", added.cause);
  return PRIM_OK;
}

void prim_deliver_results(prim_site *site) {
  prim_results *results = &site->results;
  for (prim_result *result = results->newest; result; result = result->older) {
    if (result->is_pending)
      memcpy(result->variable, result->value, result->bytes);
    result->is_pending = false;
  }
  results->used = results->kept;
  results->newest = results->newest_kept;
}

/* Sheets that went with a reset or a fork cannot be read. */
void prim_release_results(prim_site *site) {
  prim_buffer sheet = site->results.sheet;
  while (sheet.memory && sheet.life == prim_life_of(sheet.device)) {
    prim_buffer full = sheet;
    memcpy(&sheet, full.memory, sizeof sheet);
    prim_release_buffer(&full);
  }
  site->results = (prim_results){0};
}
