/* Memory on the device that a context has entered. Every allocation comes through here. */
#ifndef PRIM_LIB_CONTEXT_MEMORY_H
#define PRIM_LIB_CONTEXT_MEMORY_H

#include "state.h"

/* A buffer that has to grow loses its contents. `purpose` is for the message. */
prim_status prim_reserve(prim_context *ctx, prim_allocator source, prim_buffer *buffer,
                         size_t bytes, const char *purpose);

/* The offset that follows a piece at `offset`, or SIZE_MAX if that overflows. */
size_t prim_add_piece(size_t offset, size_t count, size_t item_size);

/* Leaves the block to the graphs that use it, and the site with none. */
prim_status prim_retire_scratch(prim_context *ctx);

/* These two take in retired blocks. */
size_t prim_scratch_held(const prim_site *site);
void prim_release_scratch(prim_site *site);

/* Scratch, staging and messages. */
void prim_release_working_memory(prim_site *site);

#endif
