/* Finding a tile's items in device memory by their positions in the tile as it was loaded. */
#ifndef PRIM_OFFLOAD_MERGE_PIECES_H
#define PRIM_OFFLOAD_MERGE_PIECES_H

#include <prim/device/inputs.h>
#include <prim/device/merge_plan.h>

/* An item's tag holds its position in these bits. The others are the kernel's to use. */
enum { POSITION_BITS = 16, POSITION_MASK = (1 << POSITION_BITS) - 1 };

PRIM_INLINE const prim_columns *origin_of(const prim_pieces *pieces, unsigned position) {
  const unsigned *end = pieces->end;
  return &pieces->origin[(position >= end[0]) + (position >= end[1]) + (position >= end[2])];
}

PRIM_INLINE char *column_of(const prim_columns *columns, bool is_keys) {
  return *(is_keys ? &columns->keys : &columns->values);
}

/* The values are not wanted until the tile is stored. */
PRIM_INLINE void prefetch_values(prim_layout layout, const prim_pieces *pieces) {
  PRIM_NO_UNROLL
  for (unsigned r = 0, first = 0; r < PRIM_MERGE_WAYS && layout.value_size;
       first = pieces->end[r++])
    prim_team_prefetch(pieces->origin[r].values + first * layout.value_size,
                       (pieces->end[r] - first) * layout.value_size);
}

#endif
