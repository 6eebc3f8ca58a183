/* The rounds of lib/backend/brackets.h on the host. A thread sifts each chunk of its share for the
 * keys that still matter, and only then tallies and keeps those. */
#include "lib/backend/select.h"

#include "kernels.h"
#include "lib/backend/guess.h"
#include "threads.h"

enum { CHUNK = 1024, BLOCK = 32 };

/* The kept words follow the tallies: codes, or for a top-k indices. */
typedef struct {
  _Alignas(PRIM_CACHE_LINE) size_t n_kept;
  _Alignas(PRIM_CACHE_LINE) prim_tally of_thread[];
} round_memory;

typedef struct {
  const prim_selection *from;
  const prim_rounds *rounds;
  round_memory *memory;
  size_t n, threads;
  prim_indices kept, out; /* the second gets what this round keeps or collects */
  size_t n_out, room;
} round_work;

typedef struct {
  uint64_t codes[CHUNK], indices[CHUNK];
  size_t n;
} sifted_chunk;

static size_t threads_for(const prim_context *ctx, const prim_selection *from) {
  return prim_threads_for(ctx, from->n * sizeof(uint64_t));
}

static size_t bytes_for(const prim_context *ctx, const prim_selection *from) {
  return sizeof(round_memory) + threads_for(ctx, from) * sizeof(prim_tally) +
         from->room * prim_word_size_for(from);
}

static prim_bracket sifted_range(const round_work *all) {
  prim_bracket hull = prim_hull_of(all->rounds);
  return (prim_bracket){all->from->most_collected ? 0 : hull.least, hull.greatest};
}

/* It has no stores, so the compiler can give it vectors. */
INLINE bool has_rank_through(const prim_selection *from, size_t size, size_t first, uint64_t last) {
  unsigned found = 0;
  for (size_t i = first; i < first + BLOCK; i++) {
    uint64_t rank = prim_rank(prim_bits_at(from->keys, size, i), size, from->order);
    found |= size < 8 ? (uint32_t)rank <= (uint32_t)last : rank <= last;
  }
  return found;
}

/* Returns how many keys are below the range. */
INLINE size_t sift_keys(const round_work *all, size_t size, size_t first, size_t end,
                        sifted_chunk *hits) {
  prim_selection from = *all->from;
  prim_bracket range = sifted_range(all);
  size_t n = 0, below = 0;
  for (; first < end; first += BLOCK) {
    if (from.most_collected && first + BLOCK <= end &&
        !has_rank_through(&from, size, first, range.greatest))
      continue;
    for (size_t i = first; i < PRIM_LESSER(first + BLOCK, end); i++) {
      uint64_t code = prim_code_in(&from, prim_bits_at(from.keys, size, i), size);
      hits->codes[n] = code, hits->indices[n] = i;
      n += code - range.least <= range.greatest - range.least;
      below += code < range.least;
    }
  }
  hits->n = n;
  return below;
}

/* The rarer sources: what was kept, and any keys while the rounds are among the indices. */
static void sift_others(const round_work *all, size_t first, size_t end, sifted_chunk *hits) {
  const prim_selection *from = all->from;
  const prim_rounds *rounds = all->rounds;
  prim_bracket range = sifted_range(all);
  size_t n = 0, size = from->key_size;
  for (size_t i = first; i < end; i++) {
    uint64_t word = rounds->reads_kept ? prim_index_at(all->kept, i) : i, code = word;
    if (from->most_collected)
      code = prim_rank(prim_bits_at(from->keys, size, word), size, from->order);
    if (rounds->is_by_index)
      code = prim_code_by_index(code, rounds->tie, word);
    hits->codes[n] = code, hits->indices[n] = word;
    n += code - range.least <= range.greatest - range.least;
  }
  hits->n = n;
}

static size_t sift(const round_work *all, size_t first, size_t end, sifted_chunk *hits) {
  if (all->rounds->reads_kept || all->rounds->is_by_index)
    return sift_others(all, first, end, hits), 0;
  switch (all->from->key_size) {
  case 1: return sift_keys(all, 1, first, end, hits);
  case 2: return sift_keys(all, 2, first, end, hits);
  case 4: return sift_keys(all, 4, first, end, hits);
  default: return sift_keys(all, 8, first, end, hits);
  }
}

