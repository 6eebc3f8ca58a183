/* The radix sort's look-back. It needs PRIM_RADIX sums where prim/device/look_back.h gives one, so
 * each thread walks back along one digit value, and a link packs its state above its count.
 *
 * Links are zeroed once. Every link ends a pass as a prefix, so flipping the state's upper bit in
 * every other pass makes what the last pass left read as missing. */
#ifndef PRIM_OFFLOAD_RADIX_LINKS_H
#define PRIM_OFFLOAD_RADIX_LINKS_H

#include "state.h"

typedef enum { RADIX_MISSING, RADIX_TOTAL, RADIX_PREFIX } radix_link_state;

PRIM_INLINE unsigned radix_count_bits(unsigned link_size) { return 8 * link_size - 2; }

PRIM_INLINE size_t radix_links_for(size_t tiles) {
  return radix_links_on(PRIM_ARCHITECTURE, tiles);
}

PRIM_INLINE void radix_zero_links(radix_args args, size_t share) {
  size_t words = radix_links_for(args.tiles) * radix_link_size(args.sort.n) / sizeof(uint64_t);
  PRIM_NO_UNROLL
  for (size_t word = share * RADIX_THREADS + prim_thread(); word < words;
       word += (size_t)args.teams * RADIX_THREADS)
    ((prim_bits_64 *)args.sort.links)[word] = 0;
}

PRIM_INLINE void radix_publish(radix_args args, unsigned parity, size_t tile,
                               radix_link_state state, uint64_t count) {
  size_t link = radix_links_for(tile) + prim_settled(prim_thread());
  uint32_t code = state ^ parity * RADIX_PREFIX;
  if (radix_link_size(args.sort.n) == 4)
    prim_device_store_32((uint32_t *)args.sort.links + link,
                         code << radix_count_bits(4) | (uint32_t)count);
  else
    prim_device_store_64((uint64_t *)args.sort.links + link,
                         (uint64_t)code << radix_count_bits(8) | count);
}

PRIM_INLINE uint64_t radix_read_link(const char *link, unsigned size) {
  const void *word = link;
  return size == 4 ? prim_device_load_32(word) : prim_device_load_64(word);
}

/* `size` is the links', as a constant. */
PRIM_INLINE uint64_t radix_walk_back(radix_args args, unsigned parity, size_t tile, unsigned size) {
  ptrdiff_t row = (ptrdiff_t)size * PRIM_RADIX;
  unsigned bits = radix_count_bits(size), missing = parity * RADIX_PREFIX;
  const char *nearest = (const char *)args.sort.links +
                        (radix_links_for(tile - 1) + prim_settled(prim_thread())) * size;
  for (uint64_t sum = 0;; nearest -= RADIX_LOOK_BACK_WINDOW * row) {
    uint64_t seen[RADIX_LOOK_BACK_WINDOW];
    PRIM_UNROLL
    for (int back = 0; back < RADIX_LOOK_BACK_WINDOW; back++)
      seen[back] = radix_read_link(nearest - back * row, size);
    PRIM_UNROLL
    for (int back = 0; back < RADIX_LOOK_BACK_WINDOW; back++) {
      while (seen[back] >> bits == missing) {
        prim_pause();
        seen[back] = radix_read_link(nearest - back * row, size);
      }
      sum += seen[back];
      if (seen[back] >> bits == (missing ^ RADIX_PREFIX))
        return sum & (((uint64_t)1 << bits) - 1);
    }
  }
}

/* Where the tile's first item with this thread's digit value goes. Not for tile 0. */
PRIM_INLINE uint64_t radix_look_back(radix_args args, unsigned parity, size_t tile) {
  return radix_link_size(args.sort.n) == 4 ? radix_walk_back(args, parity, tile, 4)
                                           : radix_walk_back(args, parity, tile, 8);
}

#endif
