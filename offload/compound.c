/* Joins the parts of compound keys. */
#include "lib/backend/compound.h"

#include <prim/arch/arch.h>

enum { THREADS = 256, ROWS = 4, TILE = THREADS * ROWS };

typedef char join_keys_storage;
typedef prim_join_job join_keys_args;

PRIM_INLINE void add_part(prim_key_part part, size_t size, const size_t *items, uint64_t *words) {
  uint64_t keys[ROWS];
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    keys[row] = prim_bits_at(prim_in_device_memory(part.data), size, items[row]);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    words[row] = prim_with_part(words[row], keys[row], size, part.order);
}

/* Only constants may index the arguments, which are in registers. */
PRIM_INLINE void find_words(const prim_join_job *job, const size_t *items, uint64_t *words) {
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_MOST_JOINED; i++)
    switch (job->parts[i].size) {
    case 1: add_part(job->parts[i], 1, items, words); break;
    case 2: add_part(job->parts[i], 2, items, words); break;
    case 4: add_part(job->parts[i], 4, items, words); break;
    case 8: add_part(job->parts[i], 8, items, words); break;
    default: return;
    }
}

/* The last item stands in for those beyond it. */
PRIM_INLINE void join_keys(join_keys_storage *storage, join_keys_args job, size_t team) {
  size_t first = team * TILE + prim_thread(), items[ROWS];
  uint64_t words[ROWS] = {0}, earlier[ROWS] = {0};
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    items[row] = PRIM_LESSER(first + row * THREADS, job.n - 1);
    items[row] = job.order.data ? prim_index_at(job.order, items[row]) : items[row];
  }
  find_words(&job, items, words);
  if (job.marks_heads) {
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      items[row] -= items[row] > 0;
    find_words(&job, items, earlier);
  }
  PRIM_UNROLL
  for (size_t row = 0, i = first; row < ROWS; row++, i += THREADS) {
    bool is_head = words[row] != earlier[row] || i == 0;
    if (i < job.n && (is_head || !job.adds_heads))
      prim_set_bits(job.out, job.word_size, i, job.marks_heads ? is_head : words[row]);
  }
}

#define PRIM_KERNEL join_keys
#include <prim/arch/kernel.h>

static prim_status enqueue_join(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_join_job *job = work;
  return join_keys_launch(ctx, PRIM_DIVIDE_UP(job->n, TILE), THREADS, *job);
}

const prim_back_end prim_gpu_join = {.enqueue = enqueue_join};
