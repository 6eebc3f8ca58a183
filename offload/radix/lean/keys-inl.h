/* Template: the lean sort's kernel for keys of one width. */
typedef lean_storage PRIM_JOIN(W(lean), storage);
typedef lean_args PRIM_JOIN(W(lean), args);

PRIM_INLINE void W(lean)(lean_storage *storage, lean_args args, size_t team) {
  radix_shape shape = {sizeof(WORD), sizeof(uint32_t)};
  prim_assume_team_size(RADIX_THREADS);
  if (args.digit == LEAN_COUNT)
    lean_count(&storage->radix, &args, shape, team);
  else
    lean_sweep_batch(storage, &args, shape);
}

#define PRIM_KERNEL W(lean)
#define PRIM_KERNEL_REGISTERS RADIX_REGISTERS
#include <prim/arch/kernel.h>

prim_status W(prim_lean_kernel)(prim_context *ctx, unsigned threads, lean_args args) {
  return PRIM_JOIN(W(lean), launch)(ctx, args.radix.teams, threads, args);
}