static void tally_one_row(const prim_rounds *rounds, const sifted_chunk *hits, prim_tally *tally) {
  prim_bracket row = prim_hull_of(rounds);
  unsigned shift = prim_bin_shift(row.greatest - row.least, rounds->row_bits);
  uint64_t least = ~tally->found.not_least, greatest = tally->found.greatest;
  for (size_t i = 0, n = hits->n; i < n; i++) {
    uint64_t code = hits->codes[i];
    tally->found.below += code < row.least;
    if (code < row.least)
      continue;
    tally->counts[(code - row.least) >> shift]++;
    least = PRIM_LESSER(least, code), greatest = PRIM_GREATER(greatest, code);
  }
  tally->found.not_least = ~least, tally->found.greatest = greatest;
}

/* Drops the codes that lie between the rows. */
static void tally_rows(const prim_rounds *rounds, sifted_chunk *hits, prim_tally *tally) {
  size_t n = 0, n_rows = rounds->n_rows;
  for (size_t i = 0, n_hits = hits->n; i < n_hits; i++) {
    uint64_t code = hits->codes[n] = hits->codes[i];
    size_t at = 0;
    for (size_t left = n_rows; left > 1; left -= left / 2)
      at += rounds->targets[at + left / 2].of_row.least <= code ? left / 2 : 0;
    prim_bracket row = rounds->targets[at].of_row;
    if (code > row.greatest)
      continue;
    unsigned shift = prim_bin_shift(row.greatest - row.least, rounds->row_bits);
    tally->counts[(at << rounds->row_bits) + ((code - row.least) >> shift)]++;
    n++;
  }
  hits->n = n;
  tally->found.not_least = tally->found.greatest = UINT64_MAX;
}

static void keep(round_work *all, const sifted_chunk *hits) {
  const uint64_t *words = all->from->most_collected ? hits->indices : hits->codes;
  size_t first = __atomic_fetch_add(&all->n_out, hits->n, __ATOMIC_RELAXED);
  prim_indices out = all->out;
  if (first + hits->n <= all->room)
    for (size_t i = 0, n = hits->n; i < n; i++)
      prim_set_index(out, first + i, words[i]);
}

static void sweep_share(void *work, size_t thread) {
  round_work *all = work;
  const prim_rounds *rounds = all->rounds;
  prim_tally *tally = memset(&all->memory->of_thread[thread], 0, sizeof *tally);
  size_t end = prim_share_start(all->n, all->threads, thread + 1);
  for (size_t first = prim_share_start(all->n, all->threads, thread); first < end; first += CHUNK) {
    sifted_chunk hits;
    tally->found.below += sift(all, first, PRIM_LESSER(first + CHUNK, end), &hits);
    if (rounds->n_rows > 1)
      tally_rows(rounds, &hits, tally);
    else if (rounds->stage != PRIM_COLLECTING)
      tally_one_row(rounds, &hits, tally);
    if (all->out.data && hits.n > 0)
      keep(all, &hits);
  }
}

static round_work work_for(const prim_context *ctx, const prim_selection *from,
                           round_memory *memory, const prim_rounds *rounds) {
  size_t n = rounds->reads_kept ? memory->n_kept : from->n, threads = threads_for(ctx, from);
  prim_indices kept = {.data = memory->of_thread + threads,
                       .size = (uint8_t)prim_word_size_for(from)};
  return (round_work){from,
                      rounds,
                      memory,
                      n,
                      PRIM_LESSER(threads, prim_threads_for(ctx, n * sizeof(uint64_t))),
                      .kept = kept};
}

static void add_tally(prim_tally *sum, const prim_tally *term) {
  sum->found.below += term->found.below;
  sum->found.not_least = PRIM_GREATER(sum->found.not_least, term->found.not_least);
  sum->found.greatest = PRIM_GREATER(sum->found.greatest, term->found.greatest);
  for (size_t bin = 0; bin < PRIM_TALLY_BINS; bin++)
    sum->counts[bin] += term->counts[bin];
}

