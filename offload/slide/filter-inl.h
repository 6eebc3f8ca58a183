/* Template: unique and remove for keys of one width. */
typedef filter_rule PRIM_JOIN(W(filter), selector);

enum { W(batch_rows) = PRIM_SLIDE_BATCH(sizeof(WORD)) };

PRIM_INLINE void W(load_batch)(const WORD *in, prim_stretch stretch, unsigned at, WORD *items) {
  if (stretch.valid - at >= W(batch_rows) * PRIM_LANES) {
    PRIM_UNROLL
    for (size_t row = 0; row < W(batch_rows); row++)
      items[row] = (in + at + prim_lane())[row * PRIM_LANES];
    return;
  }
  PRIM_UNROLL
  for (unsigned row = 0; row < W(batch_rows); row++)
    items[row] = in[prim_offset_in_batch(stretch, at, row)];
}

/* Compares each item with the one before it, of which `above` is the first; or else all of them
 * with `above`. */
PRIM_INLINE uint32_t W(differing_rows)(const WORD *items, WORD above, bool is_unique,
                                       bool is_floating) {
  prim_type floating = sizeof(WORD) == sizeof(double) ? PRIM_DOUBLE : PRIM_FLOAT;
  prim_key_order order = prim_order_of(is_floating ? floating : PRIM_UINT64, PRIM_ASCENDING);
  uint32_t rows = 0;
  above = W(prim_rank)(above, order);
  PRIM_UNROLL
  for (unsigned row = 0; row < W(batch_rows); row++) {
    WORD rank = W(prim_rank)(items[row], order), unwanted = above;
    if (is_unique) {
      unwanted = prim_lane() == PRIM_LANES - 1 ? above : rank;
      prim_shuffle(&unwanted, sizeof unwanted, PRIM_FROM_LANE, (prim_lane() - 1) % PRIM_LANES);
      above = rank;
    }
    rows |= (uint32_t)(rank != unwanted) << row;
  }
  return rows;
}

/* Each rule gets a loop of its own, since the instructions for an item bound the speed. */
PRIM_INLINE uint32_t PRIM_JOIN(W(filter), select)(filter_rule rule, const WORD *in,
                                                  prim_stretch stretch, unsigned at, WORD *items) {
  bool has_previous = rule.is_unique && stretch.first + at > 0;
  in += stretch.first;
  WORD above = has_previous ? (in + at)[-1] : (WORD)rule.value;
  W(load_batch)(in, stretch, at, items);

  bool is_floating = sizeof(WORD) >= sizeof(float) && rule.is_floating;
  if (!rule.is_unique)
    return is_floating ? W(differing_rows)(items, above, false, true)
                       : W(differing_rows)(items, above, false, false);
  bool opens_array = !has_previous && prim_lane() == 0;
  return opens_array | (is_floating ? W(differing_rows)(items, above, true, true)
                                    : W(differing_rows)(items, above, true, false));
}

#define PRIM_SLIDE_PREFETCHES
#define PRIM_SLIDE_NAME W(filter)
#define PRIM_SLIDE_T WORD
#include <prim/detail/device/compact_kernel-inl.h>

static prim_status W(filter)(prim_context *ctx, const prim_filter_job *job, filter_rule rule) {
  PRIM_JOIN(W(filter), job) sweep = {rule, job->in, job->n, job->out, .n_kept = job->n_kept};
  return PRIM_JOIN(W(filter), slide_on_gpu)(ctx, sweep);
}
