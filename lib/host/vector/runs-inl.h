/* A scan that starts afresh at each head. Heads only decide which lanes take part in the steps of
 * the plain scan, so there is no branch to mispredict, and all sets round alike. */

enum { MOST_LINE_STEPS = 4 };

/* For a word of marks: who takes in an earlier item at each step, and who is in the run that began
 * before their line. */
typedef struct {
  uint64_t at_step[MOST_LINE_STEPS], before_any_head;
} takers;

INLINE takers find_takers(prim_word_op op, size_t line_words, uint64_t heads) {
  takers found = {{0}, 0};
  UNROLL
  for (size_t step = log_of(words_an_item(op)); step < log_of(line_words); step++) {
    size_t half = (size_t)1 << step;
    uint64_t a_half = ((uint64_t)1 << half) - 1, upper = UINT64_MAX / (a_half + 2) << half;
    found.at_step[step] = upper & ~heads;
    heads |= (heads << 1 & upper & ~(upper << 1)) * a_half;
  }
  found.before_any_head = ~heads;
  return found;
}

/* The carry joins each result last, so that a large one does not swallow small items. */
INLINE void scan_runs_by(prim_word_op op, const word *words, size_t n, const uint64_t *heads,
                         const word *carry_word, const word *opening_word, word *out) {
  size_t vectors = vectors_a_line(op);
  vector sum = identity(op), line[LINE_VECTORS];
  vector carry = in_every_item(op, carry_word), opening = in_every_item(op, opening_word);
  uint64_t first_run = UINT64_MAX;
  for (size_t i = 0; i < n; heads++) {
    takers taking = find_takers(op, vectors * LANES, *heads);
    first_run &= ~*heads & (*heads - 1);
    for (size_t bit = 0; bit < MARKS_A_WORD && i < n; bit += vectors * LANES) {
      prefetch(words + i, PREFETCH_BYTES);
      load_line(op, words + i, n - i, line);
      scan_line(op, taking.at_step, bit, line);
      UNROLL
      for (size_t k = 0; k < vectors; k++, i += LANES) {
        size_t lane = bit + k * LANES;
        line[k] = take_in(op, (unsigned)(taking.before_any_head >> lane), sum, line[k]);
        store(out + i, apply(op, blend((unsigned)(first_run >> lane), opening, carry), line[k]));
      }
      sum = last_item(op, line[vectors - 1]);
    }
    first_run = *heads ? 0 : first_run;
  }
}

// clang-format off
#define RUNS_CASE(op) case op: scan_runs_by(op, words, n, heads, carry, opening, out); break;
// clang-format on

static void scan_runs(prim_word_op op, const void *words, size_t n, const uint64_t *heads,
                      const void *carry, const void *opening, void *out) {
  switch (op) { EACH_OP(RUNS_CASE) }
}
