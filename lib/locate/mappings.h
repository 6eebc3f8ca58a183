/* What the locators of OpenMP's mappings share. They ask under prim_lock, since each may put a mark
 * in a runtime's table for a moment. */
#ifndef PRIM_LIB_LOCATE_MAPPINGS_H
#define PRIM_LIB_LOCATE_MAPPINGS_H

#include "locators.h"

/* One device of one runtime. */
typedef struct prim_mapping_table {
  const void *runtime;
  int number;

  /* Where a byte is mapped, or NULL. */
  char *(*address_of)(const struct prim_mapping_table *table, const char *byte);
} prim_mapping_table;

/* Returns whether the table holds the array's first, last or middle byte. */
bool prim_find_in_table(const prim_query *query, const prim_mapping_table *table,
                        prim_location *found);

/* A device address for marks, which no device has. */
#define PRIM_MARK ((char *)((uintptr_t)1 << 62))

#endif
