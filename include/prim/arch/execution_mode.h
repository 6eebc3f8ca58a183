/* A GPU team's threads and barrier, given the vendor's prim_hardware_thread, _team_size and
 * _barrier.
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
PRIM_BEGIN_C
// NOLINTNEXTLINE(*-reserved-identifier): the runtime's name
__attribute__((const)) int8_t __kmpc_is_spmd_exec_mode(void);
PRIM_END_C
#define PRIM_IS_SPMD() __kmpc_is_spmd_exec_mode()
#endif

/* Where generic mode is asked for less than a warp, the first thread of the further warp is the
 * whole team. omp_get_thread_num knows that too, but makes a link take minutes. */
PRIM_INLINE bool prim_stands_in_for_team(void) {
  unsigned further_warp = (prim_hardware_team_size() - 1) / PRIM_LANES;
  return !PRIM_IS_SPMD() && prim_hardware_thread() == further_warp * PRIM_LANES;
}

PRIM_INLINE unsigned prim_thread(void) {
  return prim_stands_in_for_team() ? 0 : prim_hardware_thread();
}

PRIM_INLINE unsigned prim_team_size(void) {
  return PRIM_IS_SPMD() ? prim_hardware_team_size() : (unsigned)omp_get_num_threads();
}

PRIM_INLINE void prim_team_barrier(void) {
  if (PRIM_IS_SPMD()) {
    prim_hardware_barrier();
  } else if (!prim_stands_in_for_team()) { /* for which the runtime's barrier faults */
#pragma omp barrier
  }
}

#endif
