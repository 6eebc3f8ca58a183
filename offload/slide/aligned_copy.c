#include "aligned_copy.h"

#include <prim/arch/arch.h>

enum { THREADS = 512, ROWS = 2, TILE = THREADS * ROWS };

typedef char copy_storage;
typedef const aligned_copy *copy_args;

PRIM_INLINE void copy(const copy_storage *storage, copy_args note, size_t team) {
  const char *source = prim_in_device_memory(note->from);
  char *target = prim_in_device_memory(note->to);
  size_t bytes = note->bytes, head = PRIM_LESSER(-(uintptr_t)target % PRIM_WIDEST_ACCESS, bytes);
  size_t n_words = (bytes - head) / PRIM_WIDEST_ACCESS;
  const prim_bits_128 *from = (const void *)(source + head);
  prim_bits_128 *to = (void *)(target + head), words[ROWS] = {0};
  size_t first = team * TILE + prim_thread();
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    if (first + row * THREADS < n_words)
      words[row] = from[first + row * THREADS];
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    if (first + row * THREADS < n_words)
      to[first + row * THREADS] = words[row];
  size_t odd_byte = first < head ? first : first + n_words * sizeof *from;
  if (odd_byte < bytes)
    target[odd_byte] = source[odd_byte];
}

#define PRIM_KERNEL copy
#include <prim/arch/kernel.h>

prim_status prim_gpu_aligned_copy(prim_context *ctx, const aligned_copy *note, size_t most_bytes) {
  return copy_launch(ctx, most_bytes / PRIM_WIDEST_ACCESS / TILE + 1, THREADS, note);
}
