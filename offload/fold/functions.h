/* What the engines do to their items. */
#ifndef PRIM_OFFLOAD_FOLD_FUNCTIONS_H
#define PRIM_OFFLOAD_FOLD_FUNCTIONS_H

#include "operators.h"

typedef uint8_t fold_word_8;
typedef uint16_t fold_word_16;
typedef uint32_t fold_word_32;
typedef uint64_t fold_word_64;

#define FOLD_BITS 8
#include "integer_functions-inl.h"
#define FOLD_BITS 16
#include "integer_functions-inl.h"
#define FOLD_BITS 32
#include "integer_functions-inl.h"
#define FOLD_BITS 64
#include "integer_functions-inl.h"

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

#define AS_IT_IS(item, masks) (item)

#endif
