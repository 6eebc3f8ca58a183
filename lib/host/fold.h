/* An operator and its types, turned into work for the vector kernels. Lengths here count numbers,
 * of which a complex item has two. */
#ifndef PRIM_LIB_HOST_FOLD_H
#define PRIM_LIB_HOST_FOLD_H

#include "kernels.h"

/* One item, as words. */
typedef struct {
  int64_t words[2];
} prim_total;

typedef struct {
  const prim_context *ctx;
  const prim_kernels *kernels;
  prim_word_op op;
  prim_coding in, out;
  size_t parts; /* numbers in an item */
} prim_folder;

prim_folder prim_folder_of(const prim_context *ctx, prim_fold fold);

static inline size_t prim_total_size(const prim_folder *folder) {
  return folder->parts * folder->kernels->word_size;
}

/* Whether the grouping of the operands shows in a result. */
static inline bool prim_fold_rounds(const prim_folder *folder) {
  return folder->op >= PRIM_REAL_SUM;
}

prim_total prim_fold_identity(const prim_folder *folder);
prim_total prim_fold_join(const prim_folder *folder, prim_total a, prim_total b);

/* Of the numbers from `start` to `end`, on up to `threads` threads. */
prim_total prim_fold_all(const prim_folder *folder, const void *in, size_t start, size_t end,
                         size_t threads);

#endif
