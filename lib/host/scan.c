/* A scan in blocks that fit in L2, so that it reads memory once on any number of threads. A thread
 * finds its block's total, adds it to the carry when its turn comes, and then writes the block. */
#include "jobs/scan.h"

#include "fold.h"
#include "threads.h"

enum { BLOCK = 16 * PRIM_CHUNK };

typedef struct {
  prim_relay relay;
  prim_total carry;
  const prim_scan_job *job;
  prim_folder folder;
  size_t n;
} scanner;

/* Returns the block's own total, which is the same whether or not it writes. */
static prim_total scan_block(const scanner *scan, size_t block, prim_total carry, bool writes) {
  const prim_folder *folder = &scan->folder;
  const prim_kernels *kernels = folder->kernels;
  bool writes_words = writes && prim_is_plain_coding(&folder->out, kernels->word_size);
  prim_total total = prim_fold_identity(folder), of_chunk = total;
  prim_chunk room;
  size_t end = PRIM_LESSER((block + 1) * BLOCK, scan->n);
  for (size_t start = block * BLOCK; start < end; start += PRIM_CHUNK) {
    size_t n = PRIM_LESSER(end - start, PRIM_CHUNK);
    void *out = (char *)scan->job->out + start * folder->out.item_size;
    prim_total before = prim_fold_join(folder, carry, total);
    kernels->scan(folder->op, prim_words_of(kernels, &folder->in, scan->job->in, start, n, &room),
                  n, &before, scan->job->is_exclusive, writes_words ? out : &room, &of_chunk);
    if (writes && !writes_words)
      kernels->decode(&folder->out, &room, n, out);
    total = prim_fold_join(folder, total, of_chunk);
  }
  return total;
}

static void scan_alone(scanner *scan) {
  for (size_t block = 0; block * BLOCK < scan->n; block++)
    scan->carry =
        prim_fold_join(&scan->folder, scan->carry, scan_block(scan, block, scan->carry, true));
}

/* A reduce is quicker than a scan, but rounds differently. */
static prim_total block_total(const scanner *scan, size_t block) {
  if (scan->folder.op >= PRIM_REAL_SUM)
    return scan_block(scan, block, prim_fold_identity(&scan->folder), false);
  return prim_fold_all(&scan->folder, scan->job->in, block * BLOCK,
                       PRIM_LESSER((block + 1) * BLOCK, scan->n), 1);
}

static void scan_in_relay(void *work, size_t thread) {
  scanner *scan = work;
  for (size_t block; (block = prim_relay_draw(&scan->relay)) * BLOCK < scan->n;) {
    prim_total total = block_total(scan, block);
    prim_relay_wait(&scan->relay, block);
    prim_total carry = scan->carry;
    scan->carry = prim_fold_join(&scan->folder, carry, total);
    prim_relay_pass(&scan->relay, block);
    scan_block(scan, block, carry, true);
  }
}

prim_status prim_host_scan(prim_context *ctx, const prim_scan_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  prim_folder folder = prim_folder_of(ctx, job->fold);
  scanner scan = {.carry = prim_fold_identity(&folder),
                  .job = job,
                  .folder = folder,
                  .n = job->n * folder.parts};
  if (job->carry)
    folder.kernels->encode(&folder.out, job->carry, folder.parts, &scan.carry);
  size_t size = prim_size_of(job->fold.out_type), threads = prim_threads_for(ctx, job->n * size);
  if (threads > 1)
    prim_run_on(ctx, threads, threads, scan_in_relay, &scan);
  else
    scan_alone(&scan);

  if (job->is_exclusive)
    folder.kernels->decode(&folder.out, &scan.carry, folder.parts, job->carry);
  else if (job->carry)
    memmove(job->carry, (char *)job->out + (job->n - 1) * size, size);
  return PRIM_OK;
}
