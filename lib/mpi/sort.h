/* What the parts of the sort ask of one another. */
#ifndef PRIM_LIB_MPI_SORT_H
#define PRIM_LIB_MPI_SORT_H

#include "collective.h"
#include "lib/backend/sort.h"

/* Items from sent[r] to sent[r + 1] go to rank r, and its items land from received[r] on. */
typedef struct {
  const uint64_t *sent, *received;
} routes;

/* cuts.c. The call's ballot has the places of the least and the greatest key of all ranks. The
 * routes lie in `tables`, which is pinned. If it fails, it does so on all ranks. */
size_t prim_table_bytes(size_t ranks);
prim_status prim_find_routes(collective *call, const prim_sort_job *sorted, void *tables,
                             routes *found);

/* exchange.c. `slots` is pinned, with the room that prim_slot_bytes gives for the larger array. */
size_t prim_slot_bytes(const collective *call, size_t array_bytes);
prim_status prim_exchange(collective *call, routes route, char *slots, prim_array from, void *to);

#endif
