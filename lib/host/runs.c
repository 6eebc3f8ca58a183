#include "runs.h"

static inline uint64_t fold_with(const prim_folding *folding, unsigned operation, size_t first,
                                 size_t end) {
  uint64_t total = folding->neutral;
  for (size_t i = first; i < end; i++)
    total = prim_combine(operation, total, prim_read_word(folding->in, i));
  return total;
}

uint64_t prim_fold_range(const prim_folding *folding, size_t first, size_t end) {
  if (folding->in.size == 0)
    return end - first;
  switch (folding->operation) {
  case PRIM_ADD_INTEGERS: return fold_with(folding, PRIM_ADD_INTEGERS, first, end);
  case PRIM_ADD_SINGLES: return fold_with(folding, PRIM_ADD_SINGLES, first, end);
  case PRIM_ADD_DOUBLES: return fold_with(folding, PRIM_ADD_DOUBLES, first, end);
  default: return fold_with(folding, folding->operation, first, end);
  }
}

uint64_t prim_carry_tails(const prim_folding *folding, prim_tail *tails, size_t blocks) {
  uint64_t carry = folding->neutral;
  for (size_t block = 0; block < blocks; block++) {
    prim_tail tail = tails[block];
    tails[block].value = carry;
    carry = tail.has_head ? tail.value : prim_combine(folding->operation, carry, tail.value);
  }
  return carry;
}
