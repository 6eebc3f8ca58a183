/* Finding out from a sample how many keys share their leading bits. */
#ifndef PRIM_OFFLOAD_RADIX_SAMPLE_H
#define PRIM_OFFLOAD_RADIX_SAMPLE_H

#include "state.h"

enum { RADIX_SAMPLE_ROWS = 8, RADIX_SAMPLE = RADIX_SAMPLE_ROWS * RADIX_THREADS };

PRIM_INLINE uint32_t radix_scramble(uint32_t bits) {
  bits = (bits ^ bits >> 16) * 0x9e3779b1u;
  bits = (bits ^ bits >> 15) * 0x85ebca6bu;
  return bits ^ bits >> 16;
}

/* Hashes the bits from `shift` up of keys that are picked at random. No hash is zero. */
PRIM_INLINE void radix_draw(radix_args args, radix_shape shape, unsigned batch, unsigned shift,
                            uint32_t *hashes) {
  radix_item keys[RADIX_SAMPLE_ROWS], ranks[RADIX_SAMPLE_ROWS];
  uint64_t n = args.sort.n;
  PRIM_UNROLL
  for (unsigned row = 0; row < RADIX_SAMPLE_ROWS; row++) {
    uint64_t fraction =
        radix_scramble(args.seed + batch * RADIX_SAMPLE + row * RADIX_THREADS + prim_thread());
    keys[row] = radix_load(args.sort.keys.source, shape.key_size,
                           fraction * (n >> 32) + (fraction * (uint32_t)n >> 32));
  }
  radix_ranks(shape.key_size, args.sort.order, keys, RADIX_SAMPLE_ROWS, ranks);
  PRIM_UNROLL
  for (unsigned row = 0; row < RADIX_SAMPLE_ROWS; row++) {
    radix_item prefix = radix_item_of(radix_bits_of(ranks[row]) >> shift);
    hashes[row] = radix_scramble(prefix.low ^ radix_scramble(prefix.high)) | 1u << 31;
  }
}

/* Whether a key shares its bits from `shift` up with at most `most` keys, on average. If it is with
 * r, then a key meets one of s others with a chance of about r * s / n. The first batch is those
 * others, and further ones look for them in a hash table. */
PRIM_INLINE bool radix_keys_are_apart(radix_storage *storage, radix_args args, radix_shape shape,
                                      unsigned shift, unsigned most) {
  enum { TELLING_MEETINGS = 8 };
  float share = (float)most / (float)args.sort.n;
  unsigned others = (unsigned)PRIM_LESSER(1 + 0.25f / share, (float)RADIX_SAMPLE), meetings = 0;
  float meetings_a_batch = share * (float)others * (float)RADIX_SAMPLE, allowed = 0;
  PRIM_NO_UNROLL
  for (unsigned slot = prim_thread(); slot < RADIX_SAMPLE_SLOTS; slot += RADIX_THREADS)
    storage->sample[slot] = 0;
  PRIM_NO_UNROLL
  for (unsigned batch = 0; allowed < (float)TELLING_MEETINGS; batch++) {
    uint32_t hashes[RADIX_SAMPLE_ROWS];
    radix_draw(args, shape, batch, shift, hashes);
    prim_team_barrier();
    PRIM_UNROLL
    for (unsigned row = 0; row < RADIX_SAMPLE_ROWS; row++) {
      uint32_t *slot = &storage->sample[hashes[row] % RADIX_SAMPLE_SLOTS];
      if (batch > 0)
        meetings += *slot == hashes[row];
      else if (row * RADIX_THREADS + prim_thread() < others && prim_team_or_32(slot, 1u << 31) == 0)
        prim_team_or_32(slot, hashes[row]);
    }
    allowed = (float)batch * meetings_a_batch;
  }
  return (float)radix_team_sum(storage, meetings) <= allowed;
}

#endif
