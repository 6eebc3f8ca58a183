/* What the keyed and segmented calls share: the running totals of a chunk of runs. Both cut their
 * work at fixed lengths, so the order of the operands does not depend on the threads. */
#ifndef PRIM_LIB_HOST_RUNS_H
#define PRIM_LIB_HOST_RUNS_H

#include "fold.h"

/* A bit for each item that starts a run. */
typedef struct {
  uint64_t words[PRIM_CHUNK / MARKS_A_WORD];
} prim_heads;

typedef struct {
  _Alignas(64) char room_for_carry[PRIM_CACHE_LINE];
  prim_chunk results;
} prim_run_room;

typedef struct {
  prim_folder folder;
  const void *in;     /* if NULL, each item is the integer 1 */
  prim_total opening; /* what each run starts from */
} prim_runs;

static inline size_t prim_items_a_chunk(const prim_runs *runs) {
  return PRIM_CHUNK / runs->folder.parts;
}

/* Returns n + 1 totals, which lie in the room: the carry, and then one through each item. */
char *prim_scan_runs(const prim_runs *runs, size_t start, size_t n, const prim_heads *heads,
                     prim_total carry, prim_run_room *room);

prim_total prim_total_at(const prim_runs *runs, const void *totals, size_t i);

#endif
