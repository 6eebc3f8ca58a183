/* A bitonic sort of up to 16 vectors, in registers. The words count down the vectors first and
 * across the lanes second, so that most comparisons are between whole vectors. */

enum { NETWORK_VECTORS = 16, NETWORK_WORDS = NETWORK_VECTORS * LANES };

INLINE void order(vector *low, vector *high) {
  vector least = lesser(*low, *high);
  *high = greater(*low, *high, least);
  *low = least;
}

INLINE vector swap_lanes(vector v, size_t bits) { return permute(v, lane_numbers() ^ (word)bits); }

/* Orders each vector with the one whose number differs in these bits. */
INLINE void order_vectors(vector v[], size_t vectors, size_t bits) {
  UNROLL
  for (size_t k = 0; k < vectors; k++)
    if (k < (k ^ bits))
      order(&v[k], &v[k ^ bits]);
}

/* Sorts bitonic sequences that each lie in one lane of `length` vectors. */
INLINE void finish_columns(vector v[], size_t vectors, size_t length) {
  UNROLL
  for (size_t step = 1; step <= log_of(NETWORK_VECTORS); step++)
    if (length >> step)
      order_vectors(v, vectors, length >> step);
}

INLINE void order_lanes(vector v[], size_t vectors, size_t bit) {
  UNROLL
  for (size_t k = 0; k < vectors; k++) {
    vector low = v[k], high = swap_lanes(v[k], bit);
    order(&low, &high);
    v[k] = blend(lanes_with(bit), low, high);
  }
}

/* Sorts bitonic sequences that each lie in `length` lanes of one vector. */
INLINE void finish_lanes(vector v[], size_t vectors, size_t length) {
  UNROLL
  for (size_t step = 1; step <= log_of(LANES); step++)
    if (length >> step)
      order_lanes(v, vectors, length >> step);
}

/* Merges sorted sequences of `half` lanes in pairs. */
INLINE void merge_lanes(vector v[], size_t vectors, size_t half) {
  UNROLL
  for (size_t k = 0; k < vectors / 2; k++) {
    vector low = v[k], high = swap_lanes(v[vectors - 1 - k], 2 * half - 1);
    order(&low, &high);
    v[k] = blend(lanes_with(half), low, high);
    v[vectors - 1 - k] = swap_lanes(blend(lanes_with(half), high, low), 2 * half - 1);
  }
  finish_lanes(v, vectors, half);
  finish_columns(v, vectors, vectors);
}

INLINE void transpose(vector v[], size_t vectors) {
  UNROLL
  for (size_t step = 0; step < log_of(vectors); step++) {
    vector mixed[NETWORK_VECTORS];
    UNROLL
    for (size_t k = 0; k < vectors; k++)
      mixed[k] = interleave(v[k / 2], v[(vectors + k) / 2], k % 2);
    UNROLL
    for (size_t k = 0; k < vectors; k++)
      v[k] = mixed[k];
  }
}

/* The first `full` vectors lie wholly within the n words. */
INLINE void sort_vectors(word *words, size_t n, size_t full, size_t vectors) {
  vector v[NETWORK_VECTORS];
  UNROLL
  for (size_t k = 0; k < vectors; k++)
    v[k] = k < full ? load(words + k * LANES)
                    : load_first(words + PRIM_LESSER(k * LANES, n), words_at(k * LANES, n),
                                 broadcast(GREATEST_WORD));
  UNROLL
  for (size_t step = 0; step < log_of(vectors); step++) {
    order_vectors(v, vectors, ((size_t)2 << step) - 1);
    finish_columns(v, vectors, (size_t)1 << step);
  }
  UNROLL
  for (size_t step = 0; step < log_of(LANES); step++)
    merge_lanes(v, vectors, (size_t)1 << step);
  transpose(v, vectors);
  UNROLL
  for (size_t k = 0; k < vectors; k++)
    if (k < full)
      store(words + k * LANES, v[k]);
    else
      store_first(words + PRIM_LESSER(k * LANES, n), words_at(k * LANES, n), v[k]);
}

INLINE void sort_one_vector(word *words, size_t n) {
  vector v = load_first(words, n, broadcast(GREATEST_WORD));
  UNROLL
  for (size_t step = 0; step < log_of(LANES); step++) {
    size_t half = (size_t)1 << step;
    vector high = swap_lanes(v, 2 * half - 1);
    order(&v, &high);
    v = blend(lanes_with(half), v, high);
    finish_lanes(&v, 1, half);
  }
  store_first(words, n, v);
}

static void sort_by_network(word *words, size_t n) {
  if (n > 8 * LANES)
    sort_vectors(words, n, 8, 16);
  else if (n > 4 * LANES)
    sort_vectors(words, n, 4, 8);
  else if (n > LANES)
    sort_vectors(words, n, 1, 4);
  else if (n > 1)
    sort_one_vector(words, n);
}
