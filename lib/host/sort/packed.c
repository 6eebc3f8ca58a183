/* The order of 32-bit keys that lie far apart. A split would leave buckets that still need words of
 * 64 bits, so there is none: each key and its index make one word, and pivots sort those. */
#include "sorter.h"

/* Keys that are no further apart than NARROW_GAP fit a leaf's words of 32 bits, index included. */
enum { NARROW_GAP = 4 };

/* Whether a sample is out of order, and most of its gaps are wide. */
static bool has_wide_gaps(const prim_sorter *sort, size_t n) {
  uint32_t keys[PRIM_SAMPLED_KEYS];
  int32_t words[PRIM_SAMPLED_KEYS];
  for (size_t i = 0; i < PRIM_SAMPLED_KEYS; i++)
    keys[i] = (uint32_t)prim_sampled_key(sort, n, i);
  prim_coding plain = prim_plain_coding(sizeof *words);
  sort->kernels->encode(&sort->coding, keys, PRIM_SAMPLED_KEYS, words);
  if (sort->kernels->is_sorted(&plain, words, PRIM_SAMPLED_KEYS))
    return false;
  sort->kernels->sort(words, PRIM_SAMPLED_KEYS, NULL);
  size_t n_wide = 0;
  for (size_t i = 1; i < PRIM_SAMPLED_KEYS; i++)
    n_wide += (uint32_t)words[i] - (uint32_t)words[i - 1] > NARROW_GAP * (n / PRIM_SAMPLED_KEYS);
  return n_wide > PRIM_SAMPLED_KEYS / 2;
}

static prim_sorter sorter_of_words(const prim_context *ctx, char *words) {
  return (prim_sorter){.ctx = ctx,
                       .kernels = prim_kernels_for(ctx, sizeof(int64_t)),
                       .coding = prim_plain_coding(sizeof(int64_t)),
                       .key_size = sizeof(int64_t),
                       .keys = {words, words},
                       .writes_keys = true};
}

bool prim_prefers_packing(const prim_sorter *sort, size_t n, size_t threads) {
  prim_sorter of_words = sorter_of_words(sort->ctx, NULL);
  bool finds_order = sort->value_size == 4 && !sort->values[PRIM_INPUT];
  bool loses_keys = sort->writes_keys && sort->coding.kind == PRIM_CODE_FLOAT_RANK;
  return n > PRIM_LEAF_ITEMS && sort->key_size == 4 && finds_order && !loses_keys &&
         prim_prefers_pivots(&of_words, threads) && has_wide_gaps(sort, n);
}

typedef struct {
  const prim_sorter *sort;
  prim_span span;
  size_t threads;
  uint64_t *words;
} packer;

static void join_halves(const prim_bits_32 *restrict ranks, size_t n, uint64_t first_index,
                        uint64_t *restrict words) {
  for (size_t i = 0; i < n; i++)
    words[i] = (uint64_t)ranks[i] << 32 | (first_index + i);
}

static void pack_share(void *work, size_t thread) {
  const packer *all = work;
  prim_span share = prim_share_of(all->span, all->threads, thread);
  for (size_t done = 0; done < share.n; done += PRIM_CHUNK) {
    prim_span chunk = prim_chunk_of(share, done);
    prim_chunk room;
    join_halves(prim_span_words(all->sort, chunk, &room), chunk.n, chunk.start + all->sort->base,
                all->words + chunk.start);
  }
}

static void take_halves(const uint64_t *restrict words, size_t n, unsigned shift,
                        prim_bits_32 *restrict halves) {
  for (size_t i = 0; i < n; i++)
    halves[i] = (uint32_t)(words[i] >> shift);
}

static void unpack_share(void *work, size_t thread) {
  const packer *all = work;
  const prim_sorter *sort = all->sort;
  prim_span share = prim_share_of(all->span, all->threads, thread);
  for (size_t done = 0; done < share.n; done += PRIM_CHUNK) {
    prim_span chunk = prim_chunk_of(share, done);
    const uint64_t *words = all->words + chunk.start;
    take_halves(words, chunk.n, 0, (void *)prim_value_at(sort, PRIM_OUTPUT, chunk.start));
    if (!sort->writes_keys)
      continue;
    void *keys = prim_key_at(sort, PRIM_OUTPUT, chunk.start);
    take_halves(words, chunk.n, 32, keys);
    sort->kernels->decode(&sort->coding, keys, chunk.n, keys);
  }
}

enum { WORDS };

static void plan_packing(const prim_context *ctx, const void *work, prim_plan *plan) {
  const packer *job = work;
  prim_want_piece(plan, WORDS, job->span.n, sizeof *job->words);
}

static prim_status pack_and_sort(prim_context *ctx, const void *job, const prim_plan *plan) {
  packer all = *(const packer *)job;
  all.words = plan->pieces[WORDS];
  prim_sorter of_words = sorter_of_words(ctx, (char *)all.words);
  prim_run_sort_tasks(all.sort, all.threads, pack_share, &all);
  prim_sort_by_pivots(&of_words, all.span.n, all.threads);
  prim_run_sort_tasks(all.sort, all.threads, unpack_share, &all);
  return PRIM_OK;
}

prim_status prim_sort_by_packing(prim_context *ctx, const prim_sorter *sort, size_t n,
                                 size_t threads) {
  static const prim_back_end packing = {.plan = plan_packing, .enqueue = pack_and_sort};
  return prim_dispatch(ctx, &packing, &(packer){sort, {0, n, PRIM_INPUT}, threads, NULL});
}
