/* One thread's scatter of its items into buckets. */
#ifndef PRIM_LIB_HOST_SORT_SCATTER_H
#define PRIM_LIB_HOST_SORT_SCATTER_H

#include "sorter.h"

/* The workspace's `first` says where this thread's items of each bucket start. */
typedef struct {
  const prim_sorter *sort;
  const prim_buckets *buckets;
  const uint16_t *bucket_of_digit;
  prim_split_space *space;
} prim_scatterer;

void prim_scatter_begin(const prim_scatterer *scatter);
void prim_scatter_chunk(const prim_scatterer *scatter, prim_span chunk, const uint16_t *digits);
void prim_scatter_end(const prim_scatterer *scatter);

#endif
