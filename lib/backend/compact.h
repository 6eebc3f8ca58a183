#ifndef PRIM_BACKEND_COMPACT_H
#define PRIM_BACKEND_COMPACT_H

#include "indices.h"

typedef struct {
  const void *data;
  size_t size; /* 1, 2, 4 or 8 */
} prim_flags;

/* An array on its way. The two are the same array, or apart; either may have any alignment. */
typedef struct {
  const void *in;
  void *out;
  size_t item_size;
} prim_move;

typedef struct {
  const prim_move *moves; /* on the host; there may be none */
  size_t n_moves;
  prim_flags flags;
  size_t n;
  prim_indices n_kept;
} prim_compact_job;
extern const prim_back_end prim_host_compact, prim_gpu_compact;

typedef struct {
  prim_move move;
  prim_flags flags;
  size_t n;
  prim_indices n_selected;
} prim_partition_job;
extern const prim_back_end prim_host_partition, prim_gpu_partition;

typedef struct {
  const void *in;
  void *out; /* may be `in` */
  prim_type type;
  size_t n;
  const void *value; /* on the host: what remove drops. NULL for unique. */
  prim_indices n_kept;
} prim_filter_job;
extern const prim_back_end prim_host_filter, prim_gpu_filter;

/* A flag is set if it is not `clear`. */
typedef struct {
  prim_flags flags;
  size_t n;
  prim_indices indices;
  prim_indices n_indices;
  uint64_t first;   /* what is listed for the first flag; the indices' base is not used */
  uint64_t clear;   /* zero-extended */
  bool lists_clear; /* and not those that are set */
} prim_flagged_job;
extern const prim_back_end prim_host_flagged_indices, prim_gpu_flagged_indices;

/* The flags and lists of each column follow those of the one before, and so does its count. */
typedef struct {
  prim_flagged_job of_first; /* whose n may be 0 */
  size_t n_columns;
} prim_columns_job;
extern const prim_back_end prim_host_column_lists, prim_gpu_column_lists;

static inline prim_flagged_job prim_column_of_job(const prim_columns_job *job, size_t column) {
  prim_flagged_job own = job->of_first;
  if (own.n > 0) {
    own.flags.data = (const char *)own.flags.data + column * own.n * own.flags.size;
    own.indices.data = (char *)own.indices.data + column * own.n * own.indices.size;
  }
  own.n_indices.data = (char *)own.n_indices.data + column * own.n_indices.size;
  return own;
}

#endif
