/* A program that knows nothing of OpenMP. */
#include <stdio.h>

#include <prim/prim.h>

int main(void) {
  long long keys[] = {3, -1, 2}, sum = 0;
  if (prim_sort(NULL, keys, 3, PRIM_ASCENDING) || prim_reduce(NULL, keys, 3, PRIM_SUM, &sum))
    puts(prim_last_error(NULL));
  return keys[0] == -1 && keys[1] == 2 && keys[2] == 3 && sum == 4 ? 0 : 1;
}
