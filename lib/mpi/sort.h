/* What the parts of the sort ask of one another. */
#ifndef PRIM_LIB_MPI_SORT_H
#define PRIM_LIB_MPI_SORT_H

#include "exchange.h"
#include "lib/backend/sort.h"

/* cuts.c. The call's ballot has the places of the least and the greatest key of all ranks. The
 * routes lie in `tables`, which is pinned. If it fails, it does so on all ranks. */
size_t prim_table_bytes(size_t ranks);
prim_status prim_find_routes(collective *call, const prim_sort_job *sorted, void *tables,
                             routes *found);

#endif
