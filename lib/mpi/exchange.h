/* Moving the parts of an array between ranks. */
#ifndef PRIM_LIB_MPI_EXCHANGE_H
#define PRIM_LIB_MPI_EXCHANGE_H

#include "collective.h"

/* Items from sent[r] to sent[r + 1] go to rank r, and its items land from received[r] on. */
typedef struct {
  const uint64_t *sent, *received;
} routes;

/* exchange.c. `slots` is pinned, with the room that prim_slot_bytes gives for the larger array. */
size_t prim_slot_bytes(const collective *call, size_t array_bytes);
prim_status prim_exchange(collective *call, routes route, char *slots, prim_array from, void *to);

/* arrivals.c. lengths[r] gets the number of items that rank r has for this one. `requests` has room
 * for one a rank. An agreement must come between two of these. */
prim_status prim_learn_arrivals(collective *call, const uint64_t *sent, MPI_Request *requests,
                                uint64_t *lengths);

#endif
