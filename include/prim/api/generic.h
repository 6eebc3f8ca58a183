/* How the array macros learn their arguments' types. None of these evaluates its argument, and each
 * turns a pointer of the wrong type, `void *` included, into a compile error:
 *
 *   PRIM_TYPE_OF(p), PRIM_OUT_TYPE_OF(p)   the tag of an input's or an output's elements
 *   PRIM_SIZE_OF(p), PRIM_OUT_SIZE_OF(p)   the size of items that are only moved
 *   PRIM_FLAG_SIZE_OF(p)                   the size of an integer or bool
 *   PRIM_ALIKE(a, b)                       a pointer of the type that both must have */
#ifndef PRIM_API_GENERIC_H
#define PRIM_API_GENERIC_H

#include <limits.h>

#include "types.h"

#define PRIM_CHAR_TYPE (CHAR_MIN < 0 ? PRIM_INT8 : PRIM_UINT8)
#define PRIM_LONG_TYPE (sizeof(long) == 8 ? PRIM_INT64 : PRIM_INT32)
#define PRIM_ULONG_TYPE (sizeof(long) == 8 ? PRIM_UINT64 : PRIM_UINT32)

// clang-format off
#define PRIM_EACH_INTEGER(X)                                                                       \
  X(char, PRIM_CHAR_TYPE)                                                                          \
  X(signed char, PRIM_INT8) X(unsigned char, PRIM_UINT8)                                           \
  X(short, PRIM_INT16)      X(unsigned short, PRIM_UINT16)                                         \
  X(int, PRIM_INT32)        X(unsigned, PRIM_UINT32)                                               \
  X(long, PRIM_LONG_TYPE)   X(unsigned long, PRIM_ULONG_TYPE)                                      \
  X(long long, PRIM_INT64)  X(unsigned long long, PRIM_UINT64)
#define PRIM_EACH_REAL(X) PRIM_EACH_INTEGER(X) X(float, PRIM_FLOAT) X(double, PRIM_DOUBLE)
// clang-format on

#define PRIM_ALIKE(a, b) (1 ? (a) : (b))

#ifdef __cplusplus
#include "generic_cplusplus.h"
#else

#define PRIM_EACH_TYPE(X)                                                                          \
  PRIM_EACH_REAL(X) X(float _Complex, PRIM_COMPLEX_FLOAT) X(double _Complex, PRIM_COMPLEX_DOUBLE)

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): T is a type.
#define PRIM_OUT_CASE(T, tag) , T *: tag
#define PRIM_IN_CASE(T, tag) , T *: tag, const T *: tag
#define PRIM_FLAG_CASE(T, tag) , T *: sizeof(T), const T *: sizeof(T)
// NOLINTEND(bugprone-macro-parentheses)

#define PRIM_TYPE_OF(p) _Generic((p) PRIM_EACH_TYPE(PRIM_IN_CASE))
#define PRIM_OUT_TYPE_OF(p) _Generic((p) PRIM_EACH_TYPE(PRIM_OUT_CASE))
#define PRIM_FLAG_SIZE_OF(p) _Generic((p) PRIM_EACH_INTEGER(PRIM_FLAG_CASE) PRIM_FLAG_CASE(_Bool, 0))
#define PRIM_SIZE_OF(p)                                                                            \
  (sizeof *(p) * sizeof(char[_Generic((p), void *: -1, const void *: -1, default: 1)]))
/* Beside a `void *`, a pointer keeps only its qualifiers. */
#define PRIM_OUT_SIZE_OF(p) _Generic(PRIM_ALIKE(p, (void *)""), void *: PRIM_SIZE_OF(p))
// clang-format on

#define PRIM_ARRAY(p) ((prim_array){(p), PRIM_OUT_SIZE_OF(p)})

/* An item is `width` elements, or a whole row if `p` points to one. The comma turns a row into a
 * pointer. */
#define PRIM_POINTS_TO_ROW(p)                                                                      \
  (!__builtin_types_compatible_p(__typeof__(*(p)), __typeof__((void)0, *(p))))
#define PRIM_ROWS(p, width)                                                                        \
  ((prim_array){(p), (PRIM_POINTS_TO_ROW(p) ? 1 : (size_t)(width)) * PRIM_OUT_SIZE_OF(p)})

#endif
#endif
