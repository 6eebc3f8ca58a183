/* Functions of prim/detail/host/merge_sort-inl.h, for the built-in keys of one width. */
#ifndef PRIM_LIB_HOST_MERGER_H
#define PRIM_LIB_HOST_MERGER_H

#include <prim/detail/host/columns.h>

typedef struct {
  size_t (*cut_alone)(prim_layout layout, prim_two_runs runs, size_t count);
  prim_block_cuts (*cut_block)(prim_layout layout, prim_two_runs runs, size_t block);
  void (*merge_alone)(prim_layout layout, prim_two_runs runs);
  void (*sort_alone)(prim_layout layout, prim_columns data, prim_columns spare, size_t n,
                     bool ends_in_spare);
} prim_merger;

const prim_merger *prim_merger_for(size_t key_size);

#endif
