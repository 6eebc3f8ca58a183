/* Template: the kernel TEAM_KERNEL, for the primitive TEAM_PRIMITIVE. */
typedef tile_storage PRIM_JOIN(TEAM_KERNEL, storage);
typedef tile_args PRIM_JOIN(TEAM_KERNEL, args);

PRIM_INLINE void TEAM_KERNEL(tile_storage *storage, tile_args args, size_t team) {
  run_tile(storage, args, team, TEAM_PRIMITIVE);
}

#define PRIM_KERNEL TEAM_KERNEL
#include <prim/arch/kernel.h>

#undef TEAM_KERNEL
#undef TEAM_PRIMITIVE
