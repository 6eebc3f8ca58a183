/* The emulated library is static, so the linker's --wrap puts this in prim_run's place. */
#include "tests/support/queued_way.h"

// NOLINTBEGIN(*-reserved-identifier): the linker's names
prim_step __real_prim_run, __wrap_prim_run;

prim_status __wrap_prim_run(prim_context *ctx, prim_call *call) {
  return run_in_chosen_way(__real_prim_run, ctx, call);
}
// NOLINTEND(*-reserved-identifier)
