/* A scatter-reduce by atomics, for the operators whose terms may be joined in any order. Items are
 * added to tallies in scratch, so a bad index is found before anything of the caller's is written.
 *
 * A floating sum takes two sweeps, as fixed_point.h says: one for the anchors, and one for the
 * terms, which are added as two limbs. The other operators take one, as words in which 0 stands for
 * no term. */
#ifndef PRIM_OFFLOAD_PARTICLES_TALLIES_H
#define PRIM_OFFLOAD_PARTICLES_TALLIES_H

#include <prim/arch/arch.h>

#include "lib/backend/fixed_point.h"
#include "lib/backend/scatter_reduce.h"
#include "lib/backend/verdict.h"

typedef enum { ANCHORS, LIMBS, WORDS } sweep_kind;

typedef struct {
  uint64_t low, high; /* only limbs have both */
} tally;

typedef struct {
  prim_scattering job;
  uint32_t *anchors; /* NULL unless it is a floating sum */
  uint64_t *tallies; /* a word or two limbs for each slot, in each copy */
  uint32_t copies;   /* among which the teams are shared out */
  uint32_t teams;
  prim_suspect suspect;
} tallying;

enum { LOW_LIMB_BITS = 32 };

/* Up to this many terms fit in one copy's limbs. */
#define MOST_TERMS_A_COPY ((size_t)1 << 30)

/* `size` is the output's. */
PRIM_INLINE tally limbs_of(uint64_t bits, size_t size, uint32_t anchor) {
  if (!prim_is_finite_anchor(anchor, size))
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

/* In these three, `kind` is a constant. */
PRIM_INLINE tally tally_of(const tallying *args, sweep_kind kind, size_t slot, uint64_t word,
                           size_t size) {
  return kind == LIMBS     ? limbs_of(word, size, args->anchors[slot])
         : kind == ANCHORS ? (tally){prim_anchor_of(word, size), 0}
                           : (tally){encode_word(&args->job, word), 0};
}

PRIM_INLINE tally join_tallies(const tallying *args, sweep_kind kind, tally a, tally b) {
  return kind == LIMBS     ? (tally){a.low + b.low, a.high + b.high}
         : kind == ANCHORS ? (tally){PRIM_GREATER((uint32_t)a.low, (uint32_t)b.low), 0}
                           : (tally){join_words(args->job.op, a.low, b.low), 0};
}

/* `first_slot` is that of the team's copy. */
PRIM_INLINE void hand_in(const tallying *args, sweep_kind kind, size_t first_slot, size_t slot,
                         tally term) {
  if (kind == ANCHORS) {
    prim_device_max_32(args->anchors + slot, (uint32_t)term.low);
    return;
  }
  uint64_t *at = args->tallies + (first_slot + slot) * (kind == LIMBS ? 2 : 1);
  prim_op op = kind == LIMBS ? PRIM_SUM : args->job.op;
  if (op == PRIM_SUM)
    prim_device_add_64(at, term.low);
  else if (op == PRIM_XOR)
    __atomic_fetch_xor(at, term.low, __ATOMIC_RELAXED);
  else if (op >= PRIM_AND)
    __atomic_fetch_or(at, term.low, __ATOMIC_RELAXED);
  else
    prim_device_max_64(at, term.low);
  if (kind == LIMBS)
    prim_device_add_64(at + 1, term.high);
}

#endif
