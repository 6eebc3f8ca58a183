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
    __attribute__((may_alias, vector_size(PRIM_LESSER(_Alignof(PRIM_T), PRIM_WIDEST_ACCESS))));

#define PRIM_SLIDE_NAME PRIM_ID(words)
#define PRIM_SLIDE_T PRIM_ID(word)
#include "compact_words-inl.h"

PRIM_INLINE prim_status PRIM_ID(large_items)(prim_context *ctx, PRIM_ID(source) source, size_t n,
                                             PRIM_T *out, prim_indices n_kept) {
  size_t words = sizeof(PRIM_T) / sizeof(PRIM_ID(word));
  PRIM_ID(mark_args) args = {source, n, NULL};
  prim_scratch_want(ctx, (void *)&args.marks, n, sizeof(bool));
  prim_want_slide(ctx, n * words, sizeof(PRIM_ID(word)));
  PRIM_TRY(prim_scratch_get(ctx));
  PRIM_TRY(
      PRIM_ID(mark_launch)(ctx, PRIM_DIVIDE_UP(n, PRIM_SLIDE_THREADS), PRIM_SLIDE_THREADS, args));
  PRIM_ID(words_job)
  job = {.selector = {args.marks, sizeof(bool), prim_divider_of(words)},
         .in = (const PRIM_ID(word) *)source.in,
         .n = n * words,
         .out = (PRIM_ID(word) *)out,
         .n_kept = n_kept,
         .words_an_item = words};
  return PRIM_ID(words_run)(ctx, job);
}

PRIM_INLINE prim_status PRIM_ID(small_items)(prim_context *ctx, PRIM_ID(source) source, size_t n,
                                             PRIM_T *out, prim_indices n_kept) {
  prim_want_slide(ctx, n, sizeof(PRIM_T));
  PRIM_TRY(prim_scratch_get(ctx));
  return PRIM_ID(whole_run)(ctx, (PRIM_ID(whole_job)){source, source.in, n, out, .n_kept = n_kept});
}

PRIM_INLINE prim_status PRIM_ID(on_gpu)(prim_context *ctx, PRIM_ID(source) source, size_t n,
                                        PRIM_T *out, prim_indices n_kept) {
  return sizeof(PRIM_T) > PRIM_SLIDE_LARGEST_ITEM
             ? PRIM_ID(large_items)(ctx, source, n, out, n_kept)
             : PRIM_ID(small_items)(ctx, source, n, out, n_kept);
}
