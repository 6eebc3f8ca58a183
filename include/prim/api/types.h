/* The vocabulary of every call: status, element types, operators and directions. */
#ifndef PRIM_API_TYPES_H
#define PRIM_API_TYPES_H

#include <stddef.h>
#include <stdint.h>

#define PRIM_VERSION_MAJOR 0
#define PRIM_VERSION_MINOR 1
#define PRIM_VERSION_PATCH 0

#ifdef __GNUC__
#define PRIM_API __attribute__((visibility("default")))
#else
#define PRIM_API
#endif

#ifdef __cplusplus
#define PRIM_BEGIN_C extern "C" {
#define PRIM_END_C }
#else
#define PRIM_BEGIN_C
#define PRIM_END_C
#endif

typedef struct prim_context prim_context;

/* After an error the data is as it was, and prim_last_error names the argument and the cause. */
typedef enum prim_status {
  PRIM_OK = 0,
  PRIM_ERROR_ARGUMENT = 1,
  PRIM_ERROR_MAPPING = 2, /* an array is not where the context's pointer mode needs it */
  PRIM_ERROR_MEMORY = 3,
  PRIM_ERROR_DEVICE = 4, /* the device is missing or cannot run the call */
  PRIM_MEASURED = 5      /* the call was not run, since its context is measuring scratch */
} prim_status;

typedef enum prim_type {
  PRIM_INT8 = 1,
  PRIM_INT16 = 2,
  PRIM_INT32 = 3,
  PRIM_INT64 = 4,
  PRIM_UINT8 = 5,
  PRIM_UINT16 = 6,
  PRIM_UINT32 = 7,
  PRIM_UINT64 = 8,
  PRIM_FLOAT = 9,
  PRIM_DOUBLE = 10,
  PRIM_COMPLEX_FLOAT = 11, /* complex numbers have sums only */
  PRIM_COMPLEX_DOUBLE = 12
} prim_type;

typedef enum prim_op {
  PRIM_SUM = 1,
  PRIM_PROD = 2,
  PRIM_MIN = 3,
  PRIM_MAX = 4,
  PRIM_AND = 5, /* the bitwise operators take integers only */
  PRIM_OR = 6,
  PRIM_XOR = 7,
  PRIM_EXACT_SUM = 8 /* the true sum, rounded once: of floating types, in some calls */
} prim_op;

typedef enum prim_direction { PRIM_ASCENDING = 0, PRIM_DESCENDING = 1 } prim_direction;

/* One of several arrays of equal length that a call moves alike. PRIM_ARRAY and PRIM_ROWS make one.
 */
typedef struct prim_array {
  void *data;
  size_t item_size;
} prim_array;

#endif
