#ifndef PRIM_DETAIL_DEVICE_PREFETCH_H
#define PRIM_DETAIL_DEVICE_PREFETCH_H

#include "../../arch/arch.h"
#include "../../arch/settle.h"

/* The team starts to bring these bytes into the device's cache. A tile that looks back waits for
 * the slowest load of all before it, and loads from the cache vary little. */
PRIM_INLINE void prim_team_prefetch(const void *memory, size_t bytes) {
  PRIM_NO_UNROLL
  for (size_t at = (size_t)prim_settled(prim_thread()) * PRIM_PREFETCH_BYTES; at < bytes;
       at += (size_t)prim_team_size() * PRIM_PREFETCH_BYTES)
    prim_prefetch((const char *)memory + at);
}

#endif
