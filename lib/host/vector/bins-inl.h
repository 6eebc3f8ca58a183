/* The even bins of samples, where arithmetic alone decides them. */

/* The compiler vectorises this. */
static void bin_by_ratio(const prim_bins *given, const word *restrict words, size_t n,
                         uint32_t *restrict found) {
  prim_bins bins = *given;
  for (size_t i = 0; i < n; i++) {
    uint32_t bin = (uint32_t)prim_bin_by_ratio(&bins, bins.sample_size, (unsigned_word)words[i]);
    found[i] = PRIM_LESSER(bin, (uint32_t)bins.n);
  }
}

#if WORD_BITS == 64
typedef int32_t bin_vector __attribute__((vector_size(VECTOR_BYTES / 2)));

/* Samples that are outside get the estimate that makes their bin n. Where the slack spans an edge,
 * the comparison's ones make PRIM_UNSURE_BIN. */
INLINE bin_vector bins_around(const prim_bins *bins, vector is_inside, real_vector estimate) {
  vector outside = ~is_inside & (vector)((real_vector){0} + (real)bins->n);
  vector least = ((vector)(estimate - bins->slack) & is_inside) | outside;
  vector most = ((vector)(estimate + bins->slack) & is_inside) | outside;
  bin_vector low = __builtin_convertvector((real_vector)least, bin_vector);
  return low | (low != __builtin_convertvector((real_vector)most, bin_vector));
}

INLINE bin_vector estimate_bins(const prim_bins *bins, vector samples) {
  if (bins->rule == PRIM_BY_REAL) {
    real_vector x = (real_vector)samples;
    return bins_around(bins, (x >= bins->reals.least) & (x < bins->reals.beyond),
                       (x - bins->reals.lo) * bins->scale);
  }
  unsigned_vector above = ((unsigned_vector)samples - bins->integers.first) &
                          UINT64_MAX >> (64 - 8 * bins->sample_size);
  return bins_around(bins, above <= bins->integers.span,
                     bins->integers.exact.start +
                         __builtin_convertvector(above, real_vector) * bins->scale);
}

static void bin_by_estimate(const prim_bins *given, const word *words, size_t n, uint32_t *found) {
  prim_bins bins = *given;
  for (size_t i = 0; i < n; i += LANES) {
    bin_vector estimated = estimate_bins(&bins, load_part(words, i, n, broadcast(0)));
    memcpy(found + i, &estimated, sizeof estimated);
  }
}
#endif

static void find_bins(const prim_bins *bins, const void *words, size_t n, uint32_t *found) {
#if WORD_BITS == 64
  if (bins->rule != PRIM_BY_RATIO) {
    bin_by_estimate(bins, words, n, found);
    return;
  }
#endif
  bin_by_ratio(bins, words, n, found);
}
