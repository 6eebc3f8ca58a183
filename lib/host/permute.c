#include "jobs/permute.h"

#include <prim/host/blocks.h>

#include "threads.h"

/* A constant size turns the copy into one move. */
static inline void gather_range(prim_indexed_job job, size_t size, size_t start, size_t end) {
  for (size_t i = start; i < end; i++)
    memcpy((char *)job.out + i * size, (const char *)job.in + prim_index_at(job.indices, i) * size,
           size);
}

static void gather_block(void *work, size_t block) {
  const prim_indexed_job *job = work;
  size_t start = prim_block_start(block), end = prim_block_end(block, job->n),
         size = job->item_size;
  if (!job->indices.data)
    memcpy((char *)job->out + start * size, (const char *)job->in + start * size,
           (end - start) * size);
  else if (size == 4)
    gather_range(*job, 4, start, end);
  else if (size == 8)
    gather_range(*job, 8, start, end);
  else
    gather_range(*job, size, start, end);
}

static prim_status gather(prim_context *ctx, const prim_indexed_job *job) {
  prim_run_tasks(ctx, prim_blocks_in(job->n), gather_block, (void *)job);
  return PRIM_OK;
}

prim_status prim_host_gather(prim_context *ctx, const prim_indexed_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  return gather(ctx, job);
}

static void store_whole(void *words, size_t size, size_t i, uint64_t bits) {
  switch (size) {
  case 1: __atomic_store_n((prim_bits_8 *)words + i, (uint8_t)bits, __ATOMIC_RELAXED); break;
  case 2: __atomic_store_n((prim_bits_16 *)words + i, (uint16_t)bits, __ATOMIC_RELAXED); break;
  case 4: __atomic_store_n((prim_bits_32 *)words + i, (uint32_t)bits, __ATOMIC_RELAXED); break;
  default: __atomic_store_n((prim_bits_64 *)words + i, bits, __ATOMIC_RELAXED);
  }
}

static void scatter_words(void *work, size_t block) {
  prim_indexed_job job = *(const prim_indexed_job *)work;
  for (size_t i = prim_block_start(block), end = prim_block_end(block, job.n); i < end; i++)
    store_whole(job.out, job.item_size, prim_index_at(job.indices, i),
                prim_bits_at(job.in, job.item_size, i));
}

/* Other items could mix, so each thread reads all indices and writes its own share of `out`. */
typedef struct {
  prim_indexed_job job;
  size_t share;
} shared_scatter;

static void scatter_to_share(void *work, size_t thread) {
  prim_indexed_job job = ((const shared_scatter *)work)->job;
  size_t share = ((const shared_scatter *)work)->share, size = job.item_size;
  for (size_t i = 0; i < job.n; i++) {
    size_t index = prim_index_at(job.indices, i);
    if (index - thread * share < share)
      memcpy((char *)job.out + index * size, (const char *)job.in + i * size, size);
  }
}

prim_status prim_host_scatter(prim_context *ctx, const prim_indexed_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  size_t blocks = prim_blocks_in(job->n);
  size_t threads = PRIM_LESSER((size_t)prim_host_threads(ctx), blocks);
  if (prim_has_word_items(job))
    prim_run_tasks(ctx, blocks, scatter_words, (void *)job);
  else
    prim_run_tasks(ctx, threads, scatter_to_share,
                   &(shared_scatter){*job, PRIM_DIVIDE_UP(job->n_indexed, threads)});
  return PRIM_OK;
}

prim_status prim_host_permute(prim_context *ctx, const prim_permute_job *job) {
  return prim_permute_by(ctx, job, gather);
}
