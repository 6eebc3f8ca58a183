#ifndef PRIM_BACKEND_SCATTER_REDUCE_H
#define PRIM_BACKEND_SCATTER_REDUCE_H

#include "binning.h"
#include "bins.h"
#include "rounding.h"
#include "validate.h"

/* Number c of item i joins slot `bin * width + c` of the output. Complex numbers count as two. */
typedef struct {
  prim_binning binning;
  size_t width;
  prim_column values, out;
  prim_op op;
  prim_kind kind;
  bool starts_from_zero; /* and not from what the output holds */
  bool skips_strays;     /* a key that names no bin is no error, as in a weighted histogram */
} prim_scattering;

/* The host's indices have been checked, and a GPU checks them as validate.h says. A job that skips
 * strays has no keys: the bins of its samples are those, and there may be no items. */
typedef struct {
  prim_scattering scattering;
  const void *samples;
  prim_bins bins;
  prim_type edge_type; /* as in a histogram's job */
} prim_scatter_reduce_job;
extern const prim_back_end prim_host_scatter_reduce, prim_gpu_scatter_reduce;

PRIM_INLINE size_t prim_slots_of(const prim_scattering *s) { return s->binning.n_bins * s->width; }

static inline bool prim_is_fixed_point_sum(const prim_scattering *s) {
  return s->op == PRIM_SUM && s->kind >= PRIM_SINGLES;
}

/* Then it pays to visit only the slots that items name, and the others need not be written. */
static inline bool prim_has_few_items(const prim_scattering *s) {
  return !s->starts_from_zero && s->binning.n > 0 && s->binning.n < s->binning.n_bins / 8;
}

PRIM_INLINE uint64_t prim_old_word(const prim_scattering *s, size_t slot) {
  return s->starts_from_zero ? 0 : prim_read_word(s->out, slot);
}

PRIM_INLINE prim_validate_job prim_check_of_binning(const prim_binning *binning) {
  prim_column keys = binning->keys;
  return prim_check_of_indices((prim_indices){keys.data, keys.size, binning->base, keys.is_signed},
                               binning->n, binning->n_bins);
}

/* Makes `keys` the binning's, for the bins of a job's samples. */
static inline void prim_bin_by(prim_indices keys, prim_scattering *s) {
  s->binning.keys = (prim_column){keys.data, keys.size, keys.size, false, false};
}

PRIM_INLINE uint64_t prim_key_of_sample(const prim_bins *bins, const void *samples, size_t i) {
  size_t size = bins->sample_size;
  return PRIM_LESSER(prim_bin_of(bins, bins->rule, size, prim_bits_at(samples, size, i)), bins->n);
}

/* It leaves carries to do, for which there is room for 2^31 terms. */
PRIM_INLINE void prim_add_exact_term(uint64_t bits, size_t size, prim_accumulator *sum) {
  prim_term term = prim_term_of(bits, size);
  sum->seen |= prim_seen_in(bits, size);
  prim_deposit(term.significand, prim_least_position(size) + term.shift, sum);
}

#endif
