/* A scatter-reduce by atomics, for the operators whose terms may be joined in any order. Items are
 * added to tallies in scratch, so a bad index is found before anything of the caller's is written.
 *
 * A floating sum takes two sweeps, as fixed_point.h says: one for the anchors, and one for the
 * terms, which are added as two limbs. The other operators take one, as words in which 0 stands for
 * no term. */
#ifndef PRIM_OFFLOAD_PARTICLES_TALLIES_H
#define PRIM_OFFLOAD_PARTICLES_TALLIES_H

#include <prim/arch/post.h>
#include <prim/detail/warp/shuffle.h>

#include "lib/backend/fixed_point.h"
#include "lib/backend/scatter_reduce.h"
#include "lib/backend/verdict.h"

typedef enum { ANCHORS, LIMBS, WORDS } sweep_kind;

typedef struct {
  uint64_t low, high; /* only limbs have both */
} tally;

/* One sweep takes the items of these bins, and counts the bins from the first. */
typedef struct {
  size_t first;
  uint32_t n;
} bin_range;

typedef struct {
  uint32_t bin;
  tally total;
} entry;

#define NO_BIN UINT32_MAX

enum { MOST_USUAL_BINS = (1 << 30) - 1 };

/* The emulator must reach a second range. */
#ifdef PRIM_ARCH_HEADER
enum { LONGEST_RANGE = 30000 };
#else
enum { LONGEST_RANGE = MOST_USUAL_BINS };
#endif

/* Of one component, in the team's copy and from the range's first bin. */
typedef struct {
  uint32_t *anchors;
  uint64_t *tallies;
} tally_table;

typedef struct {
  prim_scattering job;
  uint32_t *anchors;      /* or only claims, if it goes by items and is no floating sum */
  uint64_t *tallies;      /* a word or two limbs for each slot, in each copy */
  uint32_t *is_scattered; /* a note, if there are several parts */
  uint32_t copies;        /* among which the teams are shared out */
  uint32_t teams;
  bin_range range;
  uint32_t cached_bins; /* of a part of the range, if its tallies do not fit in the cache */
  uint8_t parts;
  bool has_limbs;
  bool goes_by_items; /* slots are so many that only those which items name are opened and closed */
  prim_suspect suspect;
} tallying;

enum { LOW_LIMB_BITS = 32 };

/* Up to this many terms fit in one copy's limbs. */
#define MOST_TERMS_A_COPY ((size_t)1 << 30)

/* `size` is the output's. */
PRIM_INLINE tally limbs_of(uint64_t bits, size_t size, uint32_t anchor) {
  if (__builtin_expect(!prim_is_finite_anchor(anchor, size), false))
    return (tally){prim_counts_as_infinity(bits, size, false),
                   prim_counts_as_infinity(bits, size, true)};
  int64_t term = prim_fix_term(bits, size, anchor);
  return (tally){(uint32_t)term, (uint64_t)(term >> LOW_LIMB_BITS)};
}

/* Of a floating number: with these bits flipped, it has the order of an unsigned integer. */
PRIM_INLINE uint64_t order_flip_of(bool is_negative, size_t size) {
  return is_negative ? 2 * prim_sign_bit(size) - 1 : prim_sign_bit(size);
}

PRIM_INLINE uint64_t word_flip_of(const prim_scattering *job) {
  bool is_extreme = job->op == PRIM_MIN || job->op == PRIM_MAX;
  return (job->op == PRIM_MIN || job->op == PRIM_AND ? UINT64_MAX : 0) ^
         (is_extreme && job->kind == PRIM_SIGNED ? prim_sign_bit(sizeof(uint64_t)) : 0);
}

/* A least or greatest number gets the greatest word, and a NaN's is above all. */
PRIM_INLINE uint64_t encode_word(const prim_scattering *job, uint64_t word) {
  size_t size = job->out.size;
  if (job->kind < PRIM_SINGLES)
    return word ^ word_flip_of(job);
  if ((word & (prim_sign_bit(size) - 1)) > prim_infinity_bits(size))
    return UINT64_MAX;
  return word ^ order_flip_of(word & prim_sign_bit(size), size) ^ word_flip_of(job);
}

PRIM_INLINE uint64_t decode_word(const prim_scattering *job, uint64_t word) {
  size_t size = job->out.size;
  if (job->kind >= PRIM_SINGLES && word == UINT64_MAX)
    return prim_sum_of_infinities(true, true, size);
  word ^= word_flip_of(job);
  return job->kind < PRIM_SINGLES ? word
                                  : word ^ order_flip_of(!(word & prim_sign_bit(size)), size);
}

PRIM_INLINE uint64_t join_words(prim_op op, uint64_t a, uint64_t b) {
  return op == PRIM_SUM   ? a + b
         : op == PRIM_XOR ? a ^ b
         : op >= PRIM_AND ? a | b
                          : PRIM_GREATER(a, b);
}

/* In these and hand_in, `kind` is a constant. */
PRIM_INLINE tally tally_of(const tallying *args, sweep_kind kind, uint64_t word, uint32_t anchor) {
  size_t size = args->job.out.size;
  return kind == LIMBS     ? limbs_of(word, size, anchor)
         : kind == ANCHORS ? (tally){prim_anchor_of(word, size), 0}
                           : (tally){encode_word(&args->job, word), 0};
}

PRIM_INLINE tally join_tallies(const tallying *args, sweep_kind kind, tally a, tally b) {
  return kind == LIMBS     ? (tally){a.low + b.low, a.high + b.high}
         : kind == ANCHORS ? (tally){PRIM_GREATER((uint32_t)a.low, (uint32_t)b.low), 0}
                           : (tally){join_words(args->job.op, a.low, b.low), 0};
}

/* Two neighbouring lanes add a slot's two limbs at once, which memory counts as one access. */
PRIM_INLINE void hand_in_limbs(uint64_t *tallies, size_t width, entry own) {
  bool is_odd = prim_lane() % 2;
  uint32_t others_bin = prim_shuffle_word_across(own.bin, 1);
  uint64_t others_limb = is_odd ? own.total.low : own.total.high;
  prim_shuffle(&others_limb, sizeof others_limb, PRIM_FROM_ACROSS, 1);
  uint32_t even_bin = is_odd ? others_bin : own.bin, odd_bin = is_odd ? own.bin : others_bin;
  if (even_bin != NO_BIN)
    prim_post_add_64(tallies + is_odd + 2 * width * even_bin, is_odd ? others_limb : own.total.low);
  if (odd_bin != NO_BIN)
    prim_post_add_64(tallies + is_odd + 2 * width * odd_bin, is_odd ? own.total.high : others_limb);
}

PRIM_INLINE void hand_in_word(prim_op op, uint64_t *at, uint64_t word) {
  if (op == PRIM_SUM)
    prim_post_add_64(at, word);
  else if (op == PRIM_XOR)
    __atomic_fetch_xor(at, word, __ATOMIC_RELAXED);
  else if (op >= PRIM_AND)
    __atomic_fetch_or(at, word, __ATOMIC_RELAXED);
  else
    prim_post_max_64(at, word);
}

/* Every lane calls. */
PRIM_INLINE void hand_in(const tallying *args, sweep_kind kind, tally_table table, entry own) {
  size_t width = args->job.width;
  if (kind == LIMBS)
    hand_in_limbs(table.tallies, width, own);
  else if (own.bin != NO_BIN && kind == ANCHORS)
    prim_post_max_32(table.anchors + own.bin * width, (uint32_t)own.total.low);
  else if (own.bin != NO_BIN)
    hand_in_word(args->job.op, table.tallies + own.bin * width, own.total.low);
}

#endif
