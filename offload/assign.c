/* Bytes from the host travel as a kernel's arguments, so a captured graph keeps them. */
#include "lib/backend/assign.h"

#include <prim/arch/arch.h>

enum { MOST_CARRIED = 192 };

typedef char assign_storage;
typedef struct {
  const char *from; /* NULL if they are carried */
  char *to;
  size_t bytes;
  uint64_t carried[MOST_CARRIED / sizeof(uint64_t)];
} assign_args;

/* Only constants may index the arguments, which are in registers. */
PRIM_INLINE char carried_byte(assign_args args, size_t i) {
  uint64_t word = 0;
  PRIM_UNROLL
  for (size_t k = 0; k < PRIM_COUNT_OF(args.carried); k++)
    word = k == i / sizeof word ? args.carried[k] : word;
  return (char)(word >> 8 * (i % sizeof word));
}

PRIM_INLINE void assign(assign_storage *storage, assign_args args, size_t team) {
  for (size_t i = prim_thread(); i < args.bytes; i += MOST_CARRIED)
    args.to[i] = (char)(args.from ? args.from[i] : carried_byte(args, i));
}

#define PRIM_KERNEL assign
#include <prim/arch/kernel.h>

prim_status prim_gpu_assign(prim_context *ctx, const void *from, bool is_on_host, size_t bytes,
                            void *to) {
  if (!is_on_host)
    return assign_launch(ctx, 1, MOST_CARRIED, (assign_args){from, to, .bytes = bytes});
  for (size_t done = 0; done < bytes; done += MOST_CARRIED) {
    assign_args args = {.to = (char *)to + done, .bytes = PRIM_LESSER(bytes - done, MOST_CARRIED)};
    __builtin_memcpy(args.carried, (const char *)from + done, args.bytes);
    PRIM_TRY(assign_launch(ctx, 1, MOST_CARRIED, args));
  }
  return PRIM_OK;
}
