/* Includes the header that FOLD_TEMPLATE names once for each engine, as engine-inl.h describes. */
#include "functions.h"

#define FOLD_PICK_NAME(name, in, value, op, load, store) name
#define FOLD_PICK_IN(name, in, value, op, load, store) in
#define FOLD_PICK_VALUE(name, in, value, op, load, store) value
#define FOLD_PICK_OP(name, in, value, op, load, store) op
#define FOLD_PICK_LOAD(name, in, value, op, load, store) load
#define FOLD_PICK_STORE(name, in, value, op, load, store) store

#define FOLD_BITS 8
#include "integer_engines-inl.h"
#define FOLD_BITS 16
#include "integer_engines-inl.h"
#define FOLD_BITS 32
#include "integer_engines-inl.h"
#define FOLD_BITS 64
#include "integer_engines-inl.h"

// clang-format off
#define FOLD_ENGINE(X) X(sum_float, float, float, add_float, AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(prod_float, float, float, multiply_float, AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(sum_double, double, double, add_double, AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(prod_double, double, double, multiply_double, AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(wide_sum_float, float, double, add_double, widen_float, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(sum_complex_float, complex_float, complex_float, add_complex_float, AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(sum_complex_double, complex_double, complex_double, add_complex_double, AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(wide_sum_complex_float, complex_float, complex_double, add_complex_double, widen_complex_float, AS_IT_IS)
#include "engine-inl.h"
// clang-format on

#undef FOLD_TEMPLATE
