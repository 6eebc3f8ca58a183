/* Marking words, a bit each, and keeping the marked ones. */

INLINE uint64_t mark_some(const word *words, size_t n, bool follows, vector *other) {
  uint64_t marks = 0;
  for (size_t i = 0; i < n; i += LANES) {
    vector v = load_first(words + i, words_at(i, n), *other), unlike = *other;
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

INLINE word *keep_some(const word *words, size_t n, uint64_t marks, word *out) {
  for (size_t i = 0; i < n; i += LANES) {
    unsigned kept = (unsigned)(marks >> i) & first_lanes(LANES);
    vector v = load_first(words + i, words_at(i, n), broadcast(0));
    if (i * sizeof(word) % PRIM_CACHE_LINE == 0)
      prefetch_next_chunk(words + i, sizeof(word));
    store_first(out, count_lanes(kept), move_last(v, kept ^ first_lanes(LANES)));
    out += count_lanes(kept);
  }
  return out;
}

static size_t keep_marked(const void *memory, size_t n, const uint64_t *marks, void *out) {
  const word *words = memory;
  word *end = out;
  for (; n >= MARKS_A_WORD; n -= MARKS_A_WORD, words += MARKS_A_WORD)
    end = keep_some(words, MARKS_A_WORD, *marks++, end);
  if (n)
    end = keep_some(words, n, *marks, end);
  return (size_t)(end - (word *)out);
}
