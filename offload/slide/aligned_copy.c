#include "aligned_copy.h"

#include <prim/arch/arch.h>

enum { THREADS = 512, ROWS = 2, TILE = THREADS * ROWS };

typedef char copy_storage;
typedef struct {
  const char *from;
  char *to;
  size_t head, words, bytes; /* the words lie after `head` bytes */
} copy_args;

PRIM_INLINE void copy(const copy_storage *storage, copy_args args, size_t team) {
  const prim_bits_128 *from = (const void *)(args.from + args.head);
  prim_bits_128 *to = (void *)(args.to + args.head), words[ROWS] = {0};
  size_t first = team * TILE + prim_thread();
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    if (first + row * THREADS < args.words)
      words[row] = from[first + row * THREADS];
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    if (first + row * THREADS < args.words)
      to[first + row * THREADS] = words[row];
  size_t odd_byte = first < args.head ? first : first + args.words * sizeof *from;
  if (odd_byte < args.bytes)
    args.to[odd_byte] = args.from[odd_byte];
}

#define PRIM_KERNEL copy
#include <prim/arch/kernel.h>

prim_status prim_gpu_aligned_copy(prim_context *ctx, const void *from, size_t bytes, void *to) {
  size_t head = PRIM_LESSER(-(uintptr_t)to % PRIM_WIDEST_ACCESS, bytes);
  size_t words = (bytes - head) / PRIM_WIDEST_ACCESS;
  return copy_launch(ctx, words / TILE + 1, THREADS, (copy_args){from, to, head, words, bytes});
}
