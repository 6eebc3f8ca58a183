/* Exact sums in 64-bit lanes. Each lane adds its numbers in fixed point, in a window that ends at
 * its largest one. Two words hold the total: `low` has it modulo 2^64, and `high` has it without
 * each term's lowest WINDOW bits. What `high` lacks is below 2^63, so `low` tells it exactly. */

#include "jobs/exact_sum.h"

enum { WINDOW = 53 };
_Static_assert(PRIM_CHUNK / LANES <= (size_t)1 << (63 - WINDOW), "a lane's total must fit");

typedef uint32_t half_vector __attribute__((vector_size(VECTOR_BYTES / 2)));

INLINE vector load_numbers(const char *numbers, size_t size) {
  if (size == sizeof(word))
    return load((const word *)(const void *)numbers);
  half_vector floats;
  memcpy(&floats, numbers, sizeof floats);
  return __builtin_convertvector(floats, vector);
}

INLINE vector magnitudes_of(vector bits, size_t size) {
  return bits & (word)(prim_sign_bit(size) - 1);
}

INLINE vector exponents_of(vector magnitudes, size_t size) {
  return (vector)((unsigned_vector)magnitudes >> prim_fraction_bits(size));
}

/* As in prim_term_of. */
INLINE vector shifts_of(vector magnitudes, size_t size) {
  vector exponents = exponents_of(magnitudes, size);
  return exponents + (exponents > 0);
}

typedef struct {
  vector bottom; /* the shift at which the window starts */
  vector signs;  /* the AND of the numbers */
  bool holds_all;
} window;

INLINE window find_window(const char *numbers, size_t size, size_t n) {
  vector least = broadcast(GREATEST_WORD), minus_greatest = {0}, signs = broadcast(-1);
  for (size_t i = 0; i < n; i += LANES) {
    vector bits = load_numbers(numbers + i * size, size), magnitudes = magnitudes_of(bits, size);
    least = lesser(least, (magnitudes - 1) & GREATEST_WORD); /* a zero fits any window */
    minus_greatest = lesser(minus_greatest, -magnitudes);
    signs &= bits;
  }
  vector top = shifts_of(-minus_greatest, size), bottom = top - lesser(top, broadcast(WINDOW));
  unsigned misfits = lanes_greater(bottom, shifts_of(least, size)) |
                     lanes_greater(top, broadcast(prim_top_exponent(size) - 2));
  return (window){bottom, signs, !misfits};
}

typedef struct {
  unsigned_vector low;
  vector high;
} window_total;

INLINE window_total add_in_window(const char *numbers, size_t size, size_t n, vector bottom) {
  window_total total = {{0}, {0}};
  for (size_t i = 0; i < n; i += LANES) {
    prefetch_next_chunk(numbers + i * size, size);
    vector bits = load_numbers(numbers + i * size, size), magnitudes = magnitudes_of(bits, size);
    vector shifts = shifts_of(magnitudes, size), is_minus = bits != magnitudes;
    vector significands = magnitudes - (shifts << prim_fraction_bits(size));
    significands = (significands ^ is_minus) - is_minus;
    shifts -= bottom; /* out of range only for zeros */
    total.low += (unsigned_vector)significands << (unsigned_vector)(shifts & 63);
    total.high += significands >> ((WINDOW - shifts) & 63);
  }
  return total;
}

INLINE bool add_if_close(const char *numbers, size_t size, size_t n, unsigned parts,
                         prim_accumulator *sums) {
  window found = find_window(numbers, size, n);
  if (!found.holds_all)
    return false;
  window_total total = add_in_window(numbers, size, n, found.bottom);
  unsigned_vector rest = total.low - ((unsigned_vector)total.high << WINDOW);
  for (size_t lane = 0; lane < LANES; lane++) {
    prim_accumulator *sum = &sums[lane & (parts - 1)];
    unsigned position = (unsigned)found.bottom[lane] + prim_least_position(size);
    prim_deposit((int64_t)rest[lane], position, sum);
    prim_deposit(total.high[lane], position + WINDOW, sum);
    sum->seen |= prim_seen_in((uint64_t)found.signs[lane] & prim_sign_bit(size), size);
  }
  return true;
}

static size_t add_exactly(const void *numbers, size_t size, size_t n, unsigned parts,
                          prim_accumulator *sums) {
  n -= n % LANES;
  bool is_added =
      n > 0 && (size == sizeof(float) ? add_if_close(numbers, sizeof(float), n, parts, sums)
                                      : add_if_close(numbers, sizeof(double), n, parts, sums));
  return is_added ? n : 0;
}
