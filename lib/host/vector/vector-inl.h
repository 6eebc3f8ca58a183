/* A vector of words, given VECTOR_BYTES and WORD_BITS. C's operators work on it lane by lane. For
 * the rest, each instruction set defines these, where `lanes` has a bit for each lane:
 *
 *   load_first(words, n, fill)     the first n lanes from memory, and the rest from `fill`
 *   load_at(words, indices)        lane i gets words[indices[i]]
 *   store_first(words, n, v)
 *   lesser(a, b)                   in each lane
 *   greater(a, b, least)           given the lesser
 *   lanes_greater(a, b)
 *   blend(lanes, a, b)             b in these lanes, and a in the others
 *   permute(v, sources)            lane i gets lane sources[i]
 *   interleave(a, b, half)         a[0], b[0], a[1], b[1] and so on: the first half or the second
 *   move_last(v, lanes)            the other lanes first and in order, then these in any order
 *
 * And for words of 64 bits:
 *
 *   load_narrow(items, size)       a lane for each item of 1 or 4 bytes, zero-extended
 *   least_reals(a, b)              in each lane, b if it is less, and otherwise a */

#include "lib/host/loops.h"
#include "sets.h"

#if WORD_BITS == 32
typedef int32_t __attribute__((may_alias)) word;
typedef uint32_t unsigned_word;
typedef float real;
#define GREATEST_WORD INT32_MAX
#define BY_WIDTH(narrow, wide) narrow
#else
typedef int64_t __attribute__((may_alias)) word;
typedef uint64_t unsigned_word;
typedef double real;
#define GREATEST_WORD INT64_MAX
#define BY_WIDTH(narrow, wide) wide
#endif
#define LEAST_WORD (-GREATEST_WORD - 1)

typedef BY_WIDTH(int32_t, int64_t) vector __attribute__((vector_size(VECTOR_BYTES)));
typedef unsigned_word unsigned_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef real real_vector __attribute__((vector_size(VECTOR_BYTES)));

#define LANES (VECTOR_BYTES / sizeof(word))
enum { LINE_VECTORS = PRIM_CACHE_LINE / VECTOR_BYTES };

INLINE vector load(const word *words) {
  vector v;
  memcpy(&v, words, sizeof v);
  return v;
}

INLINE void store(word *words, vector v) { memcpy(words, &v, sizeof v); }
INLINE vector broadcast(word w) { return (vector){0} + w; }

INLINE vector lane_numbers(void) {
  static const word numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return load(numbers);
}

INLINE size_t log_of(size_t power_of_two) { return (size_t)__builtin_ctzll(power_of_two); }
INLINE unsigned first_lanes(size_t n) { return (1u << n) - 1; }
INLINE size_t count_lanes(unsigned lanes) { return (size_t)__builtin_popcount(lanes); }

/* All ones in these lanes. */
INLINE vector mask_of(unsigned lanes) {
  vector bits = broadcast(1) << lane_numbers();
  return (broadcast((word)lanes) & bits) == bits;
}

/* The lanes whose number has this bit, given as a power of two. */
INLINE unsigned lanes_with(size_t bit) {
  return (bit == 1   ? 0xaaaau
          : bit == 2 ? 0xccccu
          : bit == 4 ? 0xf0f0u
                     : 0xff00u) &
         first_lanes(LANES);
}

/* How many of n words fall to the vector that starts at word `start`. */
INLINE size_t words_at(size_t start, size_t n) {
  return start < n ? PRIM_LESSER(n - start, LANES) : 0;
}
