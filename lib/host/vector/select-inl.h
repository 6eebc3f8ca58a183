/* Marking words, a bit each, and keeping the marked ones. */

INLINE uint64_t mark_some(const word *words, size_t n, bool follows, vector *other) {
  uint64_t marks = 0;
  for (size_t i = 0; i < n; i += LANES) {
    vector v = load_part(words, i, n, *other), unlike = *other;
    if (follows) {
      *other = permute(v, (lane_numbers() - 1) & (word)(LANES - 1));
      unlike = blend(1, *other, unlike);
    }
    marks |= (uint64_t)(lanes_greater(v, unlike) | lanes_greater(unlike, v)) << i;
  }
  return n < MARKS_A_WORD ? marks & (((uint64_t)1 << n) - 1) : marks;
}

static void mark_unlike(const void *memory, size_t n, int64_t value, bool follows,
                        uint64_t *marks) {
  const word *words = memory;
  vector other = broadcast((word)value);
  for (; n >= MARKS_A_WORD; n -= MARKS_A_WORD, words += MARKS_A_WORD)
    *marks++ = follows ? mark_some(words, MARKS_A_WORD, true, &other)
                       : mark_some(words, MARKS_A_WORD, false, &other);
  if (n)
    *marks = mark_some(words, n, follows, &other);
}

/* A masked store is slow on AMD's Zen 3, so vectors are stored whole if the caller `has_room`. */
INLINE word *keep_some(const word *words, size_t n, uint64_t marks, bool has_room, word *out) {
  for (size_t i = 0; i < n; i += LANES) {
    unsigned kept = (unsigned)(marks >> i) & first_lanes(LANES);
    vector v = move_last(load_part(words, i, n, broadcast(0)), kept ^ first_lanes(LANES));
    if (i * sizeof(word) % PRIM_CACHE_LINE == 0)
      prefetch_next_chunk(words + i, sizeof(word));
    if (has_room)
      store(out, v);
    else
      store_first(out, count_lanes(kept), v);
    out += count_lanes(kept);
  }
  return out;
}

/* How many words of marks are followed by a vector's worth of marks, whose items will cover what a
 * whole store spills. */
INLINE size_t marks_with_room(const uint64_t *marks, size_t n) {
  size_t n_words = n / MARKS_A_WORD, later = 0;
  while (n_words && later < LANES)
    later += (size_t)__builtin_popcountll(marks[--n_words]);
  return n_words;
}

static size_t keep_marked(const void *memory, size_t n, const uint64_t *marks, void *out) {
  const word *words = memory;
  const uint64_t *cramped = marks + marks_with_room(marks, n);
  word *end = out;
  for (; n >= MARKS_A_WORD; n -= MARKS_A_WORD, words += MARKS_A_WORD, marks++)
    end = marks < cramped ? keep_some(words, MARKS_A_WORD, *marks, true, end)
                          : keep_some(words, MARKS_A_WORD, *marks, false, end);
  if (n)
    end = keep_some(words, n, *marks, false, end);
  return (size_t)(end - (word *)out);
}
