/* Between memory and vectors, and between items and words. */
#include "lib/backend/indices.h"

/* The vector that starts at word `start` of n, or as much of it as there is. */
INLINE vector load_part(const word *words, size_t start, size_t n, vector fill) {
  if (__builtin_expect(start + LANES <= n, 1))
    return load(words + start);
  return load_first(words + PRIM_LESSER(start, n), words_at(start, n), fill);
}

INLINE void store_part(word *words, size_t start, size_t n, vector v) {
  if (__builtin_expect(start + LANES <= n, 1))
    store(words + start, v);
  else
    store_first(words + PRIM_LESSER(start, n), words_at(start, n), v);
}

/* Complements the magnitudes of negative floats, and so is its own inverse. */
INLINE unsigned_vector mirror(const prim_coding *coding, unsigned_vector bits) {
  unsigned_word magnitude = coding->kind == PRIM_CODE_FLOAT_BITS ? GREATEST_WORD : 0;
  return bits ^ ((unsigned_vector)((vector)bits >> (WORD_BITS - 1)) & magnitude);
}

INLINE vector recode(const prim_coding *coding, bool is_encoding, vector v) {
  unsigned_word flip = (unsigned_word)coding->flip, offset = (unsigned_word)coding->offset;
  return (vector)(is_encoding ? (mirror(coding, (unsigned_vector)v) ^ flip) + offset
                              : mirror(coding, ((unsigned_vector)v - offset) ^ flip));
}

INLINE void recode_all(prim_coding coding, bool is_encoding, const word *in, size_t n, word *out) {
  for (; n >= LANES; n -= LANES, in += LANES, out += LANES) {
    prefetch(in, PREFETCH_BYTES);
    store(out, recode(&coding, is_encoding, load(in)));
  }
  store_first(out, n, recode(&coding, is_encoding, load_first(in, n, broadcast(0))));
}

/* The compiler vectorises the loops that change width. */
INLINE void encode_ranks(prim_coding coding, size_t size, bool is_floating,
                         const void *restrict items, size_t n, word *restrict words) {
  prim_key_order order = {coding.flip, is_floating};
  for (size_t i = 0; i < n; i++)
    words[i] = (word)(prim_rank(prim_bits_at(items, size, i), size, order) + coding.offset);
}

INLINE void decode_narrow(prim_coding coding, size_t size, const word *restrict words, size_t n,
                          void *restrict items) {
  for (size_t i = 0; i < n; i++)
    prim_set_bits(items, size, i, ((uint64_t)words[i] - coding.offset) ^ coding.flip);
}

static void widen_floats(const float *restrict items, size_t n, word *restrict words) {
  for (size_t i = 0; i < n; i++) {
    real wide = (real)items[i];
    memcpy(&words[i], &wide, sizeof wide);
  }
}

static void encode(const prim_coding *coding, const void *items, size_t n, void *words) {
  size_t size = coding->item_size;
  if (coding->kind == PRIM_CODE_FLOAT_TO_DOUBLE)
    widen_floats(items, n, words);
  else if (coding->kind == PRIM_CODE_FLOAT_RANK && size == sizeof(word))
    encode_ranks(*coding, sizeof(word), true, items, n, words);
  else if (coding->kind == PRIM_CODE_FLOAT_RANK)
    encode_ranks(*coding, sizeof(float), true, items, n, words);
  else if (size == sizeof(word))
    recode_all(*coding, true, items, n, words);
  else if (size == 1)
    encode_ranks(*coding, 1, false, items, n, words);
  else if (size == 2)
    encode_ranks(*coding, 2, false, items, n, words);
  else
    encode_ranks(*coding, 4, false, items, n, words);
}

/* Only words of 32 bits are ever narrowed. */
static void decode(const prim_coding *coding, const void *words, size_t n, void *items) {
  if (WORD_BITS == 64 || coding->item_size == sizeof(word))
    recode_all(*coding, false, words, n, items);
  else if (coding->item_size == 1)
    decode_narrow(*coding, 1, words, n, items);
  else
    decode_narrow(*coding, 2, words, n, items);
}
