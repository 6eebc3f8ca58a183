/* Reduce by key: a compaction that keeps, at each head, its key and the total of the run that ends
 * there. A thread sifts a block into buffers, learns in its turn where they go and what is carried
 * in, and writes them. All earlier blocks have been read by then, so it may work in place. */
#include "lib/backend/keyed.h"

#include "runs.h"
#include "sieve.h"
#include "threads.h"

enum { CHUNKS_A_BLOCK = 4 };

typedef struct {
  prim_thread_relay relay;
  size_t n_runs;
  prim_total carry;
  const prim_reduce_by_key_job *job;
  prim_runs runs;
} keyed_reduce;

typedef struct {
  prim_chunk keys[CHUNKS_A_BLOCK], totals[CHUNKS_A_BLOCK];
  size_t n_heads;
  prim_total tail; /* of the items from the last head on */
} sifted_block;

static void sift_chunk(const keyed_reduce *all, size_t start, size_t n, sifted_block *block) {
  const prim_reduce_by_key_job *job = all->job;
  const prim_context *ctx = all->runs.folder.ctx;
  size_t key_size = prim_size_of(job->key_type), size = prim_total_size(&all->runs.folder);
  prim_heads heads;
  prim_run_room room;
  prim_mark_chunk(ctx, prim_heads_of_runs(job->keys, job->key_type), start, n, heads.words);
  const char *totals = prim_scan_runs(&all->runs, start, n, &heads, block->tail, &room);
  block->tail = prim_total_at(&all->runs, totals, n);
  prim_keep_marked(ctx, totals, size, n, heads.words,
                   (char *)block->totals + block->n_heads * size);
  block->n_heads += prim_keep_marked(ctx, (const char *)job->keys + start * key_size, key_size, n,
                                     heads.words, (char *)block->keys + block->n_heads * key_size);
}

/* Returns how many heads come before the block. */
static size_t take_turn(keyed_reduce *all, sifted_block *block) {
  const prim_folder *folder = &all->runs.folder;
  size_t before = all->n_runs;
  all->n_runs += block->n_heads;
  if (block->n_heads) {
    prim_total first =
        prim_fold_join(folder, all->carry, prim_total_at(&all->runs, block->totals, 0));
    memcpy(block->totals, &first, prim_total_size(folder));
  }
  all->carry = block->n_heads ? block->tail : prim_fold_join(folder, all->carry, block->tail);
  return before;
}

static void write_totals(const keyed_reduce *all, const void *totals, size_t n, size_t first_run) {
  const prim_folder *folder = &all->runs.folder;
  char *out = (char *)all->job->run_values + first_run * prim_size_of(all->job->fold.out_type);
  folder->kernels->decode(&folder->out, totals, n * folder->parts, out);
}

/* The very first head ends no run. Keys that stay are not written: the next block reads the last.
 */
static void write_block(const keyed_reduce *all, const sifted_block *block, size_t before,
                        size_t end) {
  const prim_reduce_by_key_job *job = all->job;
  size_t key_size = prim_size_of(job->key_type), skipped = before == 0;
  write_totals(all, (const char *)block->totals + skipped * prim_total_size(&all->runs.folder),
               block->n_heads - skipped, before + skipped - 1);
  if (job->run_keys != job->keys || before + block->n_heads < end)
    memcpy((char *)job->run_keys + before * key_size, block->keys, block->n_heads * key_size);
}

static void reduce_in_relay(void *work, size_t thread) {
  keyed_reduce *all = work;
  size_t n = all->job->n, chunk = prim_items_a_chunk(&all->runs), length = CHUNKS_A_BLOCK * chunk;
  sifted_block block;
  for (size_t number; (number = prim_relay_draw(&all->relay)) * length < n;) {
    size_t end = PRIM_LESSER((number + 1) * length, n);
    block.n_heads = 0, block.tail = all->runs.opening;
    for (size_t start = number * length; start < end; start += chunk)
      sift_chunk(all, start, PRIM_LESSER(end - start, chunk), &block);
    prim_relay_wait(&all->relay, number);
    size_t before = take_turn(all, &block);
    prim_relay_pass(&all->relay, number);
    write_block(all, &block, before, end);
  }
}

static prim_status reduce_by_key(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_reduce_by_key_job *job = work;
  prim_folder folder = prim_folder_of(ctx, job->fold);
  prim_total neutral = prim_fold_identity(&folder);
  keyed_reduce all = {.carry = neutral, .job = job, .runs = {folder, job->values, neutral}};
  size_t item_size = prim_size_of(job->key_type) + prim_total_size(&folder);
  size_t threads = prim_threads_for(ctx, job->n * item_size);
  prim_run_on(ctx, threads, threads, reduce_in_relay, &all);
  write_totals(&all, &all.carry, 1, all.n_runs - 1);
  prim_set_index(job->n_runs, 0, all.n_runs);
  return PRIM_OK;
}

const prim_back_end prim_host_reduce_by_key = {.enqueue = reduce_by_key};
