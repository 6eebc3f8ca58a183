/* A GPU team's size and barrier, given the vendor's prim_hardware_team_size and _barrier.
 *
 * A region that the optimiser leaves in OpenMP's generic mode, as at -O0, has a further warp that
 * takes no part in `parallel`, and only the runtime's barrier leaves it out. The test folds away.
 */
#ifndef PRIM_ARCH_EXECUTION_MODE_H
#define PRIM_ARCH_EXECUTION_MODE_H

#include <omp.h>

#ifdef PRIM_CHECKED_KERNELS /* the library's own, which its build refuses unless they are SPMD */
#define PRIM_IS_SPMD() true
#else
int8_t __kmpc_is_spmd_exec_mode(void); // NOLINT(bugprone-reserved-identifier): the runtime's name
#define PRIM_IS_SPMD() __kmpc_is_spmd_exec_mode()
#endif

PRIM_INLINE unsigned prim_team_size(void) {
  return PRIM_IS_SPMD() ? prim_hardware_team_size() : (unsigned)omp_get_num_threads();
}

PRIM_INLINE void prim_team_barrier(void) {
  if (PRIM_IS_SPMD()) {
    prim_hardware_barrier();
  } else {
#pragma omp barrier
  }
}

#endif
