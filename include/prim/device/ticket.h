/* Taking work by ticket. A team may wait for any work with a lower ticket, since whoever holds that
 * is already running. Team numbers give no such promise. */
#ifndef PRIM_DEVICE_TICKET_H
#define PRIM_DEVICE_TICKET_H

#include "../arch/arch.h"

/* Every thread calls and gets the team's ticket; there is one barrier. `slot` is team memory.
 * `counter` is one of the context's, and the launch's last draw of `n_draws` zeroes it again. */
PRIM_INLINE uint32_t prim_take_ticket(uint32_t *counter, size_t n_draws, uint32_t *slot) {
  if (prim_thread() == 0) {
    *slot = prim_device_add_32(counter, 1);
    if (*slot == n_draws - 1)
      prim_device_store_32(counter, 0);
  }
  prim_team_barrier();
  return *slot;
}

#endif
