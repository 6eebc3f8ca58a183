/* What the engines do to their items. */
#ifndef PRIM_OFFLOAD_FOLD_FUNCTIONS_H
#define PRIM_OFFLOAD_FOLD_FUNCTIONS_H

#include "operators.h"

/* Unlike a WORD, these alias nothing else. */
typedef uint8_t fold_word_8;
typedef uint16_t fold_word_16;
typedef uint32_t fold_word_32;
typedef uint64_t fold_word_64;

#define WORD_TEMPLATE "offload/fold/integer_functions-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

typedef struct {
  float real, imaginary;
} complex_float;
typedef struct {
  double real, imaginary;
} complex_double;

PRIM_INLINE float add_float(float a, float b) { return a + b; }
PRIM_INLINE double add_double(double a, double b) { return a + b; }
PRIM_INLINE float multiply_float(float a, float b) { return a * b; }
PRIM_INLINE double multiply_double(double a, double b) { return a * b; }

PRIM_INLINE complex_float add_complex_float(complex_float a, complex_float b) {
  return (complex_float){a.real + b.real, a.imaginary + b.imaginary};
}
PRIM_INLINE complex_double add_complex_double(complex_double a, complex_double b) {
  return (complex_double){a.real + b.real, a.imaginary + b.imaginary};
}

PRIM_INLINE double widen_float(float item, fold_masks masks) { return (double)item; }
PRIM_INLINE complex_double widen_complex_float(complex_float item, fold_masks masks) {
  return (complex_double){(double)item.real, (double)item.imaginary};
}

#define FOLD_TYPE_OF(T)                                                                            \
  _Generic((T *)NULL,                                                                              \
      uint8_t *: PRIM_UINT8,                                                                       \
      uint16_t *: PRIM_UINT16,                                                                     \
      uint32_t *: PRIM_UINT32,                                                                     \
      uint64_t *: PRIM_UINT64,                                                                     \
      float *: PRIM_FLOAT,                                                                         \
      double *: PRIM_DOUBLE,                                                                       \
      complex_float *: PRIM_COMPLEX_FLOAT,                                                         \
      complex_double *: PRIM_COMPLEX_DOUBLE)

#define AS_IT_IS(item, masks) (item)

#endif
