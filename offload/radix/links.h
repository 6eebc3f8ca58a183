/* The radix sort's look-back. It needs PRIM_RADIX sums where prim/device/look_back.h gives one, so
 * each thread walks back along one digit value, and a link packs its state beside its count.
 *
 * Links are zeroed once. Every link ends a pass as a prefix, so flipping the state's upper bit in
 * odd passes makes what the last pass left read as missing. */
#ifndef PRIM_OFFLOAD_RADIX_LINKS_H
#define PRIM_OFFLOAD_RADIX_LINKS_H

#include "state.h"

#if T_LINK == 32
typedef uint32_t radix_link;
#define radix_link_load prim_device_load_32
#define radix_link_store prim_device_store_32
#else
typedef uint64_t radix_link;
#define radix_link_load prim_device_load_64
#define radix_link_store prim_device_store_64
#endif

typedef enum { RADIX_MISSING, RADIX_TOTAL, RADIX_PREFIX } radix_link_state;
enum { RADIX_STATE_SHIFT = 8 * sizeof(radix_link) - 2 };

/* A window may reach back before tile 0, so that many rows come first. */
PRIM_INLINE size_t radix_links_for(size_t tiles) {
  return (tiles + RADIX_LOOK_BACK_WINDOW) * PRIM_RADIX;
}

PRIM_INLINE radix_link *radix_own_link(radix_args args, size_t tile) {
  return (radix_link *)args.sort.links + radix_links_for(tile) + prim_thread();
}

PRIM_INLINE radix_link radix_parity(unsigned pass) {
  return (radix_link)(pass % 2 * RADIX_PREFIX) << RADIX_STATE_SHIFT;
}

PRIM_INLINE void radix_publish(radix_args args, unsigned pass, size_t tile, radix_link_state state,
                               uint64_t count) {
  radix_link_store(radix_own_link(args, tile),
                   ((radix_link)state << RADIX_STATE_SHIFT | (radix_link)count) ^
                       radix_parity(pass));
}

/* Where the tile's first item with this thread's digit value goes. Not for tile 0. */
PRIM_INLINE uint64_t radix_look_back(radix_args args, unsigned pass, size_t tile) {
  radix_link sum = 0;
  for (const radix_link *own = radix_own_link(args, tile);;
       own -= (ptrdiff_t)RADIX_LOOK_BACK_WINDOW * PRIM_RADIX) {
    radix_link seen[RADIX_LOOK_BACK_WINDOW];
    PRIM_UNROLL
    for (ptrdiff_t back = 0; back < RADIX_LOOK_BACK_WINDOW; back++)
      seen[back] = radix_link_load(own - (back + 1) * PRIM_RADIX);
    PRIM_UNROLL
    for (ptrdiff_t back = 0; back < RADIX_LOOK_BACK_WINDOW; back++) {
      radix_link link = seen[back] ^ radix_parity(pass);
      while (link >> RADIX_STATE_SHIFT == RADIX_MISSING) {
        prim_pause();
        link = radix_link_load(own - (back + 1) * PRIM_RADIX) ^ radix_parity(pass);
      }
      sum += link;
      if (link >> RADIX_STATE_SHIFT == RADIX_PREFIX)
        return sum & (((radix_link)1 << RADIX_STATE_SHIFT) - 1);
    }
  }
}

#endif
