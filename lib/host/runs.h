/* What the keyed and segmented back ends share. Both cut their work into blocks of a fixed length,
 * so the order of the operands does not depend on the threads. */
#ifndef PRIM_LIB_HOST_RUNS_H
#define PRIM_LIB_HOST_RUNS_H

#include "jobs/folding.h"

/* The fold of a block's items from its last head on, or of them all. */
typedef struct {
  uint64_t value;
  bool has_head;
} prim_tail;

/* Of the input from `first` to `end`; neutral if there is none. */
uint64_t prim_fold_range(const prim_folding *folding, size_t first, size_t end);

/* Replaces each tail's value by what the earlier blocks carry into its block. Returns what the last
 * block carries out. */
uint64_t prim_carry_tails(const prim_folding *folding, prim_tail *tails, size_t blocks);

#endif
