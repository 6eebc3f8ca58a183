/* What is left of the built-in operators once their operands are coded as signed words. */
#ifndef PRIM_BACKEND_WORD_OP_H
#define PRIM_BACKEND_WORD_OP_H

#include "types.h"

typedef enum {
  PRIM_WORD_SUM,
  PRIM_WORD_PRODUCT,
  PRIM_WORD_MIN,
  PRIM_WORD_AND,
  PRIM_WORD_XOR,
  PRIM_REAL_SUM,
  PRIM_REAL_PRODUCT,
  PRIM_COMPLEX_SUM /* of pairs of words */
} prim_word_op;

static inline prim_word_op prim_word_op_of(prim_fold fold) {
  static const prim_word_op of_integers[] = {
      [PRIM_SUM] = PRIM_WORD_SUM, [PRIM_PROD] = PRIM_WORD_PRODUCT, [PRIM_MIN] = PRIM_WORD_MIN,
      [PRIM_MAX] = PRIM_WORD_MIN, [PRIM_AND] = PRIM_WORD_AND,      [PRIM_OR] = PRIM_WORD_AND,
      [PRIM_XOR] = PRIM_WORD_XOR};
  if (prim_is_integer(fold.in_type) || fold.op > PRIM_PROD)
    return of_integers[fold.op];
  if (prim_is_complex(fold.in_type))
    return PRIM_COMPLEX_SUM;
  return fold.op == PRIM_SUM ? PRIM_REAL_SUM : PRIM_REAL_PRODUCT;
}

#endif
