/* The loops over a field's words. As in fold-inl.h, floating operands meet in an order that is
 * fixed by their places in lines of 64 bytes. */

INLINE void join_each_by(prim_word_op op, const word *a, const word *b, size_t n, word *out) {
  for (; n >= LANES; n -= LANES, a += LANES, b += LANES, out += LANES)
    store(out, apply(op, load(a), load(b)));
  if (n)
    store_first(out, n, apply(op, load_first(a, n, identity(op)), load_first(b, n, identity(op))));
}

// clang-format off
#define JOIN_CASE(op) case op: join_each_by(op, a, b, n, out); break;
// clang-format on

static void join_each(prim_word_op op, const void *a, const void *b, size_t n, void *out) {
  switch (op) { EACH_OP(JOIN_CASE) }
}

INLINE void replace_some(const word *words, size_t n, uint64_t marks, vector other, word *out) {
  for (size_t i = 0; i < n; i += LANES, marks >>= LANES)
    store_part(out, i, n, blend((unsigned)marks, other, load_part(words, i, n, other)));
}

static void replace_unmarked(const void *memory, size_t n, const uint64_t *marks, uint64_t other,
                             void *room) {
  const word *words = memory;
  word *out = room;
  for (; n >= MARKS_A_WORD; n -= MARKS_A_WORD, words += MARKS_A_WORD, out += MARKS_A_WORD)
    replace_some(words, MARKS_A_WORD, *marks++, broadcast((word)other), out);
  if (n)
    replace_some(words, n, *marks, broadcast((word)other), out);
}

INLINE uint64_t find_missing(prim_source source, const word *words, size_t n) {
  vector fill = broadcast((word)source.fill), nans = broadcast(source.skips_nans ? -1 : 0);
  uint64_t missing = 0;
  for (size_t i = 0; i < n; i += LANES) {
    vector v = load_part(words, i, n, fill);
    real_vector x = (real_vector)v;
    vector lanes = source.is_floating
                       ? (vector)(x == (real_vector)fill) | (~(vector)(x <= HUGE_VAL) & nans)
                       : (vector)(v == fill);
    missing |= (uint64_t)lanes_greater(broadcast(0), lanes) << i;
  }
  return missing;
}

static void unmark_missing(const prim_source *source, const void *memory, size_t n,
                           uint64_t *marks) {
  const word *words = memory;
  for (; n >= MARKS_A_WORD; n -= MARKS_A_WORD, words += MARKS_A_WORD)
    *marks++ &= ~find_missing(*source, words, MARKS_A_WORD);
  if (n)
    *marks &= ~find_missing(*source, words, n);
}

INLINE real_vector greatest_reals(real_vector a, real_vector b) { return -least_reals(-a, -b); }

enum { LINE_WORDS = LINE_VECTORS * LANES };

INLINE double total_of_line(const real_vector line[LINE_VECTORS]) {
  double total = 0;
  for (size_t i = 0; i < LINE_WORDS; i++)
    total += line[i / LANES][i % LANES];
  return total;
}

INLINE void find_extremes_and_sum(const word *words, size_t n, prim_moments *moments) {
  vector first = broadcast(words[0]);
  real_vector least[LINE_VECTORS], greatest[LINE_VECTORS], sums[LINE_VECTORS] = {{0}};
  for (size_t k = 0; k < LINE_VECTORS; k++)
    least[k] = greatest[k] = (real_vector)first;
  for (size_t i = 0; i < n; i += LINE_WORDS) {
    UNROLL
    for (size_t k = 0; k < LINE_VECTORS; k++) {
      real_vector x = (real_vector)load_part(words, i + k * LANES, n, first);
      least[k] = least_reals(least[k], x);
      greatest[k] = greatest_reals(greatest[k], x);
      sums[k] += (real_vector)load_part(words, i + k * LANES, n, broadcast(0));
    }
  }
  for (size_t i = 0; i < LINE_WORDS; i++) {
    moments->min = PRIM_LESSER(least[i / LANES][i % LANES], moments->min);
    moments->max = PRIM_GREATER(greatest[i / LANES][i % LANES], moments->max);
  }
  moments->sum = total_of_line(sums);
}

static prim_moments find_moments(const void *memory, size_t n) {
  const word *words = memory;
  prim_moments moments = prim_no_moments();
  moments.count = (double)n;
  find_extremes_and_sum(words, n, &moments);
  double mean = moments.sum / moments.count;
  double centre = mean > moments.min ? PRIM_LESSER(mean, moments.max) : moments.min;
  vector centres = broadcast((word)prim_word_of_double(centre));
  real_vector distances[LINE_VECTORS] = {{0}}, squares[LINE_VECTORS] = {{0}};
  for (size_t i = 0; i < n; i += LINE_WORDS) {
    UNROLL
    for (size_t k = 0; k < LINE_VECTORS; k++) {
      real_vector distance = (real_vector)load_part(words, i + k * LANES, n, centres) - centre;
      distances[k] += distance;
      squares[k] += distance * distance;
    }
  }
  prim_set_spread(&moments, centre, total_of_line(distances), total_of_line(squares));
  return moments;
}

/* The leading 26 bits, by Veltkamp's splitting. */
INLINE real_vector upper_half(real_vector x) {
  real_vector scaled = x * (0x1p27 + 1);
  return scaled - (scaled - x);
}

/* All ones where a factor is zero, or far enough from overflow and underflow. */
INLINE vector is_moderate(vector bits) {
  real_vector magnitude = (real_vector)(bits & GREATEST_WORD);
  return (vector)(magnitude < 0x1p480) &
         ((vector)(magnitude > 0x1p-480) | (vector)(magnitude == 0));
}

/* Dekker's product, which needs no fused multiply-add. */
static bool split_products(const void *x, const void *y, size_t n, void *highs, void *lows) {
  vector are_moderate = broadcast(-1);
  for (size_t i = 0; i < n; i += LANES) {
    real_vector a = (real_vector)load_part(x, i, n, broadcast(0));
    real_vector b = (real_vector)load_part(y, i, n, broadcast(0));
    are_moderate &= is_moderate((vector)a) & is_moderate((vector)b);
    real_vector a_high = upper_half(a), a_low = a - a_high;
    real_vector b_high = upper_half(b), b_low = b - b_high, product = a * b;
    real_vector error = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
    store_part(highs, i, n, (vector)product);
    store_part(lows, i, n, (vector)error);
  }
  return lanes_greater(broadcast(0), are_moderate) == first_lanes(LANES);
}
