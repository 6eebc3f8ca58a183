/* The kernels before and after the rounds. Each puts a few thousand keys in order by counting, for
 * every key, those that come before it. That is quadratic, but all teams share it and none waits.
 */
#ifndef PRIM_OFFLOAD_SELECT_PLACES_H
#define PRIM_OFFLOAD_SELECT_PLACES_H

#include <prim/arch/arch.h>

#include "lib/backend/guess.h"
#include "rounds.h"

/* Half a warp counts for each key of the team's. */
enum {
  THREADS = 256,
  THREADS_A_KEY = 16,
  KEYS_A_TEAM = THREADS / THREADS_A_KEY,
  ROWS = 8,
  MOST_COUNTED = PRIM_MOST_PLACED + 512,
  SPARE_CANDIDATES = 1024
};

typedef struct {
  _Alignas(16) uint64_t index;
  uint64_t code;
} counted_key;

typedef struct {
  counted_key keys[MOST_COUNTED];
} counting_storage;

/* The keys to put in order: a sample, or those at the listed indices. */
typedef struct {
  const uint64_t *list;
  unsigned n, sample_bits;
  bool is_sample;
} few_keys;

PRIM_INLINE void load_keys(const void *keys, size_t size, const uint64_t *indices, uint64_t *bits) {
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    bits[row] = prim_bits_at(keys, size, indices[row]);
}

PRIM_INLINE void load_few(counting_storage *storage, const prim_selection *from, few_keys few) {
  PRIM_NO_UNROLL
  for (unsigned first = prim_thread(); first < few.n; first += ROWS * THREADS) {
    uint64_t indices[ROWS], bits[ROWS];
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++) {
      unsigned i = PRIM_LESSER(first + row * THREADS, few.n - 1);
      indices[row] = few.is_sample ? prim_sampled_index(from->n, few.sample_bits, i) : few.list[i];
    }
    switch (from->key_size) {
    case 1: load_keys(from->keys, 1, indices, bits); break;
    case 2: load_keys(from->keys, 2, indices, bits); break;
    case 4: load_keys(from->keys, 4, indices, bits); break;
    default: load_keys(from->keys, 8, indices, bits);
    }
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      if (first + row * THREADS < few.n)
        storage->keys[first + row * THREADS] =
            (counted_key){indices[row], prim_code_in(from, bits[row], from->key_size)};
  }
  prim_team_barrier();
}

/* Every thread calls, and all that share key `own` get its place. Ties go by their indices. */
PRIM_INLINE unsigned count_earlier(const counting_storage *storage, few_keys few, unsigned own) {
  counted_key key = storage->keys[own];
  unsigned count = 0;
  PRIM_UNROLL_BY(8)
  for (unsigned i = prim_thread() % THREADS_A_KEY; i < few.n; i += THREADS_A_KEY) {
    counted_key other = storage->keys[i];
    count += (other.code < key.code) | ((other.code == key.code) & (other.index < key.index));
  }
  PRIM_UNROLL
  for (unsigned bits = 1; bits < THREADS_A_KEY; bits *= 2)
    count += prim_shuffle_word_across(count, bits);
  return count;
}

/* The last key stands in for any beyond it. */
PRIM_INLINE unsigned own_key(few_keys few, size_t team) {
  return PRIM_LESSER((unsigned)team * KEYS_A_TEAM + prim_thread() / THREADS_A_KEY, few.n - 1);
}

PRIM_INLINE bool speaks_for(unsigned own, size_t team) {
  return (team * KEYS_A_TEAM * THREADS_A_KEY + prim_thread()) == (size_t)own * THREADS_A_KEY;
}

typedef counting_storage open_rounds_storage;
typedef struct {
  sweep_job job;
  prim_guess guess;
  prim_wish only_wish; /* several are in the rounds' memory */
} open_rounds_args;

PRIM_INLINE void clear_memory(const open_rounds_args *args, few_keys sample) {
  const sweep_job *job = &args->job;
  round_memory *memory = job->memory;
  for (unsigned bin = prim_thread(); bin < PRIM_TALLY_BINS; bin += THREADS)
    memory->tally.counts[bin] = 0;
  if (prim_thread() < job->n_targets)
    prim_open_target(&job->from, &memory->rounds.targets[prim_thread()],
                     job->n_targets > 1 ? memory->wishes[prim_thread()] : args->only_wish);
  if (prim_thread() > 0)
    return;
  prim_open_rounds(&memory->rounds, job->from.n, job->n_targets, args->guess.keeps);
  memory->tally.found = (prim_findings){0};
  memory->n_collected = 0;
  if (args->guess.first < 0)
    memory->rounds.targets[0].of_row.least = 0;
  if (args->guess.last >= (int)sample.n)
    memory->rounds.targets[0].of_row.greatest = prim_last_code(&job->from);
}

PRIM_INLINE void open_rounds(open_rounds_storage *storage, open_rounds_args args, size_t team) {
  prim_assume_team_size(THREADS);
  few_keys sample = {.n = 1u << args.guess.bits, .sample_bits = args.guess.bits, .is_sample = true};
  if (team * KEYS_A_TEAM >= sample.n) { /* the one team too many */
    clear_memory(&args, sample);
    return;
  }
  load_few(storage, &args.job.from, sample);
  unsigned own = own_key(sample, team);
  int place = (int)count_earlier(storage, sample, own);
  prim_bracket *guessed = &args.job.memory->rounds.targets[0].of_row;
  if (speaks_for(own, team) && place == args.guess.first)
    guessed->least = storage->keys[own].code;
  if (speaks_for(own, team) && place == args.guess.last)
    guessed->greatest = storage->keys[own].code;
}

#define PRIM_KERNEL open_rounds
#include <prim/arch/kernel.h>

typedef counting_storage place_top_storage;
typedef struct {
  sweep_job job;
  size_t k;
  void *top_keys;
  prim_indices indices;
} place_top_args;

PRIM_INLINE void place_top(place_top_storage *storage, place_top_args args, size_t team) {
  prim_assume_team_size(THREADS);
  const prim_selection *from = &args.job.from;
  few_keys candidates = {args.job.collected.data, .n = (unsigned)args.job.memory->n_collected};
  if (team * KEYS_A_TEAM >= candidates.n) /* there are none until they have been collected */
    return;
  load_few(storage, from, candidates);
  unsigned own = own_key(candidates, team), place = count_earlier(storage, candidates, own);
  if (!speaks_for(own, team) || place >= args.k)
    return;
  size_t index = storage->keys[own].index, size = from->key_size;
  prim_set_bits(args.top_keys, size, place, prim_bits_at(from->keys, size, index));
  if (args.indices.data)
    prim_set_index(args.indices, place, index);
}

#define PRIM_KERNEL place_top
#include <prim/arch/kernel.h>

#endif
