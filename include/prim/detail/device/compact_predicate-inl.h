/* Part of compact.h: a predicate on a GPU. Small items are judged as they slide. Large ones are
 * first marked, a byte each, and then slide as words. Only the kernels in use are compiled. */
#include "../../device/slide.h"

typedef PRIM_ID(source) PRIM_ID(whole_selector);

PRIM_INLINE uint32_t PRIM_ID(whole_select)(PRIM_ID(source) source, const PRIM_T *in,
                                           prim_stretch stretch, unsigned at, PRIM_T *items) {
  uint32_t keeps = 0;
  in += stretch.first;
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_SLIDE_BATCH(sizeof *in); row++)
    items[row] = in[prim_offset_in_batch(stretch, at, row)];
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_SLIDE_BATCH(sizeof *in); row++)
    keeps |= (uint32_t)PRIM_ID(keeps)(source, &items[row]) << row;
  return keeps;
}

#define PRIM_SLIDE_PREFETCHES
#define PRIM_SLIDE_NAME PRIM_ID(whole)
#define PRIM_SLIDE_T PRIM_T
#include "compact_kernel-inl.h"

typedef char PRIM_ID(mark_storage);
typedef struct {
  PRIM_ID(source) source;
  size_t n;
  bool *marks;
} PRIM_ID(mark_args);

PRIM_INLINE void PRIM_ID(mark)(const PRIM_ID(mark_storage) * storage, PRIM_ID(mark_args) args,
                               size_t team) {
  (void)storage;
  size_t i = team * PRIM_SLIDE_THREADS + prim_thread();
  if (i < args.n)
    args.marks[i] = PRIM_ID(keeps)(args.source, &args.source.in[i]);
}

#define PRIM_KERNEL PRIM_ID(mark)
#include "../../arch/kernel.h"

typedef unsigned char PRIM_ID(word)
    __attribute__((may_alias, vector_size(PRIM_LESSER(alignof(PRIM_T), PRIM_WIDEST_ACCESS))));

#define PRIM_SLIDE_NAME PRIM_ID(words)
#define PRIM_SLIDE_T PRIM_ID(word)
#include "compact_words-inl.h"

typedef struct {
  PRIM_ID(source) source;
  size_t n;
  PRIM_T *out;
  prim_indices n_kept;
} PRIM_ID(job);

static inline void PRIM_ID(plan)(const prim_context *ctx, const void *work, prim_plan *plan) {
  size_t n = ((const PRIM_ID(job) *)work)->n, words = sizeof(PRIM_T) / sizeof(PRIM_ID(word));
  if (sizeof(PRIM_T) > PRIM_SLIDE_LARGEST_ITEM) {
    prim_want_piece(plan, 0, n, sizeof(bool));
    prim_want_slide(ctx, plan, n * words, sizeof(PRIM_ID(word)));
  } else {
    prim_want_slide(ctx, plan, n, sizeof(PRIM_T));
  }
}

PRIM_INLINE prim_status PRIM_ID(large_items)(prim_context *ctx, PRIM_ID(source) source, size_t n,
                                             PRIM_T *out, prim_indices n_kept,
                                             const prim_plan *plan) {
  size_t words = sizeof(PRIM_T) / sizeof(PRIM_ID(word));
  PRIM_ID(mark_args) args = {source, n, (bool *)plan->pieces[0]};
  PRIM_TRY(
      PRIM_ID(mark_launch)(ctx, PRIM_DIVIDE_UP(n, PRIM_SLIDE_THREADS), PRIM_SLIDE_THREADS, args));
  PRIM_ID(words_job)
  job = {.selector = {args.marks, sizeof(bool), prim_divider_of(words)},
         .in = (const PRIM_ID(word) *)source.in,
         .n = n * words,
         .out = (PRIM_ID(word) *)out,
         .n_kept = n_kept,
         .words_an_item = words};
  return PRIM_ID(words_slide_on_gpu)(ctx, job);
}

PRIM_INLINE prim_status PRIM_ID(small_items)(prim_context *ctx, PRIM_ID(source) source, size_t n,
                                             PRIM_T *out, prim_indices n_kept) {
  PRIM_ID(whole_job)
  job = {.selector = source, .in = source.in, .n = n, .out = out, .n_kept = n_kept};
  return PRIM_ID(whole_slide_on_gpu)(ctx, job);
}

static inline prim_status PRIM_ID(enqueue)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  return sizeof(PRIM_T) > PRIM_SLIDE_LARGEST_ITEM
             ? PRIM_ID(large_items)(ctx, job->source, job->n, job->out, job->n_kept, plan)
             : PRIM_ID(small_items)(ctx, job->source, job->n, job->out, job->n_kept);
}