static prim_status run_round(prim_context *ctx, const prim_selection *from, void *memory,
                             const prim_rounds *rounds, prim_tally *tally) {
  round_work all = work_for(ctx, from, memory, rounds);
  if (rounds->keeps)
    all.out = all.kept, all.room = from->room;
  prim_run_on(ctx, all.threads, all.threads, sweep_share, &all);
  *tally = all.memory->of_thread[0];
  for (size_t thread = 1; thread < all.threads; thread++)
    add_tally(tally, &all.memory->of_thread[thread]);
  tally->found.has_overflowed = all.n_out > all.room;
  if (rounds->keeps)
    all.memory->n_kept = all.n_out;
  return PRIM_OK;
}

const prim_single_round prim_host_round = {bytes_for, run_round};

/* The sort takes signed words. */
static prim_bracket guess_bracket(const prim_context *ctx, const prim_selection *from,
                                  prim_guess guess) {
  const uint64_t sign = (uint64_t)1 << 63;
  _Alignas(PRIM_CACHE_LINE) uint64_t sample[PRIM_MOST_SAMPLED];
  size_t n = (size_t)1 << guess.bits, size = from->key_size;
  for (size_t i = 0; i < n; i++) {
    uint64_t key = prim_bits_at(from->keys, size, prim_sampled_index(from->n, guess.bits, i));
    sample[i] = prim_code_in(from, key, size) ^ sign;
  }
  prim_kernels_for(ctx, sizeof *sample)->sort(sample, n, NULL);
  return (prim_bracket){guess.first >= 0 ? sample[guess.first] ^ sign : 0,
                        (size_t)guess.last < n ? sample[guess.last] ^ sign : prim_last_code(from)};
}

static void narrow_brackets(prim_context *ctx, const prim_selection *from, const prim_wish *wishes,
                            size_t n_wishes, void *memory, prim_rounds *rounds) {
  prim_guess guess =
      prim_guess_for(from, prim_position_of(wishes[0]), prim_position_of(wishes[n_wishes - 1]));
  prim_open_rounds(rounds, from->n, (unsigned)n_wishes, guess.keeps);
  for (size_t i = 0; i < n_wishes; i++)
    prim_open_target(from, &rounds->targets[i], wishes[i]);
  rounds->targets[0].of_row = guess_bracket(ctx, from, guess);
  if (from->most_collected)
    prim_widen_guess(&rounds->targets[0].of_row);
  while (rounds->stage < PRIM_COLLECTING) {
    prim_tally tally;
    run_round(ctx, from, memory, rounds, &tally);
    prim_end_round(from, rounds, &tally);
  }
}

enum { MEMORY };

/* Both jobs start with their selection. */
static void plan_rounds(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_want_piece(plan, MEMORY, bytes_for(ctx, job), 1);
}

static prim_status select_keys(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_select_job *job = work;
  prim_rounds rounds;
  narrow_brackets(ctx, &job->from, job->wishes, job->n_wishes, plan->pieces[MEMORY], &rounds);
  for (size_t i = 0; i < job->n_wishes; i++)
    prim_write_found(&job->from, &rounds.targets[i], job->out);
  return PRIM_OK;
}

const prim_back_end prim_host_select = {.plan = plan_rounds, .enqueue = select_keys};

static prim_status collect(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_collect_job *job = work;
  prim_wish last = (job->from.most_collected - 1) * PRIM_MOST_TARGETS;
  prim_rounds rounds;
  narrow_brackets(ctx, &job->from, &last, 1, plan->pieces[MEMORY], &rounds);
  round_work all = work_for(ctx, &job->from, plan->pieces[MEMORY], &rounds);
  all.out = job->indices, all.room = job->from.most_collected;
  prim_run_on(ctx, all.threads, all.threads, sweep_share, &all);
  return PRIM_OK;
}

const prim_back_end prim_host_collect = {.plan = plan_rounds, .enqueue = collect};
