#include "jobs/compact.h"

#include <prim/host/compact.h>
#include <prim/team/key_order.h>

typedef struct {
  prim_flags flags;
  bool wanted;
  prim_move move;
} flagged_items;

static bool is_set(prim_flags flags, size_t i) { return prim_bits_at(flags.data, flags.size, i); }

static inline size_t sift_by_size(flagged_items items, size_t size, size_t first, size_t end,
                                  void *out) {
  size_t kept = 0;
  for (size_t i = first; i < end; i++)
    if (is_set(items.flags, i) == items.wanted)
      prim_put_item((const char *)items.move.in + i * size, size, out, kept++);
  return kept;
}

static size_t sift_flagged(const void *work, size_t first, size_t end, void *out) {
  flagged_items items = *(const flagged_items *)work;
  switch (items.move.item_size) {
  case 4: return sift_by_size(items, 4, first, end, out);
  case 8: return sift_by_size(items, 8, first, end, out);
  default: return sift_by_size(items, items.move.item_size, first, end, out);
  }
}

static prim_status sieve_flagged(prim_context *ctx, flagged_items items, size_t n, size_t *n_kept) {
  prim_move move = items.move;
  prim_sieve sieve = {sift_flagged, &items, move.in, move.item_size, n, move.out, NULL};
  return prim_run_sieve(ctx, sieve, n_kept);
}

static prim_status count_flags(prim_context *ctx, prim_flags flags, size_t n, size_t *n_set) {
  return sieve_flagged(ctx, (flagged_items){flags, true, {flags.data, NULL, flags.size}}, n, n_set);
}

/* Every array needs the same scratch, so only the first can fail. */
prim_status prim_host_compact(prim_context *ctx, const prim_compact_job *job) {
  if (job->n_moves == 0)
    return count_flags(ctx, job->flags, job->n, job->n_kept);
  for (size_t i = 0; i < job->n_moves; i++)
    PRIM_TRY(
        sieve_flagged(ctx, (flagged_items){job->flags, true, job->moves[i]}, job->n, job->n_kept));
  return PRIM_OK;
}

prim_status prim_host_partition(prim_context *ctx, const prim_partition_job *job) {
  size_t n_selected, size = job->move.item_size;
  PRIM_TRY(count_flags(ctx, job->flags, job->n, &n_selected));
  flagged_items items = {job->flags, false, job->move};
  char *rear = (char *)job->move.out + n_selected * size;
  prim_sieve sieve = {sift_flagged, &items, job->move.in, size, job->n, rear, NULL};
  prim_want_sieve(ctx, &sieve);
  if (job->move.out == job->move.in)
    prim_scratch_want(ctx, (void *)&sieve.out, job->n - n_selected, size);
  PRIM_TRY(prim_scratch_get(ctx));

  char *rejected = sieve.out;
  size_t n_rejected = prim_shake_sieve(ctx, sieve);
  items.wanted = true;
  sieve.out = job->move.out;
  *job->n_selected = prim_shake_sieve(ctx, sieve);
  if (rejected != rear)
    memcpy(rear, rejected, n_rejected * size);
  return PRIM_OK;
}

static inline size_t filter_by_size(const prim_filter_job *job, size_t size, size_t first,
                                    size_t end, void *out) {
  prim_key_order order = prim_order_of(job->type, PRIM_ASCENDING);
  const char *in = job->in;
  bool is_unique = !job->value;
  uint64_t unwanted = 0;
  if (!is_unique || first > 0)
    memcpy(&unwanted, is_unique ? in + (first - 1) * size : job->value, size);
  unwanted = prim_rank(unwanted, size, order);
  size_t kept = 0;
  for (size_t i = first; i < end; i++) {
    uint64_t rank = prim_rank(prim_bits_at(in, size, i), size, order);
    if (rank != unwanted || (is_unique && i == 0))
      prim_put_item(in + i * size, size, out, kept++);
    unwanted = is_unique ? rank : unwanted;
  }
  return kept;
}

static size_t sift_filtered(const void *work, size_t first, size_t end, void *out) {
  const prim_filter_job *job = work;
  switch (prim_size_of(job->type)) {
  case 1: return filter_by_size(job, 1, first, end, out);
  case 2: return filter_by_size(job, 2, first, end, out);
  case 4: return filter_by_size(job, 4, first, end, out);
  default: return filter_by_size(job, 8, first, end, out);
  }
}

prim_status prim_host_filter(prim_context *ctx, const prim_filter_job *job) {
  prim_sieve sieve = {sift_filtered, job, job->in, prim_size_of(job->type), job->n, job->out, NULL};
  return prim_run_sieve(ctx, sieve, job->n_kept);
}

static size_t sift_indices(const void *work, size_t first, size_t end, void *out) {
  prim_flagged_job job = *(const prim_flagged_job *)work;
  job.indices.data = out;
  size_t kept = 0;
  for (size_t i = first; i < end; i++) {
    if (out && is_set(job.flags, i))
      prim_set_index(job.indices, kept, i);
    kept += is_set(job.flags, i);
  }
  return kept;
}

prim_status prim_host_flagged_indices(prim_context *ctx, const prim_flagged_job *job) {
  prim_sieve sieve = {sift_indices, job, NULL, job->indices.size, job->n, job->indices.data, NULL};
  return prim_run_sieve(ctx, sieve, job->n_indices);
}
