/* Scalar results that are on their way to the host. A kernel writes each to pinned memory, and it
 * is copied to the caller's variable once the call is known to be complete.
 *
 * A variable has one place here, however many calls write it. That starts with the variable's own
 * value, so a call that never runs changes nothing. */
#ifndef PRIM_LIB_CONTEXT_RESULTS_H
#define PRIM_LIB_CONTEXT_RESULTS_H

#include "state.h"

typedef struct prim_result {
  struct prim_result *older;
  char *variable, *value;
  size_t bytes;
  const prim_verdict *verdict; /* of its context */
  bool is_pending;
  bool is_captured; /* a graph writes it, so it stays for good */
} prim_result;

/* The pinned bytes that a result of this size may take. */
size_t prim_room_for_result(size_t bytes);

/* If the first is false, a delivery makes room. The second leaves pending results where they are.
 */
bool prim_has_room_for_results(const prim_site *site, size_t room);
prim_status prim_make_room_for_results(prim_context *ctx, size_t room);

prim_result *prim_expect_result(prim_context *ctx, void *variable, size_t bytes);

/* One that overlaps these bytes and may have yet to reach them, by a delivery or from a graph. */
const prim_result *prim_result_due_at(const prim_context *ctx, const void *variable, size_t bytes);

bool prim_is_result(const prim_site *site, const void *value);

/* Makes the graph that is being captured deliver it. */
prim_status prim_capture_delivery(prim_context *ctx, prim_result *result);

/* All queued work must be done. */
void prim_deliver_results(prim_site *site);

void prim_release_results(prim_site *site);

#endif
