/* Finding the keys at some positions of the order, in rounds. The host, a GPU and the ranks of MPI
 * all decide by these rules.
 *
 * Each position is a target, whose bracket holds the code of its key. A round reads the keys and
 * tallies those within the open brackets, in bins; a target's bin is then its bracket. So every
 * round gains the same number of bits, whatever the keys are. Two things only save time:
 *
 *   - The first bracket may be a guess, from a sample. A wrong guess costs one round.
 *   - Once few keys still matter, a round keeps them, and later rounds read those alone.
 *
 * Top-k has one target, and ranks for codes. All keys up to the bracket's end matter to it, and its
 * last round collects their indices. If too many tie there, the rounds go on among the indices of
 * those. */
#ifndef PRIM_BACKEND_BRACKETS_H
#define PRIM_BACKEND_BRACKETS_H

#include "codes.h"

enum { PRIM_TALLY_BITS = 12, PRIM_TALLY_BINS = 1 << PRIM_TALLY_BITS, PRIM_MOST_TARGETS = 128 };

typedef struct {
  const void *keys;
  size_t n;
  prim_key_order order;
  uint8_t key_size;
  size_t room;           /* for how many keys it is worth keeping them */
  size_t most_collected; /* 0, unless it is a top-k */
} prim_selection;

/* Inclusive. */
typedef struct {
  uint64_t least, greatest;
} prim_bracket;

/* A position, above the number of its place in the caller's list. */
typedef uint64_t prim_wish;

PRIM_INLINE uint64_t prim_position_of(prim_wish wish) { return wish / PRIM_MOST_TARGETS; }
PRIM_INLINE size_t prim_slot_of(prim_wish wish) { return wish % PRIM_MOST_TARGETS; }

/* Open brackets are alike or apart. Each distinct one has a row of bins. */
typedef struct {
  prim_wish wish;
  prim_bracket bracket;
  uint64_t before, within; /* keys */
  uint64_t row;
  prim_bracket of_row; /* of the row that has this target's number */
  uint64_t spare;      /* an odd number of words spreads the targets over a team's banks */
} prim_target;

typedef enum { PRIM_GUESSING, PRIM_NARROWING, PRIM_COLLECTING, PRIM_FOUND } prim_stage_of_rounds;

typedef struct {
  uint64_t n;   /* keys, of all ranks */
  uint64_t tie; /* the rank whose indices are being searched */
  uint32_t stage, n_ended, n_targets, n_rows, row_bits;
  bool keeps, reads_kept, is_by_index;
  prim_target targets[PRIM_MOST_TARGETS]; /* by position */
} prim_rounds;

/* What a round finds beside its counts. All zeros stand for no keys. */
typedef struct {
  uint64_t below;               /* keys before a guess */
  uint64_t not_least, greatest; /* bounds of the tallied codes, of which the first is inverted */
  uint64_t has_overflowed;      /* some keys could not be kept */
} prim_findings;

typedef struct {
  prim_findings found;
  uint64_t counts[PRIM_TALLY_BINS];
} prim_tally;

PRIM_INLINE unsigned prim_bits_in(uint64_t number) {
  return number ? 64 - (unsigned)__builtin_clzll(number) : 0;
}

PRIM_INLINE uint64_t prim_last_code(const prim_selection *from) {
  return UINT64_MAX >> (64 - 8 * from->key_size);
}

PRIM_INLINE uint64_t prim_code_in(const prim_selection *from, uint64_t key, size_t size) {
  return from->most_collected ? prim_rank(key, size, from->order)
                              : prim_code(key, size, from->order);
}

/* What stands for a code while the rounds are among the indices. */
PRIM_INLINE uint64_t prim_code_by_index(uint64_t code, uint64_t tie, uint64_t index) {
  return code < tie ? 0 : code == tie ? index + 1 : UINT64_MAX;
}

PRIM_INLINE unsigned prim_row_bits_for(unsigned n_rows) {
  return PRIM_TALLY_BITS - prim_bits_in(n_rows - 1);
}

/* A code's bin in its row is its distance from the bracket's start, shifted by this. */
PRIM_INLINE unsigned prim_bin_shift(uint64_t width, unsigned row_bits) {
  return prim_bits_in(width >> row_bits);
}

/* The codes from the first open bracket to the last. */
PRIM_INLINE prim_bracket prim_hull_of(const prim_rounds *rounds) {
  return (prim_bracket){rounds->targets[0].of_row.least,
                        rounds->targets[rounds->n_rows - 1].of_row.greatest};
}

/* The caller then opens each target, and sets the first row's bracket. */
PRIM_INLINE void prim_open_rounds(prim_rounds *rounds, uint64_t n, unsigned n_targets, bool keeps) {
  rounds->n = n;
  rounds->stage = PRIM_GUESSING;
  rounds->n_ended = 0;
  rounds->n_targets = n_targets;
  rounds->n_rows = 1;
  rounds->row_bits = PRIM_TALLY_BITS;
  rounds->keeps = keeps;
  rounds->reads_kept = rounds->is_by_index = false;
}

PRIM_INLINE void prim_open_target(const prim_selection *from, prim_target *target, prim_wish wish) {
  target->wish = wish;
  target->bracket = (prim_bracket){0, prim_last_code(from)};
  target->before = target->row = 0;
}

