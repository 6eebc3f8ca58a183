/* Passing a value of any size between teams with no fence. Each 32 bits of it travel in one atomic
 * word beside a tag, and a reader believes the value when all of its words bear the same tag. */
#ifndef PRIM_DEVICE_LINKS_H
#define PRIM_DEVICE_LINKS_H

#include "../api/gpu.h"
#include "../warp/monotone.h"

typedef enum { PRIM_LINK_TOTAL, PRIM_LINK_PREFIX, PRIM_LINK_MISSING } prim_link_state;

PRIM_INLINE size_t prim_words_a_link(size_t size) { return PRIM_DIVIDE_UP(size, sizeof(uint32_t)); }

/* In both, `size` is a constant. */
PRIM_INLINE void prim_write_link(prim_links links, size_t link, prim_link_state state,
                                 const void *value, size_t size) {
  uint64_t *words = links.words + link * prim_words_a_link(size);
  PRIM_UNROLL
  for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
    uint32_t part = 0;
    __builtin_memcpy(&part, (const char *)value + at, PRIM_LESSER(size - at, sizeof part));
    prim_device_store_64(words++, (uint64_t)(links.epoch + state) << 32 | part);
  }
}

PRIM_INLINE prim_link_state prim_read_link(prim_links links, size_t link, void *value,
                                           size_t size) {
  const uint64_t *words = links.words + link * prim_words_a_link(size);
  uint32_t state = 0;
  PRIM_UNROLL
  for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
    uint64_t word = prim_device_load_64(words++);
    uint32_t part = (uint32_t)word, found = (uint32_t)(word >> 32) - links.epoch;
    __builtin_memcpy((char *)value + at, &part, PRIM_LESSER(size - at, sizeof part));
    state = at == 0 || found == state ? found : PRIM_LINK_MISSING;
  }
  return (prim_link_state)PRIM_LESSER(state, PRIM_LINK_MISSING);
}

enum { PRIM_MOST_PIECES_BEFORE = PRIM_LANE_STEPS + 1 };

/* One for each block of its group that a tile's place spells in binary, and one for the groups. */
PRIM_INLINE unsigned prim_pieces_before(size_t tile) {
  return prim_count_lanes((prim_lane_mask)(tile % PRIM_LANES)) + (tile >= PRIM_LANES);
}

/* Tiles form groups of a warp's width; look_back.h has a link for each tile and each group. */
static inline __attribute__((unused)) void prim_want_look_back(prim_context *ctx, size_t tiles,
                                                               size_t value_size) {
  size_t groups = PRIM_DIVIDE_UP(tiles, prim_gpu_of(ctx)->traits.lanes);
  prim_scratch_want_links(ctx, (tiles + groups) * prim_words_a_link(value_size));
}

#endif
