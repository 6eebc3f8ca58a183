/* Part of device/keyed.h: runs of keys on the host's threads. It counts each block's heads, and
 * then writes its runs. Only a run that goes on past its block has its values read twice. */

typedef struct {
  PRIM_ID(job) job;
  PRIM_ID(partial) * of_block;
} PRIM_ID(sweep);

PRIM_INLINE bool PRIM_ID(is_head)(const PRIM_KEY_T *keys, size_t i) {
  return i == 0 || !PRIM_ID(same)(keys[i - 1], keys[i]);
}

PRIM_INLINE void PRIM_ID(survey_block)(void *work, size_t block) {
  const PRIM_ID(sweep) *sweep = (const PRIM_ID(sweep) *)work;
  PRIM_ID(job) job = sweep->job;
  size_t first = prim_block_start(block), end = prim_block_end(block, job.n), heads = 0;
  for (size_t i = first; i < end; i++)
    heads += PRIM_ID(is_head)(job.keys, i);
  size_t head = heads ? end - 1 : first;
  while (head > first && !PRIM_ID(is_head)(job.keys, head))
    head--;
  sweep->of_block[block] = (PRIM_ID(partial)){PRIM_ID(fold_items)(job.source, head, end), heads};
}

/* Each head gives the run before it the total, and its own run the key. */
PRIM_INLINE void PRIM_ID(sweep_block)(void *work, size_t block) {
  const PRIM_ID(sweep) *sweep = (const PRIM_ID(sweep) *)work;
  PRIM_ID(job) job = sweep->job;
  size_t end = prim_block_end(block, job.n), n_runs = sweep->of_block[block].heads;
  PRIM_T total = sweep->of_block[block].tail;
  for (size_t i = prim_block_start(block); i < end; i++) {
    PRIM_T item = PRIM_ID(item)(job.source, i);
    bool is_head = PRIM_ID(is_head)(job.keys, i);
    if (is_head && i > 0)
      job.run_values[n_runs - 1] = PRIM_ID(output)(job.source, total);
    if (is_head)
      job.run_keys[n_runs++] = job.keys[i];
    total = is_head ? item : PRIM_OP(total, item);
  }
  if (end == job.n) {
    job.run_values[n_runs - 1] = PRIM_ID(output)(job.source, total);
    prim_set_index(job.n_runs, 0, n_runs);
  }
}

static inline void PRIM_ID(plan_on_host)(const prim_context *ctx, const void *job,
                                         prim_plan *plan) {
  (void)ctx;
  size_t n_blocks = prim_blocks_in(((const PRIM_ID(job) *)job)->n);
  prim_want_piece(plan, 0, n_blocks, sizeof(PRIM_ID(partial)));
}

/* In place, a block writes where earlier ones read, so they take turns. */
static inline prim_status PRIM_ID(on_host)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  PRIM_ID(sweep) sweep = {*(const PRIM_ID(job) *)work, (PRIM_ID(partial) *)plan->pieces[0]};
  size_t n_blocks = prim_blocks_in(sweep.job.n);
  prim_run_tasks(ctx, n_blocks, PRIM_ID(survey_block), &sweep);
  PRIM_ID(scan_blocks)(sweep.of_block, n_blocks);
  if (sweep.job.is_in_place)
    for (size_t block = 0; block < n_blocks; block++)
      PRIM_ID(sweep_block)(&sweep, block);
  else
    prim_run_tasks(ctx, n_blocks, PRIM_ID(sweep_block), &sweep);
  return PRIM_OK;
}
