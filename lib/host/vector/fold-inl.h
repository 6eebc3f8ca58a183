/* Reduce and scan. Floating operands meet in an order that is fixed by their places in lines of 64
 * bytes, however many vectors a line takes. */

enum { ACCUMULATORS = 2 * LINE_VECTORS };

INLINE size_t words_an_item(prim_word_op op) { return op == PRIM_COMPLEX_SUM ? 2 : 1; }

INLINE vector apply(prim_word_op op, vector a, vector b) {
  switch (op) {
  case PRIM_WORD_SUM: return (vector)((unsigned_vector)a + (unsigned_vector)b);
  case PRIM_WORD_PRODUCT: return (vector)((unsigned_vector)a * (unsigned_vector)b);
  case PRIM_WORD_MIN: return lesser(a, b);
  case PRIM_WORD_AND: return a & b;
  case PRIM_WORD_XOR: return a ^ b;
  case PRIM_REAL_PRODUCT: return (vector)((real_vector)a * (real_vector)b);
  default: return (vector)((real_vector)a + (real_vector)b);
  }
}

INLINE vector identity(prim_word_op op) {
  switch (op) {
  case PRIM_WORD_SUM:
  case PRIM_WORD_XOR: return broadcast(0);
  case PRIM_WORD_PRODUCT: return broadcast(1);
  case PRIM_WORD_MIN: return broadcast(GREATEST_WORD);
  case PRIM_WORD_AND: return broadcast(-1);
  case PRIM_REAL_PRODUCT: return (vector)((real_vector){0} + 1);
  default: return broadcast(LEAST_WORD); /* -0.0, since +0.0 would change -0.0 */
  }
}

INLINE void reduce_by(prim_word_op op, const word *words, size_t n, word *total) {
  ptrdiff_t lead = streaming_lead();
  vector sums[ACCUMULATORS];
  UNROLL
  for (size_t k = 0; k < ACCUMULATORS; k++)
    sums[k] = identity(op);
  for (; n >= ACCUMULATORS * LANES; n -= ACCUMULATORS * LANES, words += ACCUMULATORS * LANES) {
    UNROLL
    for (size_t k = 0; k < ACCUMULATORS; k++) {
      if (k % LINE_VECTORS == 0)
        prefetch(words + k * LANES, lead);
      sums[k] = apply(op, sums[k], load(words + k * LANES));
    }
  }
  UNROLL
  for (size_t k = 0; k < ACCUMULATORS; k++)
    if (k * LANES < n)
      sums[k] =
          apply(op, sums[k], load_first(words + k * LANES, words_at(k * LANES, n), identity(op)));

  UNROLL
  for (size_t step = 1; step <= log_of(ACCUMULATORS); step++) {
    UNROLL
    for (size_t k = 0; k < (size_t)ACCUMULATORS >> step; k++)
      sums[k] = apply(op, sums[k], sums[k + (ACCUMULATORS >> step)]);
  }
  UNROLL
  for (size_t step = 1; step <= log_of(LANES / words_an_item(op)); step++)
    sums[0] = apply(op, sums[0], permute(sums[0], lane_numbers() ^ (word)(LANES >> step)));
  store_first(total, words_an_item(op), sums[0]);
}

/* In each lane, the item that ends just before lane `ends`. */
INLINE vector item_before(prim_word_op op, vector v, vector ends) {
  word width = (word)words_an_item(op);
  return permute(v, ends - width + (lane_numbers() & (width - 1)));
}

INLINE vector last_item(prim_word_op op, vector v) {
  return item_before(op, v, broadcast((word)LANES));
}

INLINE vector in_every_item(prim_word_op op, const word *item) {
  vector first = load_first(item, words_an_item(op), broadcast(0));
  return item_before(op, first, broadcast((word)words_an_item(op)));
}

/* Integers need no fixed order, so for them a line is one vector. */
INLINE size_t vectors_a_line(prim_word_op op) { return op >= PRIM_REAL_SUM ? LINE_VECTORS : 1; }

INLINE void load_line(prim_word_op op, const word *words, size_t n, vector line[]) {
  UNROLL
  for (size_t k = 0; k < vectors_a_line(op); k++)
    line[k] = load_part(words, k * LANES, n, identity(op));
}

INLINE vector take_in(prim_word_op op, unsigned lanes, vector earlier, vector v) {
  return blend(lanes, v, apply(op, earlier, v));
}

/* Sklansky's scan: in ever larger groups, the upper half takes in the last item of the lower. Given
 * `takers`, only the words do so whose bit, counted from `bit`, is set for that step. */
