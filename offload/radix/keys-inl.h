/* Template: the radix kernels for keys of one width. */
#define RADIX_VALUE_SIZE 0
#include "instance-inl.h"
#define RADIX_VALUE_SIZE 4
#include "instance-inl.h"
#define RADIX_VALUE_SIZE 8
#include "instance-inl.h"

#define RADIX_LAUNCH(value_size) PRIM_JOIN(PRIM_JOIN(W(radix), value_size), launch)

prim_status W(prim_radix_kernel)(prim_context *ctx, radix_shape shape, unsigned threads,
                                 radix_args args) {
  switch (shape.value_size) {
  case 0: return RADIX_LAUNCH(0)(ctx, args.teams, threads, args);
  case 4: return RADIX_LAUNCH(4)(ctx, args.teams, threads, args);
  default: return RADIX_LAUNCH(8)(ctx, args.teams, threads, args);
  }
}

#undef RADIX_LAUNCH
