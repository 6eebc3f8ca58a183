/* Merging an array of records, of which each rank has its own, a piece at a time on the host. */
#ifndef PRIM_LIB_MPI_RECORDS_H
#define PRIM_LIB_MPI_RECORDS_H

#include "collective.h"

typedef struct records records;
struct records {
  collective *call;
  const char *own; /* on the device */
  size_t count, size;
  char *out;          /* on the device */
  size_t result_size; /* that a record becomes */

  /* Each takes n neighbours on the host. `open` may be NULL. */
  void (*open)(const records *all, void *piece, size_t n);
  void (*merge)(const records *all, const void *higher, size_t n, void *lower);
  void (*finish)(const records *all, void *piece, size_t n, void *results);

  char *slots; /* three, pinned */
  size_t slot_bytes;
};

/* For a course's `prepare`. */
prim_status prim_reserve_slots(records *all);

/* For its `finish`. The first takes a piece that is in the first slot already, and leaves that of
 * all ranks there. The second does everything. */
prim_status prim_merge_piece(const records *all, size_t n);
prim_status prim_merge_records(const records *all);

#endif
