/* The table of engines. It includes the fragment that FOLD_EACH names once for each row:
 *
 *   name, operator, type read, type combined and written, combine, load, store */
#define WORD_TEMPLATE "offload/fold/integer_table-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

// clang-format off
#define FOLD_ENGINE(X) X(sum_float, PRIM_SUM, float, float, add_float, AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(prod_float, PRIM_PROD, float, float, multiply_float, AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(sum_double, PRIM_SUM, double, double, add_double, AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(prod_double, PRIM_PROD, double, double, multiply_double, AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(wide_sum_float, PRIM_SUM, float, double, add_double, widen_float, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(sum_complex_float, PRIM_SUM, complex_float, complex_float, add_complex_float, AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(sum_complex_double, PRIM_SUM, complex_double, complex_double, add_complex_double, AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(wide_sum_complex_float, PRIM_SUM, complex_float, complex_double, add_complex_double, widen_complex_float, AS_IT_IS)
#include FOLD_EACH
// clang-format on

#undef FOLD_EACH
