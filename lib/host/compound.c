/* Joins the parts of compound keys, a chunk of items at a time. */
#include "lib/backend/compound.h"

#include "loops.h"
#include "threads.h"

enum { CHUNK = 1024 };

typedef struct {
  const prim_join_job *job;
  size_t threads;
} joining;

INLINE void add_part(prim_key_part part, size_t size, const size_t *items, size_t n,
                     uint64_t *words) {
  for (size_t i = 0; i < n; i++)
    words[i] = prim_with_part(words[i], prim_bits_at(part.data, size, items[i]), size, part.order);
}

static void find_words(const prim_join_job *job, size_t first, size_t n, uint64_t *words) {
  size_t items[CHUNK];
  prim_indices order = job->order;
  for (size_t i = 0; i < n; i++)
    items[i] = order.data ? prim_index_at(order, first + i) : first + i, words[i] = 0;
  for (const prim_key_part *part = job->parts; part < job->parts + job->n_parts; part++)
    switch (part->size) {
    case 1: add_part(*part, 1, items, n, words); break;
    case 2: add_part(*part, 2, items, n, words); break;
    case 4: add_part(*part, 4, items, n, words); break;
    default: add_part(*part, 8, items, n, words);
    }
}

static void write_chunk(const prim_join_job *job, size_t first, size_t n) {
  uint64_t words[CHUNK];
  find_words(job, first, n, words);
  void *out = job->out;
  for (size_t i = 0, size = job->word_size; i < n; i++)
    prim_set_bits(out, size, first + i, words[i]);
}

static void mark_chunk(const prim_join_job *job, size_t first, size_t n) {
  uint64_t words[CHUNK + 1];
  find_words(job, first - (first > 0), 1, words);
  find_words(job, first, n, words + 1);
  words[0] ^= first == 0;
  uint8_t *heads = (uint8_t *)job->out + first;
  if (!job->adds_heads)
    memset(heads, 0, n);
  for (size_t i = 0; i < n; i++)
    heads[i] |= words[i + 1] != words[i];
}

static void join_share(void *work, size_t thread) {
  const joining *all = work;
  const prim_join_job *job = all->job;
  size_t end = prim_share_start(job->n, all->threads, thread + 1);
  for (size_t first = prim_share_start(job->n, all->threads, thread); first < end; first += CHUNK)
    (job->marks_heads ? mark_chunk : write_chunk)(job, first, PRIM_LESSER(end - first, CHUNK));
}

static prim_status join(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_join_job *job = work;
  joining all = {job, prim_threads_for(ctx, job->n * sizeof(uint64_t))};
  prim_run_on(ctx, all.threads, all.threads, join_share, &all);
  return PRIM_OK;
}

const prim_back_end prim_host_join = {.enqueue = join};
