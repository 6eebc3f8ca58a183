/* What the sorts need to know of words, and the words' digits and indices. */

static prim_range find_range(const void *memory, size_t n) {
  const word *words = memory;
  vector least = load_first(words, words_at(0, n), broadcast(words[0])), greatest = least;
  for (size_t i = n % LANES; i < n; i += LANES) {
    vector v = load(words + i);
    prefetch(words + i, PREFETCH_BYTES);
    least = lesser(least, v);
    greatest = ~lesser(~greatest, ~v);
  }
  UNROLL
  for (size_t step = 1; step <= log_of(LANES); step++) {
    least = lesser(least, swap_lanes(least, LANES >> step));
    greatest = ~lesser(~greatest, ~swap_lanes(greatest, LANES >> step));
  }
  return (prim_range){least[0], greatest[0]};
}

/* The lanes whose word is less than the one before it. Lane 0 of `turned` carries a vector's last
 * word to the next, so each item is read and coded once. */
INLINE unsigned lanes_that_fall(vector v, vector *turned) {
  vector earlier = *turned;
  *turned = permute(v, (lane_numbers() - 1) & (word)(LANES - 1));
  return lanes_greater(blend(first_lanes(1), *turned, earlier), v);
}

static bool is_sorted(const prim_coding *given, const void *memory, size_t n) {
  enum { VECTORS_A_STEP = 4, STEP = VECTORS_A_STEP * LANES };
  prim_coding coding = *given;
  const word *items = memory;
  vector turned = broadcast(LEAST_WORD);
  unsigned falls = 0;
  ptrdiff_t lead = streaming_lead();
  for (; n >= STEP && !falls; n -= STEP, items += STEP) {
    UNROLL
    for (size_t k = 0; k < VECTORS_A_STEP; k++) {
      if (k % LINE_VECTORS == 0)
        prefetch(items + k * LANES, lead);
      falls |= lanes_that_fall(recode(&coding, true, load(items + k * LANES)), &turned);
    }
  }
  for (size_t i = 0; i < n && !falls; i += LANES) {
    vector v = recode(&coding, true, load_part(items, i, n, broadcast(0)));
    falls = lanes_that_fall(v, &turned) & first_lanes(words_at(i, n));
  }
  return !falls;
}

INLINE size_t add_lanes(vector v) {
  UNROLL
  for (size_t step = 1; step <= log_of(LANES); step++)
    v += swap_lanes(v, LANES >> step);
  return (size_t)v[0];
}

static void count_equal(const void *memory, size_t n, const void *values, size_t *counts) {
  const word *words = memory, *sought = values;
  vector matches[PRIM_COUNTED_AT_ONCE] = {{0}};
  size_t i = 0;
  for (; i + LANES <= n; i += LANES) {
    prefetch_next_chunk(words + i, sizeof(word));
    UNROLL
    for (size_t k = 0; k < PRIM_COUNTED_AT_ONCE; k++)
      matches[k] -= load(words + i) == sought[k];
  }
  UNROLL
  for (size_t k = 0; k < PRIM_COUNTED_AT_ONCE; k++) {
    vector rest = load_first(words + i, n - i, broadcast(~sought[k]));
    counts[k] += add_lanes(matches[k] - (rest == sought[k]));
  }
}

static void find_digits(const void *restrict memory, size_t n, prim_range range, unsigned shift,
                        uint16_t *restrict digits) {
  const word *words = memory, least = (word)range.least, greatest = (word)range.greatest;
  for (size_t i = 0; i < n; i++) {
    word raised = PRIM_GREATER(words[i], least), clamped = PRIM_LESSER(raised, greatest);
    digits[i] = (uint16_t)(((unsigned_word)clamped - (unsigned_word)least) >> shift);
  }
}

static void append_indices(void *memory, size_t n, int64_t least, unsigned shift,
                           unsigned index_bits) {
  word *words = memory;
  for (unsigned_word i = 0; i < (unsigned_word)n; i++) {
    unsigned_word distance = (unsigned_word)words[i] - (unsigned_word)least;
    words[i] = (word)(distance >> shift << index_bits | i) ^ LEAST_WORD;
  }
}

static void read_indices(const void *restrict memory, size_t n, unsigned index_bits,
                         uint16_t *restrict indices) {
  const word *words = memory;
  for (size_t i = 0; i < n; i++)
    indices[i] = (uint16_t)(words[i] & (((word)1 << index_bits) - 1));
}