INLINE void scan_line(prim_word_op op, const uint64_t *takers, size_t bit, vector line[]) {
  size_t vectors = vectors_a_line(op);
  UNROLL
  for (size_t step = log_of(words_an_item(op)); step < log_of(LANES); step++) {
    size_t half = (size_t)1 << step;
    vector middles = (lane_numbers() & -(word)half) | (word)half;
    UNROLL
    for (size_t k = 0; k < vectors; k++) {
      unsigned lanes = takers ? (unsigned)(takers[step] >> (bit + k * LANES)) : lanes_with(half);
      line[k] = take_in(op, lanes, item_before(op, line[k], middles), line[k]);
    }
  }
  UNROLL
  for (size_t step = 0; step < log_of(vectors); step++) {
    UNROLL
    for (size_t k = 0; k < vectors; k++) {
      vector earlier = last_item(op, line[k >> step & 1 ? (k >> step << step) - 1 : k]);
      if (k >> step & 1 && takers)
        line[k] = take_in(op, (unsigned)(takers[log_of(LANES) + step] >> (bit + k * LANES)),
                          earlier, line[k]);
      else if (k >> step & 1)
        line[k] = apply(op, earlier, line[k]);
    }
  }
}

/* What comes before a line: the chunk's earlier lines, the carry, and perhaps an outer carry. */
typedef struct {
  vector lines, carry, outer;
  bool has_outer;
} line_prefix;

/* Floating results take in each of these by itself, for the reason in warp/monotone.h. */
INLINE vector after_prefix(prim_word_op op, const line_prefix *before, vector v) {
  if (op < PRIM_REAL_SUM)
    return apply(op, apply(op, before->carry, before->lines), v);
  v = apply(op, before->carry, apply(op, before->lines, v));
  return before->has_outer ? apply(op, before->outer, v) : v;
}

/* Scans the first n words of a line, and adds their total to the prefix. */
INLINE void scan_step(prim_word_op op, const word *words, size_t n, line_prefix *before,
                      bool is_exclusive, word *out) {
  vector line[LINE_VECTORS], last = identity(op);
  load_line(op, words, n, line);
  scan_line(op, NULL, 0, line);
  UNROLL
  for (size_t k = 0; k < vectors_a_line(op); k++) {
    vector result = line[k],
           sources = (lane_numbers() - (word)words_an_item(op)) & (word)(LANES - 1);
    if (is_exclusive)
      result = blend(first_lanes(words_an_item(op)), permute(result, sources), last);
    last = last_item(op, line[k]);
    store_part(out, k * LANES, n, after_prefix(op, before, result));
  }
  before->lines = apply(op, before->lines, last);
}

INLINE void scan_by(prim_word_op op, const word *words, size_t n, const word *carry,
                    const word *outer, bool is_exclusive, word *out, word *total) {
  size_t step = vectors_a_line(op) * LANES;
  ptrdiff_t lead = streaming_lead();
  line_prefix before = {identity(op), in_every_item(op, carry),
                        in_every_item(op, outer ? outer : carry), outer != NULL};
  for (; n >= step; n -= step, words += step, out += step) {
    prefetch(words, lead);
    prefetch(out, lead);
    scan_step(op, words, step, &before, is_exclusive, out);
  }
  if (n)
    scan_step(op, words, n, &before, is_exclusive, out);
  store_first(total, words_an_item(op), before.lines);
}

// clang-format off
#define EACH_OP(X)                                                                                 \
  X(PRIM_WORD_SUM) X(PRIM_WORD_PRODUCT) X(PRIM_WORD_MIN) X(PRIM_WORD_AND) X(PRIM_WORD_XOR)         \
  X(PRIM_REAL_SUM) X(PRIM_REAL_PRODUCT) X(PRIM_COMPLEX_SUM)
#define REDUCE_CASE(op) case op: reduce_by(op, words, n, total); break;
#define SCAN_CASE(op) case op: scan_by(op, words, n, carry, outer, is_exclusive, out, total); break;
// clang-format on

static void reduce(prim_word_op op, const void *words, size_t n, void *total) {
  switch (op) { EACH_OP(REDUCE_CASE) }
}

static void scan(prim_word_op op, const void *words, size_t n, const void *carry, const void *outer,
                 bool is_exclusive, void *out, void *total) {
  switch (op) { EACH_OP(SCAN_CASE) }
}

INLINE void add_carry_by(prim_word_op op, vector carry, const word *words, size_t n, word *out) {
  for (; n >= LANES; n -= LANES, words += LANES, out += LANES)
    store(out, apply(op, carry, load(words)));
  store_first(out, n, apply(op, carry, load_first(words, n, carry)));
}

static void add_carry(prim_word_op op, const void *carry, const void *words, size_t n, void *out) {
  vector earlier = in_every_item(op, carry);
  if (op == PRIM_REAL_PRODUCT)
    add_carry_by(PRIM_REAL_PRODUCT, earlier, words, n, out);
  else
    add_carry_by(PRIM_REAL_SUM, earlier, words, n, out);
}
