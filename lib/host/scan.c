/* A scan in blocks that fit in L2, so that it reads memory once on any number of threads. A thread
 * finds its block's total, adds it to the carry when its turn comes, and then finishes the block.
 *
 * Integers get their total from a reduce. That would round differently, so floating blocks are
 * scanned by themselves, and the carry is added to the results. */
#include "lib/backend/scan.h"

#include "fold.h"
#include "lib/backend/indices.h"
#include "lib/backend/terms.h"
#include "threads.h"

enum { BLOCK = 16 * PRIM_CHUNK };

typedef struct {
  prim_thread_relay relay;
  prim_total carry;
  const prim_scan_job *job;
  prim_folder folder;
  size_t n;
} scanner;

static bool is_rounded(const scanner *scan) { return prim_fold_rounds(&scan->folder); }

static size_t block_end(const scanner *scan, size_t block) {
  return PRIM_LESSER((block + 1) * BLOCK, scan->n);
}

static void *out_at(const scanner *scan, size_t i) {
  return (char *)scan->job->out + i * scan->folder.out.item_size;
}

/* Returns the block's own total. A carry that is given as `last` joins each result last. */
static prim_total scan_block(const scanner *scan, size_t block, prim_total first,
                             const prim_total *last) {
  const prim_folder *folder = &scan->folder;
  const prim_kernels *kernels = folder->kernels;
  bool writes_words = prim_is_plain_coding(&folder->out, kernels->word_size);
  prim_total total = prim_fold_identity(folder), of_chunk = total;
  prim_chunk room;
  for (size_t start = block * BLOCK, end = block_end(scan, block); start < end;
       start += PRIM_CHUNK) {
    size_t n = PRIM_LESSER(end - start, PRIM_CHUNK);
    void *out = scan->job->out ? out_at(scan, start) : &room;
    prim_total before = prim_fold_join(folder, first, total);
    kernels->scan(folder->op, prim_words_of(kernels, &folder->in, scan->job->in, start, n, &room),
                  n, &before, last, scan->job->is_exclusive, writes_words ? out : &room, &of_chunk);
    if (!writes_words)
      kernels->decode(&folder->out, &room, n, out);
    total = prim_fold_join(folder, total, of_chunk);
  }
  return total;
}

static void add_carry(const scanner *scan, size_t block, const prim_total *carry) {
  size_t start = block * BLOCK;
  if (scan->job->out)
    scan->folder.kernels->add_carry(scan->folder.op, carry, out_at(scan, start),
                                    block_end(scan, block) - start, out_at(scan, start));
}

static bool has_nan(const prim_folder *folder, const prim_total *total) {
  size_t size = folder->kernels->word_size;
  unsigned seen = 0;
  for (size_t part = 0; part < folder->parts; part++)
    seen |= prim_seen_in(prim_bits_at(total, size, part), size);
  return seen & PRIM_SEEN_NAN;
}

/* A thread that is alone knows the carry, and adds it as it scans. But which of two NaNs a sum
 * keeps is the compiler's choice, so a NaN is added by the same loop as on more threads. */
static void scan_alone(scanner *scan) {
  prim_total nothing = prim_fold_identity(&scan->folder);
  for (size_t block = 0; block * BLOCK < scan->n; block++) {
    bool adds_later = is_rounded(scan) && has_nan(&scan->folder, &scan->carry);
    prim_total total = is_rounded(scan)
                           ? scan_block(scan, block, nothing, adds_later ? NULL : &scan->carry)
                           : scan_block(scan, block, scan->carry, NULL);
    if (adds_later)
      add_carry(scan, block, &scan->carry);
    scan->carry = prim_fold_join(&scan->folder, scan->carry, total);
  }
}

static void scan_in_relay(void *work, size_t thread) {
  scanner *scan = work;
  const prim_folder *folder = &scan->folder;
  for (size_t block; (block = prim_relay_draw(&scan->relay)) * BLOCK < scan->n;) {
    size_t start = block * BLOCK, end = block_end(scan, block);
    prim_total total = is_rounded(scan) ? scan_block(scan, block, prim_fold_identity(folder), NULL)
                                        : prim_fold_all(folder, scan->job->in, start, end, 1);
    prim_relay_wait(&scan->relay, block);
    prim_total carry = scan->carry;
    scan->carry = prim_fold_join(folder, carry, total);
    prim_relay_pass(&scan->relay, block);
    if (is_rounded(scan))
      add_carry(scan, block, &carry);
    else
      scan_block(scan, block, carry, NULL);
  }
}

static prim_status scan_all(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scan_job *job = work;
  prim_folder folder = prim_folder_of(ctx, job->fold);
  scanner scan = {.carry = prim_fold_identity(&folder),
                  .job = job,
                  .folder = folder,
                  .n = job->n * folder.parts};
  if (job->start)
    folder.kernels->encode(&folder.out, job->start, folder.parts, &scan.carry);
  size_t size = prim_size_of(job->fold.out_type), threads = prim_threads_for(ctx, job->n * size);
  if (threads > 1)
    prim_run_on(ctx, threads, threads, scan_in_relay, &scan);
  else
    scan_alone(&scan);

  if (job->carry)
    folder.kernels->decode(&folder.out, &scan.carry, folder.parts, job->carry);
  return PRIM_OK;
}

const prim_back_end prim_host_scan = {.enqueue = scan_all};
