/* Keys alone that are in the opposite order are turned round. */
#include "sorter.h"

typedef struct {
  const prim_sorter *sort;
  size_t n, threads;
} reversal;

INLINE void swap_ends(void *restrict front, void *restrict back, size_t size, size_t n) {
  for (size_t i = 0; i < n; i++) {
    uint64_t held = prim_bits_at(front, size, i);
    prim_set_bits(front, size, i, prim_bits_at(back, size, n - 1 - i));
    prim_set_bits(back, size, n - 1 - i, held);
  }
}

static void reverse_share(void *work, size_t thread) {
  const reversal *all = work;
  prim_span share = prim_share_of((prim_span){.n = all->n / 2}, all->threads, thread);
  char *front = prim_key_at(all->sort, PRIM_OUTPUT, share.start);
  char *back = prim_key_at(all->sort, PRIM_OUTPUT, all->n - share.start - share.n);
  if (all->sort->key_size == 4)
    swap_ends(front, back, 4, share.n);
  else
    swap_ends(front, back, 8, share.n);
}

bool prim_sort_by_reversing(const prim_sorter *sort, size_t n, size_t threads) {
  prim_sorter opposite = *sort; /* its words are the complements */
  opposite.coding.flip = ~sort->coding.flip;
  opposite.coding.offset = -sort->coding.offset;
  if (!prim_span_is_sorted(&opposite, (prim_span){0, n, PRIM_INPUT}, threads))
    return false;
  prim_run_sort_tasks(sort, threads, reverse_share, &(reversal){sort, n, threads});
  return true;
}
