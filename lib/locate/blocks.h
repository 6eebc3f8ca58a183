/* prim_alloc's blocks, of every context and thread. */
#ifndef PRIM_LIB_LOCATE_BLOCKS_H
#define PRIM_LIB_LOCATE_BLOCKS_H

#include <stdbool.h>

#include "lib/runtime/buffer.h"

/* `owner` is the context whose end frees the block, or NULL. It fails if the host has no memory. */
bool prim_add_block(prim_buffer buffer, const prim_context *owner);

/* Fails unless a block starts there. */
bool prim_free_block(const void *memory);

void prim_free_blocks_of(const prim_context *owner);

/* Those that a device lost when it was reset. */
void prim_forget_lost_blocks(int device);

#endif