/* A top-k's guess starts at the first key of the sample, but its target may lie before that. */
PRIM_INLINE void prim_widen_guess(prim_bracket *guess) {
  enum { FACTOR = 3 };
  guess->least -= FACTOR * PRIM_LESSER(guess->greatest - guess->least, guess->least / FACTOR);
}

PRIM_INLINE bool prim_is_closed(prim_bracket bracket) { return bracket.least == bracket.greatest; }

PRIM_INLINE bool prim_guess_misses(const prim_rounds *rounds, uint64_t below, uint64_t within,
                                   prim_target *target) {
  uint64_t position = prim_position_of(target->wish);
  if (position < below) {
    target->bracket.greatest = prim_hull_of(rounds).least - 1;
    target->within = below;
    return true;
  }
  target->before = below;
  if (position < below + within)
    return false;
  target->bracket.least = prim_hull_of(rounds).greatest + 1;
  target->before += within;
  target->within = rounds->n - target->before;
  return true;
}

/* `through` has the running totals of the round's counts. Targets may be narrowed side by side. */
PRIM_INLINE void prim_narrow_bracket(prim_rounds *rounds, prim_findings found,
                                     const uint64_t *through, prim_target *target) {
  if (prim_is_closed(target->bracket))
    return;
  if (rounds->stage == PRIM_GUESSING &&
      prim_guess_misses(rounds, found.below, through[PRIM_TALLY_BINS - 1], target))
    return;
  size_t first = target->row << rounds->row_bits, bin = first;
  uint64_t earlier_rows = first ? through[first - 1] : 0;
  uint64_t place = earlier_rows + prim_position_of(target->wish) - target->before;
  for (size_t step = (size_t)1 << (rounds->row_bits - 1); step; step /= 2)
    bin += through[bin + step - 1] <= place ? step : 0;
  uint64_t earlier_bins = bin ? through[bin - 1] : 0;
  target->before += earlier_bins - earlier_rows;
  target->within = through[bin] - earlier_bins;

  prim_bracket row = rounds->targets[target->row].of_row;
  unsigned shift = prim_bin_shift(row.greatest - row.least, rounds->row_bits);
  uint64_t least = row.least + ((uint64_t)(bin - first) << shift);
  uint64_t greatest = least + PRIM_LESSER(((uint64_t)1 << shift) - 1, row.greatest - least);
  target->bracket =
      (prim_bracket){PRIM_GREATER(least, ~found.not_least), PRIM_LESSER(greatest, found.greatest)};
}

/* Returns how many keys the rows hold. */
PRIM_INLINE uint64_t prim_list_rows(prim_rounds *rounds) {
  uint64_t n_keys = 0;
  unsigned n_rows = 0;
  for (prim_target *t = rounds->targets; t < rounds->targets + rounds->n_targets; t++) {
    if (prim_is_closed(t->bracket))
      continue;
    if (n_rows == 0 || rounds->targets[n_rows - 1].of_row.least != t->bracket.least) {
      rounds->targets[n_rows++].of_row = t->bracket;
      n_keys += t->within;
    }
    t->row = n_rows - 1;
  }
  rounds->n_rows = n_rows;
  rounds->row_bits = prim_row_bits_for(PRIM_GREATER(n_rows, 1));
  rounds->stage = n_rows ? PRIM_NARROWING : PRIM_FOUND;
  return n_keys;
}

PRIM_INLINE uint64_t prim_steer_top(const prim_selection *from, prim_rounds *rounds) {
  prim_target *last = rounds->targets;
  uint64_t n_keys = last->before + last->within;
  rounds->stage = n_keys <= from->most_collected ? PRIM_COLLECTING : PRIM_NARROWING;
  if (rounds->stage == PRIM_NARROWING && prim_is_closed(last->bracket)) {
    rounds->is_by_index = true;
    rounds->tie = last->bracket.least;
    last->bracket = (prim_bracket){1, rounds->n};
  }
  last->of_row = last->bracket;
  return n_keys;
}

/* Once all targets are narrowed. */
PRIM_INLINE void prim_choose_round(const prim_selection *from, prim_rounds *rounds,
                                   prim_findings found) {
  prim_bracket hull = prim_hull_of(rounds);
  bool has_missed = rounds->stage == PRIM_GUESSING &&
                    ((rounds->targets[0].bracket.least < hull.least && !from->most_collected) ||
                     rounds->targets[rounds->n_targets - 1].bracket.greatest > hull.greatest);
  rounds->n_ended++;
  rounds->reads_kept |= rounds->keeps && !found.has_overflowed && !has_missed;
  uint64_t n_keys = from->most_collected ? prim_steer_top(from, rounds) : prim_list_rows(rounds);
  rounds->keeps = !rounds->reads_kept && n_keys <= from->room;
}

/* Both steps on one thread. It turns the counts into running totals. */
static inline void prim_end_round(const prim_selection *from, prim_rounds *rounds,
                                  prim_tally *tally) {
  for (size_t bin = 1; bin < PRIM_TALLY_BINS; bin++)
    tally->counts[bin] += tally->counts[bin - 1];
  for (size_t i = 0; i < rounds->n_targets; i++)
    prim_narrow_bracket(rounds, tally->found, tally->counts, &rounds->targets[i]);
  prim_choose_round(from, rounds, tally->found);
}

PRIM_INLINE void prim_write_found(const prim_selection *from, const prim_target *target,
                                  void *out) {
  prim_set_bits(out, from->key_size, prim_slot_of(target->wish),
                prim_key_of_code(target->bracket.least, from->key_size, from->order));
}

#endif
