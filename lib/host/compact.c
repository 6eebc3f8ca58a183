#include "lib/backend/compact.h"

#include "sieve.h"
#include "threads.h"

static prim_selection flagged(prim_flags flags, bool is_set) {
  return (prim_selection){.keys = flags.data,
                          .coding = prim_plain_coding(flags.size),
                          .rule = is_set ? PRIM_UNLIKE_VALUE : PRIM_LIKE_VALUE};
}

static prim_status get_sieve(prim_context *ctx, size_t n, size_t item_size,
                             prim_host_sieve *sieve) {
  prim_want_host_sieve(ctx, n, item_size, sieve);
  return prim_scratch_get(ctx);
}

prim_status prim_host_compact(prim_context *ctx, const prim_compact_job *job) {
  size_t largest = job->flags.size;
  for (size_t i = 0; i < job->n_moves; i++)
    largest = PRIM_GREATER(largest, job->moves[i].item_size);
  prim_host_sieve sieve;
  PRIM_TRY(get_sieve(ctx, job->n, largest, &sieve));
  if (job->n_moves == 0)
    prim_set_index(job->n_kept, 0, prim_count_selected(sieve, flagged(job->flags, true)));
  for (size_t i = 0; i < job->n_moves; i++)
    prim_set_index(job->n_kept, 0,
                   prim_sift_items(sieve, flagged(job->flags, true), job->moves[i]));
  return PRIM_OK;
}

/* In place, the rejected items wait in scratch while the selected ones close up. */
prim_status prim_host_partition(prim_context *ctx, const prim_partition_job *job) {
  size_t size = job->move.item_size;
  prim_host_sieve sieve;
  size_t n_rejected = job->n;
  if (!prim_call_is_measuring(ctx)) {
    PRIM_TRY(get_sieve(ctx, job->n, size, &sieve));
    n_rejected = prim_count_selected(sieve, flagged(job->flags, false));
  }
  char *rear = (char *)job->move.out + (job->n - n_rejected) * size;
  prim_move rejected = {job->move.in, rear, size};
  if (job->move.out == job->move.in && n_rejected)
    prim_scratch_want(ctx, (void *)&rejected.out, n_rejected, size);
  PRIM_TRY(get_sieve(ctx, job->n, size, &sieve));
  prim_sift_items(sieve, flagged(job->flags, false), rejected);
  prim_set_index(job->n_selected, 0, prim_sift_items(sieve, flagged(job->flags, true), job->move));
  if (rejected.out != rear)
    prim_copy_in_shares(ctx, rejected.out, n_rejected * size, rear);
  return PRIM_OK;
}

prim_status prim_host_filter(prim_context *ctx, const prim_filter_job *job) {
  size_t size = prim_size_of(job->type);
  prim_selection selection = prim_heads_of_runs(job->in, job->type);
  if (job->value) {
    selection.rule = PRIM_UNLIKE_VALUE;
    selection.value = prim_word_of(ctx, &selection.coding, job->value);
  }
  prim_host_sieve sieve;
  PRIM_TRY(get_sieve(ctx, job->n, size, &sieve));
  prim_set_index(job->n_kept, 0,
                 prim_sift_items(sieve, selection, (prim_move){job->in, job->out, size}));
  return PRIM_OK;
}

prim_status prim_host_flagged_indices(prim_context *ctx, const prim_flagged_job *job) {
  prim_host_sieve sieve;
  PRIM_TRY(get_sieve(ctx, job->n, job->indices.size, &sieve));
  prim_set_index(job->n_indices, 0,
                 prim_sift_indices(sieve, flagged(job->flags, true), job->indices));
  return PRIM_OK;
}

prim_status prim_compact_on_host(prim_context *ctx, const void *in, size_t item_size, size_t n,
                                 prim_flag_items *flag, const void *work, void *out,
                                 size_t *n_kept) {
  prim_selection selection = flagged((prim_flags){work, 1}, true);
  selection.flag = flag;
  prim_host_sieve sieve;
  PRIM_TRY(get_sieve(ctx, n, item_size, &sieve));
  *n_kept = prim_sift_items(sieve, selection, (prim_move){in, out, item_size});
  return PRIM_OK;
}
