/* Finding a tile's items in device memory by their positions in the tile as it was loaded. */
#ifndef PRIM_OFFLOAD_MERGE_PIECES_H
#define PRIM_OFFLOAD_MERGE_PIECES_H

#include <prim/detail/device/inputs.h>
#include <prim/detail/device/merges.h>

/* An item's tag holds its position in these bits. The others are the kernel's to use. */
enum { POSITION_BITS = 16, POSITION_MASK = (1 << POSITION_BITS) - 1 };

PRIM_INLINE const prim_columns *origin_of(const prim_pieces *pieces, unsigned position) {
  const unsigned *end = pieces->end;
  return &pieces->origin[(position >= end[0]) + (position >= end[1]) + (position >= end[2])];
}

PRIM_INLINE char *column_of(const prim_columns *columns, bool is_keys) {
  return prim_not_flat(*(is_keys ? &columns->keys : &columns->values));
}

/* Whether a column can be moved in words of 4 bytes. */
PRIM_INLINE bool is_in_words(const prim_pieces *pieces, bool is_keys, size_t size) {
  size_t bits = size | (uintptr_t)column_of(&pieces->out, is_keys);
  PRIM_UNROLL
  for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++)
    bits |= (uintptr_t)column_of(&pieces->origin[r], is_keys);
  return bits % sizeof(uint32_t) == 0;
}

#endif
