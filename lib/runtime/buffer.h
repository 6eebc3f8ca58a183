/* A block of memory that knows how to give itself back. */
#ifndef PRIM_LIB_RUNTIME_BUFFER_H
#define PRIM_LIB_RUNTIME_BUFFER_H

#include <prim/api/scratch.h>

enum { PRIM_PIECE_ALIGNMENT = 256 };

typedef struct {
  char *memory;
  size_t bytes;
  prim_allocator source;
  int device;
  uint64_t life; /* of the device, when the memory was taken */
} prim_buffer;

/* The second gives host memory that the device's kernels can reach. */
extern const prim_allocator prim_own_allocator, prim_pinning_allocator;

/* It is empty if the allocator has no such memory. */
prim_buffer prim_take_buffer(prim_allocator source, int device, size_t bytes);
void prim_release_buffer(prim_buffer *buffer);

#endif
