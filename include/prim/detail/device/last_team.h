#ifndef PRIM_DETAIL_DEVICE_LAST_TEAM_H
#define PRIM_DETAIL_DEVICE_LAST_TEAM_H

#include "../../device/ticket.h"

/* Every thread of every team calls when its work is done. The last team to come then sees the work
 * of all. Thread 0 draws the ticket, so both fences must be its own. */
PRIM_INLINE bool prim_is_last_team(uint32_t *counter, size_t teams, uint32_t *slot) {
  prim_team_barrier();
  if (prim_thread() == 0)
    prim_release();
  if (prim_take_ticket(counter, teams, slot) < teams - 1)
    return false;
  if (prim_thread() == 0)
    prim_acquire();
  prim_team_barrier();
  return true;
}

#endif
