/* Copying columns on a GPU, in place of a merge that was torn. */
#ifndef PRIM_DETAIL_DEVICE_MERGE_COPY_H
#define PRIM_DETAIL_DEVICE_MERGE_COPY_H

#include "../../device/tuning.h"
#include "../host/columns.h"
#include "copy.h"
#include "last_team.h"

enum { PRIM_COLUMN_COPY_THREADS = 256, PRIM_COLUMN_COPY_BYTES = 1 << 16 /* a team, at a time */ };

typedef struct {
  const char *from;
  size_t bytes;
  char *to;
} prim_column_copy;

typedef uint32_t prim_mend_storage;
typedef struct {
  prim_column_copy columns[4];
  size_t teams;
  prim_gpu_block *block; /* if set, there is work only if its is_torn is */
} prim_mend_args;

/* Sets two of the copies. */
static inline void prim_describe_copy(prim_layout layout, prim_columns from, size_t n,
                                      prim_columns to, prim_column_copy *copies) {
  copies[0] = (prim_column_copy){from.keys, n * layout.key_size, to.keys};
  copies[1] = (prim_column_copy){from.values, n * layout.value_size, to.values};
}

PRIM_INLINE void prim_copy_share(const char *from, size_t bytes, char *to, size_t team,
                                 size_t teams) {
  PRIM_NO_UNROLL
  for (size_t first = team * PRIM_COLUMN_COPY_BYTES; first < bytes;
       first += teams * PRIM_COLUMN_COPY_BYTES)
    prim_team_copy(from + first, PRIM_LESSER(bytes - first, PRIM_COLUMN_COPY_BYTES), to + first);
}

PRIM_INLINE void prim_mend(prim_mend_storage *ticket, prim_mend_args args, size_t team) {
  if (args.block && !args.block->is_torn)
    return;
  PRIM_NO_UNROLL
  for (unsigned column = 0; column < PRIM_COUNT_OF(args.columns); column++) {
    prim_column_copy own = args.columns[0];
    prim_copy_share(own.from, own.bytes, own.to, team, args.teams);
    PRIM_UNROLL /* a moving queue stays in registers, and an indexed array does not */
    for (unsigned next = 1; next < PRIM_COUNT_OF(args.columns); next++)
      args.columns[next - 1] = args.columns[next];
  }
  if (args.block && prim_is_last_team(&args.block->teams_done, args.teams, ticket) &&
      prim_thread() == 0)
    args.block->is_torn = false;
}

#define PRIM_KERNEL prim_mend
#include "../../arch/kernel.h"

/* Where a merge's tiles say that it was torn. */
static inline __attribute__((unused)) uint32_t *prim_tear_flag_of(const prim_context *ctx) {
  prim_hints *hints = prim_hints_of(ctx);
  return hints ? (uint32_t *)(void *)hints : &prim_gpu_of(ctx)->block->is_torn;
}

static inline __attribute__((unused)) prim_status prim_mend_if_torn(prim_context *ctx,
                                                                    prim_mend_args args) {
  prim_hints hints;
  if (prim_hints_of(ctx)) {
    PRIM_TRY(prim_await_hints(ctx, &hints));
    if (!hints.words[0])
      return PRIM_OK;
  } else {
    args.block = prim_gpu_of(ctx)->block;
  }
  size_t bytes = 0;
  for (size_t i = 0; i < PRIM_COUNT_OF(args.columns); i++)
    bytes = PRIM_GREATER(bytes, args.columns[i].bytes);
  args.teams = PRIM_LESSER(PRIM_DIVIDE_UP(bytes, PRIM_COLUMN_COPY_BYTES),
                           4 * (size_t)PRIM_TUNED(prim_architecture_of(ctx), processors));
  return prim_mend_launch(ctx, args.teams, PRIM_COLUMN_COPY_THREADS, args);
}

#endif
