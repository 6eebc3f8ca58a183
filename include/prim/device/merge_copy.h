/* Copying columns on a GPU, in place of a merge that was torn. */
#ifndef PRIM_DEVICE_MERGE_COPY_H
#define PRIM_DEVICE_MERGE_COPY_H

#include "../host/columns.h"
#include "copy.h"

enum { PRIM_COLUMN_COPY_THREADS = 256, PRIM_COLUMN_COPY_BYTES = 1 << 16 /* a team */ };

typedef char prim_copy_column_storage;
typedef struct {
  const char *from;
  size_t bytes;
  char *to;
} prim_copy_column_args;

PRIM_INLINE void prim_copy_column(const prim_copy_column_storage *storage,
                                  prim_copy_column_args args, size_t team) {
  (void)storage;
  size_t first = team * PRIM_COLUMN_COPY_BYTES;
  prim_team_copy(args.from + first, PRIM_LESSER(args.bytes - first, PRIM_COLUMN_COPY_BYTES),
                 args.to + first);
}

#define PRIM_KERNEL prim_copy_column
#include "../arch/kernel.h"

static inline __attribute__((unused)) prim_status prim_copy_columns(prim_context *ctx,
                                                                    prim_layout layout,
                                                                    prim_columns from, size_t n,
                                                                    prim_columns to) {
  prim_copy_column_args columns[] = {{from.keys, n * layout.key_size, to.keys},
                                     {from.values, n * layout.value_size, to.values}};
  for (size_t i = 0; i < PRIM_COUNT_OF(columns) && columns[i].bytes > 0; i++)
    PRIM_TRY(prim_copy_column_launch(ctx, PRIM_DIVIDE_UP(columns[i].bytes, PRIM_COLUMN_COPY_BYTES),
                                     PRIM_COLUMN_COPY_THREADS, columns[i]));
  return PRIM_OK;
}

#endif
