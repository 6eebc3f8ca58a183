/* A scatter-reduce whose items are first put in order by bin. One thread then folds each slot. The
 * whole chunks of a long bin are folded beforehand, by a thread each. */
#include "bin_order.h"
#include "offload/check.h"
#include "scatter_ways.h"

enum { THREADS = 128 };

/* The emulator must reach long bins. */
#ifdef PRIM_ARCH_HEADER
enum { CHUNK = 64 };
#else
enum { CHUNK = 512 };
#endif

/* A product has a word for each chunk. An exact sum has an accumulator, and a bin adds all of its
 * chunks to that of its first. */
typedef struct {
  prim_scattering job;
  prim_indices order, offsets;
  void *of_chunks;
  size_t component;
  prim_suspect suspect;
} folding_slots;

typedef folding_slots check_bins_args, clear_chunks_args, fold_chunks_args, fold_slots_args;
typedef uint32_t check_bins_storage;
typedef char clear_chunks_storage, fold_chunks_storage, fold_slots_storage;

PRIM_INLINE size_t checking_teams_of(const prim_binning *binning) {
  enum { ROWS = 32 };
  return PRIM_DIVIDE_UP(binning->n, (size_t)THREADS * ROWS);
}

PRIM_INLINE void check_bins(uint32_t *ticket, folding_slots args, size_t team) {
  const prim_binning *binning = &args.job.binning;
  size_t teams = checking_teams_of(binning), first_bad = SIZE_MAX;
  for (size_t i = team * THREADS + prim_thread(); i < binning->n; i += teams * THREADS)
    first_bad = PRIM_LESSER(first_bad, prim_bin_at(binning, i) == binning->n_bins ? i : SIZE_MAX);
  if (first_bad != SIZE_MAX)
    report_bad(args.suspect, first_bad);
  end_check(prim_check_of_binning(binning), args.suspect, teams, ticket);
}

PRIM_INLINE size_t words_of_chunks(const prim_binning *binning) {
  return binning->n / CHUNK * (sizeof(prim_accumulator) / sizeof(uint64_t));
}

PRIM_INLINE void clear_chunks(clear_chunks_storage *storage, folding_slots args, size_t team) {
  if (team * THREADS + prim_thread() < words_of_chunks(&args.job.binning))
    ((uint64_t *)args.of_chunks)[team * THREADS + prim_thread()] = 0;
}

PRIM_INLINE uint64_t term_at(const folding_slots *args, size_t place) {
  return prim_read_word(args->job.values,
                        prim_index_at(args->order, place) * args->job.width + args->component);
}

PRIM_INLINE uint64_t multiply(const folding_slots *args, uint64_t a, uint64_t b) {
  return prim_combine(PRIM_PROD * PRIM_KINDS + (unsigned)args->job.kind, a, b);
}

PRIM_INLINE uint64_t multiply_places(const folding_slots *args, uint64_t product, size_t first,
                                     size_t end) {
  for (size_t place = first; place < end; place++)
    product = multiply(args, product, term_at(args, place));
  return product;
}

PRIM_INLINE void add_places(const folding_slots *args, size_t first, size_t end,
                            prim_accumulator *sum) {
  for (size_t place = first; place < end; place++)
    prim_add_exact_term(term_at(args, place), args->job.out.size, sum);
}

/* Its digits are carried, so that any number of chunks fit. */
PRIM_INLINE void add_chunk(const folding_slots *args, size_t chunk, prim_accumulator *total) {
  prim_accumulator sum = {0};
  add_places(args, chunk * CHUNK, (chunk + 1) * CHUNK, &sum);
  __atomic_fetch_or(&total->seen, sum.seen, __ATOMIC_RELAXED);
  uint64_t carry = 0;
  PRIM_NO_UNROLL
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++) {
    uint64_t digit = sum.digits[i] + carry, own = (uint64_t)(int32_t)digit;
    carry = (uint64_t)((int64_t)(digit - own) >> PRIM_SUM_DIGIT_BITS);
    if (own)
      prim_device_add_64(&total->digits[i], own);
  }
}

PRIM_INLINE void fold_chunks(fold_chunks_storage *storage, folding_slots args, size_t team) {
  const prim_binning *binning = &args.job.binning;
  size_t chunk = team * THREADS + prim_thread(), first = chunk * CHUNK;
  if (chunk >= binning->n / CHUNK)
    return;
  uint64_t bin = prim_bin_at(binning, prim_index_at(args.order, first));
  if (bin >= binning->n_bins || prim_index_at(args.offsets, bin + 1) < first + CHUNK)
    return;
  if (args.job.op == PRIM_PROD)
    ((uint64_t *)args.of_chunks)[chunk] =
        multiply_places(&args, term_at(&args, first), first + 1, first + CHUNK);
  else
    add_chunk(&args, chunk,
              (prim_accumulator *)args.of_chunks +
                  PRIM_DIVIDE_UP(prim_index_at(args.offsets, bin), CHUNK));
}

