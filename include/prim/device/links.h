/* Passing a value of any size between teams with no fence. Each 32 bits of it travel in one atomic
 * word beside a tag, and a reader believes the value when all of its words bear the same tag.
 *
 * Tags come from the launch's epoch, so what earlier launches left needs no clearing. The epoch is
 * counted on the device, where a replayed graph gets a new one too. */
#ifndef PRIM_DEVICE_LINKS_H
#define PRIM_DEVICE_LINKS_H

#include "../api/gpu.h"
#include "../detail/warp/monotone.h"

typedef enum { PRIM_LINK_TOTAL, PRIM_LINK_PREFIX, PRIM_LINK_MISSING } prim_link_state;

typedef struct {
  uint64_t *words;
  uint32_t tag; /* of a total; a prefix has the next */
} prim_links;

/* It starts zeroed. */
typedef struct {
  uint64_t draws;     /* the epoch in the upper half, and the next ticket in the lower */
  uint64_t n_words;   /* the most that any launch has had */
  uint32_t are_clear; /* in epoch 0: whether the tags of the last round of epochs are gone */
} prim_link_head;

enum { PRIM_EPOCH_STEP = 4 }; /* an epoch's tags are the two after it, so that none is 0 */

/* What a team has drawn, in team memory. */
typedef struct {
  uint32_t ticket, epoch;
} prim_turn;

PRIM_INLINE prim_link_head *prim_head_of(prim_relay relay) {
  return (prim_link_head *)(void *)((char *)relay.links - PRIM_LINK_HEAD_BYTES);
}

PRIM_INLINE void prim_open_next_epoch(prim_relay relay, uint32_t epoch) {
  prim_link_head *head = prim_head_of(relay);
  prim_device_store_64(&head->draws, (uint64_t)epoch << 32);
  prim_device_max_64(&head->n_words, relay.n_words);
  if (epoch == 0)
    prim_device_store_32(&head->are_clear, false);
}

/* Epochs wrap within hours. The team with the first ticket then clears, and the others wait. */
PRIM_INLINE void prim_clear_links(prim_relay relay, uint32_t ticket) {
  prim_link_head *head = prim_head_of(relay);
  size_t n_words = ticket == 0 ? prim_device_load_64(&head->n_words) : 0;
  PRIM_NO_UNROLL
  for (size_t word = prim_thread(); word < n_words; word += prim_team_size())
    prim_device_store_64(relay.links + word, 0);
  prim_team_barrier();
  if (prim_thread() == 0) {
    prim_release();
    if (ticket == 0)
      prim_device_store_32(&head->are_clear, true);
    while (!prim_device_load_32(&head->are_clear))
      prim_pause();
    prim_acquire();
  }
  prim_team_barrier();
}

/* As prim_take_ticket, for a launch that has one team for each of the relay's tiles. */
PRIM_INLINE uint32_t prim_take_turn(prim_relay relay, prim_turn *turn) {
  if (prim_thread() == 0) {
    uint64_t draw = prim_device_add_64(&prim_head_of(relay)->draws, 1);
    *turn = (prim_turn){(uint32_t)draw, (uint32_t)(draw >> 32)};
    if ((uint32_t)draw == relay.tiles - 1)
      prim_open_next_epoch(relay, (uint32_t)(draw >> 32) + PRIM_EPOCH_STEP);
  }
  prim_team_barrier();
  if (__builtin_expect(turn->epoch == 0, 0))
    prim_clear_links(relay, turn->ticket);
  return turn->ticket;
}

PRIM_INLINE prim_links prim_links_of(prim_relay relay, const prim_turn *turn) {
  return (prim_links){relay.links, turn->epoch + 1};
}

PRIM_INLINE size_t prim_words_a_link(size_t size) { return PRIM_DIVIDE_UP(size, sizeof(uint32_t)); }

/* In both, `size` is a constant. */
PRIM_INLINE void prim_write_link(prim_links links, size_t link, prim_link_state state,
                                 const void *value, size_t size) {
  uint64_t *words = links.words + link * prim_words_a_link(size);
  PRIM_UNROLL
  for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
    uint32_t part = 0;
    __builtin_memcpy(&part, (const char *)value + at, PRIM_LESSER(size - at, sizeof part));
    prim_device_store_64(words++, (uint64_t)(links.tag + state) << 32 | part);
  }
}

PRIM_INLINE prim_link_state prim_read_link(prim_links links, size_t link, void *value,
                                           size_t size) {
  const uint64_t *words = links.words + link * prim_words_a_link(size);
  uint32_t state = 0;
  PRIM_UNROLL
  for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
    uint64_t word = prim_device_load_64(words++);
    uint32_t part = (uint32_t)word, found = (uint32_t)(word >> 32) - links.tag;
    __builtin_memcpy((char *)value + at, &part, PRIM_LESSER(size - at, sizeof part));
    state = at == 0 || found == state ? found : PRIM_LINK_MISSING;
  }
  return (prim_link_state)PRIM_LESSER(state, PRIM_LINK_MISSING);
}

/* Links may also lie in the counters, under any tag but 0, if their one reader zeroes them. */
PRIM_INLINE size_t prim_links_in_counters(size_t size) {
  return PRIM_COUNTER_BYTES / sizeof(uint64_t) / prim_words_a_link(size);
}

PRIM_INLINE void prim_zero_link(prim_links links, size_t link, size_t size) {
  PRIM_NO_UNROLL
  for (size_t word = 0; word < prim_words_a_link(size); word++)
    prim_device_store_64(links.words + link * prim_words_a_link(size) + word, 0);
}

enum { PRIM_MOST_PIECES_BEFORE = PRIM_LANE_STEPS + 1 };

/* One for each block of its group that a tile's place spells in binary, and one for the groups. */
PRIM_INLINE unsigned prim_pieces_before(size_t tile) {
  return prim_count_lanes((prim_lane_mask)(tile % PRIM_LANES)) + (tile >= PRIM_LANES);
}

/* Tiles form groups of a warp's width; look_back.h has a link for each tile and each group. */
static inline __attribute__((unused)) void
prim_want_look_back(const prim_context *ctx, prim_plan *plan, size_t tiles, size_t value_size) {
  size_t groups = PRIM_DIVIDE_UP(tiles, prim_gpu_of(ctx)->traits.lanes);
  prim_want_links(plan, (tiles + groups) * prim_words_a_link(value_size));
}

#endif
