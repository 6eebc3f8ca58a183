/* Each marked line compiles as it stands, and must not with -DMISUSE. No two lines misuse a macro
 * with the same type, since C++ would report only the first. */
#include <stdbool.h>

#include <prim/prim.h>

#ifdef MISUSE
#define OR(right, wrong) x->wrong
#else
#define OR(right, wrong) x->right
#endif

struct point {
  float x, y, z;
};

struct arguments {
  int *ints, **pointers;
  const int *constants;
  float *floats;
  double *doubles;
  long *longs;
  long double *long_doubles;
  bool *bools;
  void *untyped;
  const void *constant_untyped;
  struct point *points;
  const struct point *constant_points;
  size_t *count;
};

void call(const struct arguments *x);

void call(const struct arguments *x) {
  prim_direction up = PRIM_ASCENDING;
  prim_reduce(NULL, OR(constants, constant_untyped), 1, PRIM_SUM, x->ints);   // refused
  prim_reduce(NULL, OR(ints, points), 1, PRIM_SUM, x->ints);                  // refused
  prim_reduce(NULL, x->ints, 1, PRIM_SUM, OR(ints, constants));               // refused
  prim_argmin(NULL, OR(doubles, long_doubles), 1, x->count);                  // refused
  prim_inclusive_scan(NULL, x->ints, 1, PRIM_SUM, x->longs, OR(longs, ints)); // refused
  prim_sort(NULL, OR(ints, untyped), 1, up);                                  // refused
  prim_sort(NULL, OR(ints, pointers), 1, up);                                 // refused
  prim_sort(NULL, OR(ints, bools), 1, up);                                    // refused
  prim_sort_pairs(NULL, x->ints, OR(points, untyped), 1, up);                 // refused
  prim_sort_pairs(NULL, x->ints, OR(points, constant_points), 1, up);         // refused
  prim_compact(NULL, x->points, OR(bools, floats), 1, x->count);              // refused
  prim_gather(NULL, x->floats, 1, x->ints, 1, OR(floats, doubles));           // refused
}
