/* prim's link flags put this between a program's target regions and libomptarget, with --wrap. It
 * lets prim launch its templates' kernels on a stream. Every other region passes straight through.
 *
 * Each program or shared library has a hidden copy. All of it is weak, so that it may be linked
 * twice, or without libprim. */
#include "lib/runtime/runtime.h"

#pragma weak prim_divert_region
#define OWN_COPY __attribute__((weak, visibility("hidden")))

OWN_COPY extern const char prim_regions_are_diverted;
const char prim_regions_are_diverted = true;

static prim_program_code code;

// NOLINTBEGIN(*-reserved-identifier): the linker's names
void __real___tgt_register_lib(void *unit);
OWN_COPY void __wrap___tgt_register_lib(void *unit);
int __real___tgt_target_kernel(void *where, int64_t device, int32_t teams, int32_t threads,
                               void *id, void *arguments);
OWN_COPY int __wrap___tgt_target_kernel(void *where, int64_t device, int32_t teams, int32_t threads,
                                        void *id, void *arguments);

void __wrap___tgt_register_lib(void *unit) {
  if (code.n_units < PRIM_MOST_UNITS)
    code.units[code.n_units++] = unit;
  __real___tgt_register_lib(unit);
}

int __wrap___tgt_target_kernel(void *where, int64_t device, int32_t teams, int32_t threads,
                               void *id, void *arguments) {
  prim_region region = {where, teams, threads, id, arguments};
  if (prim_divert_region && prim_divert_region(&code, &region))
    return 0;
  return __real___tgt_target_kernel(where, device, teams, threads, id, arguments);
}
// NOLINTEND(*-reserved-identifier)
