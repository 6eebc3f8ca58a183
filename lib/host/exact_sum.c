/* Each thread adds its share, chunk by chunk, to accumulators of its own. A chunk goes through the
 * vector kernel if its magnitudes are close enough for that, and term by term if not. */
#include "lib/backend/rounding.h"

#include "kernels.h"
#include "threads.h"

/* A term puts up to 2^52 into a word, and the vector kernel less than 2^40 for a whole chunk. */
enum { TERMS_A_CARRY = 1024, CHUNKS_A_CARRY = 64 };

/* Where loads may not pass stores whose addresses are unknown, as under the defence against
 * speculative store bypass, each term would wait for the one before. A batch waits once. */
enum { BATCH = 4 };

INLINE void add_term(uint64_t bits, size_t size, prim_accumulator *sum) {
  prim_term term = prim_term_of(bits, size);
  unsigned position = term.shift + prim_least_position(size),
           shift = position % PRIM_SUM_DIGIT_BITS;
  uint64_t *digits = &sum->digits[position / PRIM_SUM_DIGIT_BITS];
  digits[0] += (uint32_t)term.significand << shift;
  digits[1] += (uint64_t)(term.significand >> (PRIM_SUM_DIGIT_BITS - shift));
  if (__builtin_expect(term.shift == prim_top_exponent(size) - 1, 0))
    sum->seen |= prim_seen_in(bits, size);
}

INLINE void add_terms(const void *numbers, size_t size, size_t i, size_t end, size_t step,
                      prim_accumulator *sum) {
  uint64_t signs = prim_sign_bit(size), batch[BATCH];
  for (; i + (BATCH - 1) * step < end; i += BATCH * step) {
    UNROLL
    for (size_t k = 0; k < BATCH; k++)
      signs &= batch[k] = prim_bits_at(numbers, size, i + k * step);
    UNROLL
    for (size_t k = 0; k < BATCH; k++)
      add_term(batch[k], size, sum);
  }
  for (; i < end; i += step) {
    signs &= prim_bits_at(numbers, size, i);
    add_term(prim_bits_at(numbers, size, i), size, sum);
  }
  sum->seen |= prim_seen_in(signs, size);
}

static void add_one_by_one(const prim_exact_sum_job *job, const void *numbers, size_t start,
                           size_t n, prim_accumulator *sum) {
  for (; start < n; start += TERMS_A_CARRY) {
    size_t end = PRIM_LESSER(start + TERMS_A_CARRY, n);
    if (job->size == sizeof(float))
      add_terms(numbers, sizeof(float), start, end, job->parts, sum);
    else
      add_terms(numbers, sizeof(double), start, end, job->parts, sum);
    prim_carry(sum);
  }
}

typedef struct {
  const prim_context *ctx;
  const prim_exact_sum_job *job;
  size_t n_chunks, n_shares;
  prim_accumulator *totals; /* of each part */
} shared_sum;

/* Copies the numbers that the mask chooses, and counts them. */
static size_t choose_numbers(const shared_sum *shared, size_t start, size_t n, prim_chunk *room) {
  const prim_exact_sum_job *job = shared->job;
  const prim_kernels *kernels = prim_kernels_for(shared->ctx, job->mask.size);
  prim_coding coding = prim_plain_coding(job->mask.size);
  uint64_t marks[PRIM_CHUNK / MARKS_A_WORD];
  kernels->mark_unlike(prim_words_of(kernels, &coding, job->mask.data, start, n, room), n, 0, false,
                       marks);
  return prim_kernels_for(shared->ctx, job->size)
      ->keep_marked((const char *)job->in + start * job->size, n, marks, room);
}

static void add_chunk(const shared_sum *shared, size_t start, prim_accumulator *sums) {
  const prim_exact_sum_job *job = shared->job;
  const void *numbers = (const char *)job->in + start * job->size;
  size_t n = PRIM_LESSER(job->n - start, PRIM_CHUNK);
  prim_chunk room;
  if (job->mask.size) {
    n = choose_numbers(shared, start, n, &room);
    numbers = &room;
  }
  size_t done = prim_kernels_for(shared->ctx, job->size)->add_exactly(numbers, n, job->parts, sums);
  for (unsigned part = 0; part < job->parts; part++)
    add_one_by_one(job, numbers, done + part, n, &sums[part]);
}

static void hand_in(const prim_accumulator *share, prim_accumulator *sum) {
  __atomic_fetch_or(&sum->seen, share->seen, __ATOMIC_RELAXED);
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    if (share->digits[i])
      __atomic_fetch_add(&sum->digits[i], share->digits[i], __ATOMIC_RELAXED);
}

static void add_share(void *work, size_t share) {
  const shared_sum *shared = work;
  prim_accumulator sums[2] = {{0}};
  size_t end = prim_share_start(shared->n_chunks, shared->n_shares, share + 1);
  for (size_t i = prim_share_start(shared->n_chunks, shared->n_shares, share); i < end; i++) {
    add_chunk(shared, i * PRIM_CHUNK, sums);
    if (i % CHUNKS_A_CARRY == 0 || i == end - 1)
      for (unsigned part = 0; part < shared->job->parts; part++)
        prim_carry(&sums[part]);
  }
  for (unsigned part = 0; part < shared->job->parts; part++)
    hand_in(&sums[part], &shared->totals[part]);
}

static prim_status sum_exactly(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_exact_sum_job *job = work;
  size_t threads = prim_threads_for(ctx, job->n * sizeof(double));
  prim_accumulator totals[2] = {{0}};
  shared_sum shared = {ctx, job, PRIM_DIVIDE_UP(job->n, PRIM_CHUNK), threads, totals};
  prim_run_on(ctx, threads, threads, add_share, &shared);
  for (unsigned part = 0; part < job->parts; part++) {
    prim_carry(&totals[part]);
    if (job->rounded)
      prim_set_bits(job->rounded, job->rounded_size, part,
                    prim_round_to_bits(&totals[part], job->rounded_size));
    else
      prim_add_sums(&totals[part], job->sums[part]);
  }
  return PRIM_OK;
}

const prim_back_end prim_host_exact_sum = {.enqueue = sum_exactly};
