/* Part of device/segmented.h: segments on the host's threads. A block is the items and offsets
 * between two cuts. Only a segment that goes on past its block is read twice. */

typedef struct {
  PRIM_ID(job) job;
  const prim_segment_cut *cuts;
  PRIM_ID(partial) * of_block;
} PRIM_ID(sweep);

PRIM_INLINE void PRIM_ID(fold_tail)(void *work, size_t block) {
  const PRIM_ID(sweep) *sweep = (const PRIM_ID(sweep) *)work;
  prim_segment_cut from = sweep->cuts[block], to = sweep->cuts[block + 1];
  size_t head = prim_index_at(sweep->job.segments.offsets, to.offset - 1);
  PRIM_ID(partial) *own = &sweep->of_block[block];
  own->heads = head >= from.item;
  if (head < to.item)
    own->tail = PRIM_ID(fold_items)(sweep->job.source, PRIM_GREATER(head, from.item), to.item);
  else
    own->heads = 1; /* the next item is a head, so the operator never gets this tail */
}

/* Scans a block's part of one segment. `before` is the rest of it so far, or NULL. It joins each
 * result last, so a block ends where the next begins. */
PRIM_INLINE void PRIM_ID(scan_items)(const PRIM_ID(job) * job, const PRIM_T *before, size_t first,
                                     size_t end) {
  PRIM_ID(source) source = job->source;
  const PRIM_T *start = (const PRIM_T *)job->start.data; /* only an exclusive scan has one */
  PRIM_T own = PRIM_ID(item)(source, first);
  PRIM_T exclusive = !start ? own : before ? PRIM_OP(*start, *before) : *start;
  for (size_t i = first;; own = PRIM_OP(own, PRIM_ID(item)(source, i))) {
    PRIM_T through = before ? PRIM_OP(*before, own) : own;
    job->out[i] = PRIM_ID(output)(source, start ? exclusive : through);
    if (++i == end)
      break;
    if (start)
      exclusive = PRIM_OP(*start, through);
  }
}

PRIM_INLINE PRIM_OUT_T PRIM_ID(close)(const PRIM_ID(job) * job, const PRIM_T *before, size_t first,
                                      size_t end) {
  PRIM_T total = *(const PRIM_T *)job->start.data;
  if (before)
    total = PRIM_OP(total, *before);
  if (first < end)
    total = PRIM_OP(total, PRIM_ID(fold_items)(job->source, first, end));
  return PRIM_ID(output)(job->source, total);
}

/* Each offset closes the segment before it. The block's end may leave one open. */
PRIM_INLINE void PRIM_ID(sweep_block)(void *work, size_t block) {
  const PRIM_ID(sweep) *sweep = (const PRIM_ID(sweep) *)work;
  PRIM_ID(job) job = sweep->job;
  prim_segment_cut from = sweep->cuts[block], to = sweep->cuts[block + 1];
  size_t s = PRIM_GREATER(from.offset, 1), first = from.item;
  const PRIM_T *before =
      prim_index_at(job.segments.offsets, s - 1) < first ? &sweep->of_block[block].tail : NULL;
  for (; s <= PRIM_LESSER(to.offset, job.segments.n); s++, before = NULL) {
    size_t end = s < to.offset ? prim_index_at(job.segments.offsets, s) : to.item;
    if (job.result != PRIM_SEGMENT_TOTAL && first < end)
      PRIM_ID(scan_items)(&job, before, first, end);
    if (job.result == PRIM_SEGMENT_TOTAL && s < to.offset)
      job.out[s - 1] = PRIM_ID(close)(&job, before, first, end);
    first = end;
  }
}

static inline void PRIM_ID(plan_on_host)(const prim_context *ctx, const void *work,
                                         prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  (void)ctx;
  size_t n_blocks = prim_shares_of_segments(job->segments, job->n, PRIM_BLOCK_ITEMS);
  prim_want_piece(plan, 0, n_blocks + 1, sizeof(prim_segment_cut));
  prim_want_piece(plan, 1, n_blocks, sizeof(PRIM_ID(partial)));
}

static inline prim_status PRIM_ID(on_host)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  size_t n_blocks = prim_shares_of_segments(job->segments, job->n, PRIM_BLOCK_ITEMS);
  prim_segment_cut *cuts = (prim_segment_cut *)plan->pieces[0];
  PRIM_TRY(prim_cut_segments(ctx, job->segments, job->n, PRIM_BLOCK_ITEMS, cuts));
  PRIM_ID(sweep) sweep = {*job, cuts, (PRIM_ID(partial) *)plan->pieces[1]};
  prim_run_tasks(ctx, n_blocks, PRIM_ID(fold_tail), &sweep);
  PRIM_ID(scan_blocks)(sweep.of_block, n_blocks);
  prim_run_tasks(ctx, n_blocks, PRIM_ID(sweep_block), &sweep);
  return PRIM_OK;
}
