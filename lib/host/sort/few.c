/* Keys alone that take only a few values, such as kinds or materials, are counted and written anew:
 * one read and one write, where a quicksort needs a pass for each halving of the values. */
#include "lib/host/threads.h"
#include "sorter.h"

enum { MOST_VALUES = 4 * PRIM_COUNTED_AT_ONCE };

typedef struct {
  const prim_sorter *sort;
  prim_span span;
  size_t threads, n_values;
  int64_t values[MOST_VALUES]; /* an array of keys */
  _Atomic size_t counts[MOST_VALUES];
  _Atomic bool has_others;
} census;

static bool sample_values(census *all) {
  size_t size = all->sort->key_size;
  for (size_t i = 0; i < PRIM_SAMPLED_KEYS; i++) {
    uint64_t key = prim_sampled_key(all->sort, all->span.n, i);
    size_t known = 0;
    while (known < all->n_values && prim_bits_at(all->values, size, known) != key)
      known++;
    if (known == MOST_VALUES)
      return false;
    prim_set_bits(all->values, size, known, key);
    all->n_values += known == all->n_values;
  }
  return true;
}

static void count_share(void *work, size_t thread) {
  census *all = work;
  const prim_sorter *sort = all->sort;
  prim_span share = prim_share_of(all->span, all->threads, thread);
  size_t counts[MOST_VALUES] = {0};
  for (size_t done = 0; done < share.n && !all->has_others; done += PRIM_CHUNK) {
    prim_span chunk = prim_chunk_of(share, done);
    for (size_t i = 0; i < all->n_values; i += PRIM_COUNTED_AT_ONCE)
      sort->kernels->count_equal(prim_key_at(sort, PRIM_INPUT, chunk.start), chunk.n,
                                 (char *)all->values + i * sort->key_size, counts + i);
    size_t counted = 0;
    for (size_t i = 0; i < all->n_values; i++)
      counted += counts[i];
    if (counted < done + chunk.n)
      all->has_others = true;
  }
  for (size_t i = 0; i < all->n_values; i++)
    all->counts[i] += counts[i];
}

INLINE void fill(void *keys, size_t size, size_t start, size_t end, uint64_t key) {
  for (size_t i = start; i < end; i++)
    prim_set_bits(keys, size, i, key);
}

static void write_share(void *work, size_t thread) {
  const census *all = work;
  prim_span share = prim_share_of(all->span, all->threads, thread);
  char *keys = all->sort->keys[PRIM_OUTPUT];
  for (size_t i = 0, first = 0; i < all->n_values; first += all->counts[i++]) {
    size_t start = PRIM_GREATER(first, share.start);
    size_t end = PRIM_LESSER(first + all->counts[i], share.start + share.n);
    if (all->sort->key_size == 4)
      fill(keys, 4, start, end, prim_bits_at(all->values, 4, i));
    else
      fill(keys, 8, start, end, prim_bits_at(all->values, 8, i));
  }
}

bool prim_sort_by_counting(const prim_sorter *sort, size_t n, size_t threads) {
  census all = {.sort = sort, .span = {0, n, PRIM_INPUT}, .threads = threads};
  if (n < PRIM_LEAST_ITEMS_A_THREAD || !sample_values(&all))
    return false;
  sort->kernels->encode(&sort->coding, all.values, all.n_values, all.values);
  sort->kernels->sort(all.values, all.n_values, &sort->coding);
  prim_run_sort_tasks(sort, threads, count_share, &all);
  if (all.has_others)
    return false;
  prim_run_sort_tasks(sort, threads, write_share, &all);
  return true;
}