/* A bin's places. Those from `whole` up to `rest` are whole chunks. */
typedef struct {
  size_t first, whole, rest, end;
} bin_places;

PRIM_INLINE uint64_t product_of_bin(const folding_slots *args, bin_places bin, uint64_t old) {
  uint64_t product = multiply_places(args, old, bin.first, bin.whole);
  for (size_t chunk = bin.whole / CHUNK; chunk < bin.rest / CHUNK; chunk++)
    product = multiply(args, product, ((const uint64_t *)args->of_chunks)[chunk]);
  return multiply_places(args, product, bin.rest, bin.end);
}

PRIM_INLINE uint64_t sum_of_bin(const folding_slots *args, bin_places bin, uint64_t old) {
  prim_accumulator sum = {0};
  if (bin.whole < bin.rest)
    sum = ((const prim_accumulator *)args->of_chunks)[bin.whole / CHUNK];
  prim_add_exact_term(old, args->job.out.size, &sum);
  add_places(args, bin.first, bin.whole, &sum);
  add_places(args, bin.rest, bin.end, &sum);
  prim_carry(&sum);
  return prim_round_to_bits(&sum, args->job.out.size);
}

PRIM_INLINE void fold_slots(fold_slots_storage *storage, folding_slots args, size_t team) {
  size_t number = team * THREADS + prim_thread(), slot = number * args.job.width + args.component;
  if (number >= args.job.binning.n_bins)
    return;
  bin_places bin = {prim_index_at(args.offsets, number),
                    .end = prim_index_at(args.offsets, number + 1)};
  if (bin.first == bin.end)
    return;
  bin.whole = PRIM_LESSER(PRIM_DIVIDE_UP(bin.first, CHUNK) * CHUNK, bin.end);
  bin.rest = PRIM_GREATER(bin.end / CHUNK * CHUNK, bin.whole);
  uint64_t old = prim_old_word(&args.job, slot);
  prim_write_word(args.job.out, slot,
                  args.job.op == PRIM_PROD ? product_of_bin(&args, bin, old)
                                           : sum_of_bin(&args, bin, old));
}

#define PRIM_KERNEL check_bins
#include <prim/arch/kernel.h>
#define PRIM_KERNEL clear_chunks
#include <prim/arch/kernel.h>
#define PRIM_KERNEL fold_chunks
#include <prim/arch/kernel.h>
#define PRIM_KERNEL fold_slots
#include <prim/arch/kernel.h>

enum { OFFSETS = AFTER_BIN_PIECES, OF_CHUNKS };

static void plan_fold(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_scattering *job = work;
  prim_plan_bin_order(ctx, (bin_ordering){job->binning, SIZE_MAX}, 0, plan);
  prim_want_piece(plan, OFFSETS, job->binning.n_bins + 1, prim_size_to_count(job->binning.n));
  prim_want_piece(plan, OF_CHUNKS, job->binning.n / CHUNK,
                  job->op == PRIM_PROD ? sizeof(uint64_t) : sizeof(prim_accumulator));
}

static prim_status enqueue_fold(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scattering *job = work;
  const prim_binning *binning = &job->binning;
  folding_slots args = {*job,
                        prim_indices_in(plan->pieces[BIN_ORDER], binning->n),
                        prim_indices_in(plan->pieces[OFFSETS], binning->n),
                        plan->pieces[OF_CHUNKS],
                        0,
                        prim_suspect_for(ctx, "indices")};
  size_t chunks = binning->n / CHUNK;
  PRIM_TRY(check_bins_launch(ctx, checking_teams_of(binning), THREADS, args));
  if (binning->n_bins == 0)
    return PRIM_OK;
  PRIM_TRY(prim_enqueue_bin_order(ctx, (bin_ordering){*binning, SIZE_MAX}, plan, args.offsets));
  for (; args.component < job->width; args.component++) {
    if (chunks > 0 && job->op == PRIM_EXACT_SUM)
      PRIM_TRY(clear_chunks_launch(ctx, PRIM_DIVIDE_UP(words_of_chunks(binning), THREADS), THREADS,
                                   args));
    if (chunks > 0)
      PRIM_TRY(fold_chunks_launch(ctx, PRIM_DIVIDE_UP(chunks, THREADS), THREADS, args));
    PRIM_TRY(fold_slots_launch(ctx, PRIM_DIVIDE_UP(binning->n_bins, THREADS), THREADS, args));
  }
  return PRIM_OK;
}

const prim_back_end prim_gpu_ordered_fold = {.plan = plan_fold, .enqueue = enqueue_fold};
