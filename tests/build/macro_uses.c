/* The array macros evaluate each argument once, and give each fundamental type its tag. The script
 * `macros` writes the two headers from the API's own. */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>

#include <prim/prim.h>

#include "stand_ins.h"

#define HAS_TAG(T, tag)                                                                            \
  static_assert(PRIM_TYPE_OF((T *)0) == (tag) && PRIM_TYPE_OF((const T *)0) == (tag) &&            \
                    PRIM_OUT_TYPE_OF((T *)0) == (tag) && PRIM_SIZE_OF((const T *)0) == sizeof(T),  \
                #T)
HAS_TAG(int8_t, PRIM_INT8);
HAS_TAG(int16_t, PRIM_INT16);
HAS_TAG(int32_t, PRIM_INT32);
HAS_TAG(long, PRIM_INT64);
HAS_TAG(long long, PRIM_INT64);
HAS_TAG(uint8_t, PRIM_UINT8);
HAS_TAG(uint16_t, PRIM_UINT16);
HAS_TAG(uint32_t, PRIM_UINT32);
HAS_TAG(unsigned long, PRIM_UINT64);
HAS_TAG(unsigned long long, PRIM_UINT64);
HAS_TAG(char, (char)-1 < 0 ? PRIM_INT8 : PRIM_UINT8);
HAS_TAG(float, PRIM_FLOAT);
HAS_TAG(double, PRIM_DOUBLE);
static_assert(PRIM_FLAG_SIZE_OF((bool *)0) == sizeof(bool), "bool");

static int evaluations, failures;

static long *argument(void) {
  static long item;
  evaluations++;
  return &item;
}

static void take(int first, ...) { (void)first; }

static void check_evaluations(const char *call, int n_arguments) {
  if (evaluations != n_arguments) {
    printf("%s made %d evaluations\n", call, evaluations);
    failures++;
  }
  evaluations = 0;
}

#define ARG argument()
#define CHECK_ONCE(call, n_arguments) (call, check_evaluations(#call, n_arguments))

int main(void) {
#include "once.h"
  return failures;
}
