#include "buffer.h"

#include <stdlib.h>

#include "runtime.h"

/* `pool` is not NULL for pinned memory. */
static void *allocate(void *pool, size_t bytes, int device) {
  if (device != PRIM_HOST)
    return prim_start_runtime()->driver->allocate(device, bytes, pool);
  void *memory;
  return posix_memalign(&memory, PRIM_PIECE_ALIGNMENT, bytes) == 0 ? memory : NULL;
}

static void release(void *pool, void *memory, size_t bytes, int device) {
  if (device == PRIM_HOST)
    free(memory);
  else
    prim_start_runtime()->driver->release(device, memory, pool);
}

static char pinned_pool;
const prim_allocator prim_own_allocator = {allocate, release, NULL};
const prim_allocator prim_pinning_allocator = {allocate, release, &pinned_pool};

prim_buffer prim_take_buffer(prim_allocator source, int device, size_t bytes) {
  char *memory = bytes <= PTRDIFF_MAX ? source.allocate(source.pool, bytes, device) : NULL;
  if (!memory)
    return (prim_buffer){0};
  return (prim_buffer){memory, bytes, source, device,
                       device == PRIM_HOST ? 0 : prim_life_of(device)};
}

/* Memory that went with a reset, a fork or the program's exit is only forgotten. */
void prim_release_buffer(prim_buffer *buffer) {
  if (buffer->memory &&
      (buffer->device == PRIM_HOST || buffer->life == prim_life_of(buffer->device)))
    buffer->source.release(buffer->source.pool, buffer->memory, buffer->bytes, buffer->device);
  *buffer = (prim_buffer){0};
}
