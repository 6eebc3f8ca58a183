/* A built-in fold whose operator and types are data, for the keyed and segmented calls.
 *
 * A number travels in a word: an integer extended by its sign, a float or double as its bits. A
 * complex sum is two real ones, each over every other number. */
#ifndef PRIM_BACKEND_FOLDING_H
#define PRIM_BACKEND_FOLDING_H

#include "indices.h"

typedef enum { PRIM_SIGNED, PRIM_UNSIGNED, PRIM_SINGLES, PRIM_DOUBLES } prim_kind;
#define PRIM_KINDS 4u

/* An operation is `op * PRIM_KINDS + kind`. */
enum {
  PRIM_ADD_INTEGERS = PRIM_SUM * PRIM_KINDS + PRIM_SIGNED,
  PRIM_ADD_SINGLES = PRIM_SUM * PRIM_KINDS + PRIM_SINGLES,
  PRIM_ADD_DOUBLES = PRIM_SUM * PRIM_KINDS + PRIM_DOUBLES,
  PRIM_OPERATIONS = (PRIM_XOR + 1) * PRIM_KINDS
};

/* Numbers `stride` bytes apart. A column of size 0 has no memory, and holds ones. */
typedef struct {
  char *data;
  uint8_t size, stride;
  bool is_signed, widens_to_double;
} prim_column;

typedef struct {
  prim_column in, out;
  uint64_t identity;
  uint64_t neutral; /* changes no operand: the identity, but -0.0 in a floating sum */
  unsigned operation;
} prim_folding;

PRIM_INLINE float prim_float_in(uint64_t word) {
  float number;
  __builtin_memcpy(&number, &word, sizeof number);
  return number;
}
PRIM_INLINE double prim_double_in(uint64_t word) {
  double number;
  __builtin_memcpy(&number, &word, sizeof number);
  return number;
}
PRIM_INLINE uint64_t prim_word_of_float(float number) {
  uint32_t word;
  __builtin_memcpy(&word, &number, sizeof word);
  return word;
}
PRIM_INLINE uint64_t prim_word_of_double(double number) {
  uint64_t word;
  __builtin_memcpy(&word, &number, sizeof word);
  return word;
}

/* `bits` are zero-extended. */
PRIM_INLINE uint64_t prim_word_of_bits(prim_column column, uint64_t bits) {
  if (column.widens_to_double)
    return prim_word_of_double((double)prim_float_in(bits));
  uint64_t sign = column.is_signed ? (uint64_t)1 << (8 * column.size - 1) : 0;
  return (bits ^ sign) - sign;
}

PRIM_INLINE uint64_t prim_read_word(prim_column column, size_t i) {
  if (column.size == 0)
    return 1;
  return prim_word_of_bits(column, prim_bits_at(column.data + i * column.stride, column.size, 0));
}

PRIM_INLINE void prim_write_word(prim_column column, size_t i, uint64_t word) {
  prim_set_bits(column.data + i * column.stride, column.size, 0, word);
}

/* Whether b replaces a as the least number. A NaN always does, and -0.0 is below +0.0. */
PRIM_INLINE bool prim_is_new_least(double a, double b) {
  return b != b || b < a || (b == a && prim_word_of_double(b) >> 63);
}

/* Floats are combined as doubles, which rounds no differently. */
PRIM_INLINE uint64_t prim_combine_floating(prim_op op, bool is_single, uint64_t a, uint64_t b) {
  double x = is_single ? (double)prim_float_in(a) : prim_double_in(a);
  double y = is_single ? (double)prim_float_in(b) : prim_double_in(b);
  if (op == PRIM_MIN || op == PRIM_MAX)
    return (op == PRIM_MIN ? prim_is_new_least(x, y) : prim_is_new_least(-x, -y)) ? b : a;
  double result = op == PRIM_SUM ? x + y : x * y;
  return is_single ? prim_word_of_float((float)result) : prim_word_of_double(result);
}

PRIM_INLINE uint64_t prim_combine(unsigned operation, uint64_t a, uint64_t b) {
  prim_op op = (prim_op)(operation / PRIM_KINDS);
  prim_kind kind = (prim_kind)(operation % PRIM_KINDS);
  if (operation == PRIM_ADD_SINGLES)
    return prim_word_of_float(prim_float_in(a) + prim_float_in(b));
  if (kind >= PRIM_SINGLES)
    return prim_combine_floating(op, kind == PRIM_SINGLES, a, b);
  bool is_less = kind == PRIM_SIGNED ? (int64_t)a < (int64_t)b : a < b;
  switch (op) {
  case PRIM_SUM: return a + b;
  case PRIM_PROD: return a * b;
  case PRIM_MIN: return is_less ? a : b;
  case PRIM_MAX: return is_less ? b : a;
  case PRIM_AND: return a & b;
  case PRIM_OR: return a | b;
  default: return a ^ b;
  }
}

/* A sum of plain numbers of 4 or 8 bytes gets code in which all this is constant. */
PRIM_INLINE bool prim_is_plain_sum(const prim_folding *folding) {
  return folding->operation / PRIM_KINDS == PRIM_SUM && folding->in.size >= sizeof(float) &&
         folding->in.stride == folding->in.size && folding->out.size == folding->in.size;
}

PRIM_INLINE prim_folding prim_as_plain_sum(prim_folding folding, unsigned operation, uint8_t size) {
  folding.in = (prim_column){folding.in.data, .size = size, .stride = size};
  folding.out = (prim_column){folding.out.data, .size = size, .stride = size};
  folding.operation = operation;
  return folding;
}

static inline size_t prim_parts_of(prim_type type) { return prim_is_complex(type) ? 2 : 1; }

/* `data` may be NULL, for ones. */
static inline prim_column prim_column_of(const void *data, prim_type type, size_t part) {
  if (!data)
    return (prim_column){0};
  size_t size = prim_alignment_of(type);
  return (prim_column){(char *)data + part * size, (uint8_t)size, (uint8_t)prim_size_of(type),
                       prim_is_signed_integer(type), false};
}

static inline prim_kind prim_kind_of(prim_fold fold) {
  if (!prim_is_integer(fold.out_type))
    return prim_alignment_of(fold.out_type) == sizeof(float) ? PRIM_SINGLES : PRIM_DOUBLES;
  return fold.op == PRIM_SUM || prim_is_signed_integer(fold.out_type) ? PRIM_SIGNED : PRIM_UNSIGNED;
}

static inline prim_folding prim_folding_of(prim_fold fold, const void *in, void *out, size_t part) {
  prim_kind kind = prim_kind_of(fold);
  prim_folding folding = {.in = prim_column_of(in, fold.in_type, part),
                          .out = prim_column_of(out, fold.out_type, part),
                          .operation = (unsigned)fold.op * PRIM_KINDS + (unsigned)kind};
  folding.in.widens_to_double = kind == PRIM_DOUBLES && fold.in_type != fold.out_type;
  uint64_t identity[2] = {0, 0};
  prim_write_identity(fold, identity);
  folding.neutral = folding.identity = prim_word_of_bits(folding.out, identity[0]);
  if (fold.op == PRIM_SUM && kind >= PRIM_SINGLES)
    folding.neutral = kind == PRIM_SINGLES ? prim_word_of_float(-0.0f) : prim_word_of_double(-0.0);
  return folding;
}

#endif
