/* A program with a kernel of its own, on the default device. */
#include <stdio.h>

#include <prim/prim.h>

static inline int last_nonzero(int left, int right) { return right ? right : left; }

#define PRIM_NAME last
#define PRIM_T int
#define PRIM_OP last_nonzero
#include <prim/device/reduce.h>

int main(void) {
  int items[] = {4, 0, 7, 0}, result = 0;
  if (last_reduce(NULL, items, 4, NULL, &result))
    puts(prim_last_error(NULL));
  return result == 7 ? 0 : 1;
}
