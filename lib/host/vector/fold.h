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
  vector sums[ACCUMULATORS];
  UNROLL
  for (size_t k = 0; k < ACCUMULATORS; k++)
    sums[k] = identity(op);
  for (; n >= ACCUMULATORS * LANES; n -= ACCUMULATORS * LANES, words += ACCUMULATORS * LANES) {
    UNROLL
    for (size_t k = 0; k < ACCUMULATORS; k++) {
      if (k % LINE_VECTORS == 0)
        prefetch(words + k * LANES, PREFETCH_BYTES);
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

/* Sklansky's scan: in ever larger groups, the upper half takes in the last item of the lower. */
INLINE void scan_line(prim_word_op op, size_t vectors, vector line[]) {
  UNROLL
  for (size_t step = log_of(words_an_item(op)); step < log_of(LANES); step++) {
    size_t half = (size_t)1 << step;
    vector middles = (lane_numbers() & -(word)half) | (word)half;
    UNROLL
    for (size_t k = 0; k < vectors; k++)
      line[k] =
          blend(lanes_with(half), line[k], apply(op, item_before(op, line[k], middles), line[k]));
  }
  UNROLL
  for (size_t step = 0; step < log_of(vectors); step++) {
    UNROLL
    for (size_t k = 0; k < vectors; k++)
      if (k >> step & 1)
        line[k] = apply(op, last_item(op, line[(k >> step << step) - 1]), line[k]);
  }
}

/* Scans the first n words of a line, and returns their total in every lane. */
INLINE vector scan_step(prim_word_op op, size_t vectors, const word *words, size_t n, vector before,
                        bool is_exclusive, word *out) {
  bool is_full = n == vectors * LANES;
  vector line[LINE_VECTORS], last = identity(op);
  UNROLL
  for (size_t k = 0; k < vectors; k++)
    line[k] = is_full ? load(words + k * LANES)
                      : load_first(words + PRIM_LESSER(k * LANES, n), words_at(k * LANES, n), last);
  scan_line(op, vectors, line);
  UNROLL
  for (size_t k = 0; k < vectors; k++) {
    vector result = line[k],
           sources = (lane_numbers() - (word)words_an_item(op)) & (word)(LANES - 1);
    if (is_exclusive)
      result = blend(first_lanes(words_an_item(op)), permute(result, sources), last);
    last = last_item(op, line[k]);
    if (is_full)
      store(out + k * LANES, apply(op, before, result));
    else
      store_first(out + PRIM_LESSER(k * LANES, n), words_at(k * LANES, n),
                  apply(op, before, result));
  }
  return last;
}

INLINE void scan_by(prim_word_op op, const word *words, size_t n, const word *carry,
                    bool is_exclusive, word *out, word *total) {
  size_t vectors = op >= PRIM_REAL_SUM ? LINE_VECTORS : 1, step = vectors * LANES;
  vector sum = identity(op), start = load_first(carry, words_an_item(op), sum);
  start = item_before(op, start, broadcast((word)words_an_item(op)));
  for (; n >= step; n -= step, words += step, out += step) {
    prefetch(words, PREFETCH_BYTES);
    prefetch(out, PREFETCH_BYTES);
    sum = apply(op, sum,
                scan_step(op, vectors, words, step, apply(op, start, sum), is_exclusive, out));
  }
  if (n)
    sum =
        apply(op, sum, scan_step(op, vectors, words, n, apply(op, start, sum), is_exclusive, out));
  store_first(total, words_an_item(op), sum);
}

// clang-format off
#define EACH_OP(X)                                                                                 \
  X(PRIM_WORD_SUM) X(PRIM_WORD_PRODUCT) X(PRIM_WORD_MIN) X(PRIM_WORD_AND) X(PRIM_WORD_XOR)         \
  X(PRIM_REAL_SUM) X(PRIM_REAL_PRODUCT) X(PRIM_COMPLEX_SUM)
#define REDUCE_CASE(op) case op: reduce_by(op, words, n, total); break;
#define SCAN_CASE(op) case op: scan_by(op, words, n, carry, is_exclusive, out, total); break;
// clang-format on

static void reduce(prim_word_op op, const void *words, size_t n, void *total) {
  switch (op) { EACH_OP(REDUCE_CASE) }
}

static void scan(prim_word_op op, const void *words, size_t n, const void *carry, bool is_exclusive,
                 void *out, void *total) {
  switch (op) { EACH_OP(SCAN_CASE) }
}
