#include "kernels.h"

#include <prim/arch/launch.h>

enum { THREADS = 256, TILE = 16 * THREADS };

#define FOR_EACH_IN_TILE(i, team, n)                                                               \
  for (size_t i = (team) * TILE + prim_thread(); (i) < PRIM_LESSER(((team) + 1) * TILE, n);        \
       (i) += prim_team_size())

typedef char fill_storage;
typedef struct {
  bench_source source;
  void *items;
} fill_args;

PRIM_INLINE void fill(fill_storage *storage, fill_args args, size_t team) {
  FOR_EACH_IN_TILE (i, team, args.source.n)
    bench_store(args.source, i, args.items);
}

#define PRIM_KERNEL fill
#include <prim/arch/kernel.h>

prim_status bench_fill(prim_context *ctx, bench_source source, void *items) {
  return fill_launch(ctx, PRIM_DIVIDE_UP(source.n, TILE), THREADS, (fill_args){source, items});
}

typedef char copy_storage;
typedef struct {
  const void *from;
  void *to;
  size_t bytes;
} copy_args;

PRIM_INLINE void copy(copy_storage *storage, copy_args args, size_t team) {
  size_t words = args.bytes / sizeof(prim_bits_128);
  FOR_EACH_IN_TILE (i, team, words)
    ((prim_bits_128 *)args.to)[i] = ((const prim_bits_128 *)args.from)[i];
  if (team == 0 && prim_thread() == 0)
    for (size_t i = words * sizeof(prim_bits_128); i < args.bytes; i++)
      ((char *)args.to)[i] = ((const char *)args.from)[i];
}

#define PRIM_KERNEL copy
#include <prim/arch/kernel.h>

prim_status bench_copy(prim_context *ctx, const void *from, size_t bytes, void *to) {
  size_t teams = PRIM_DIVIDE_UP(bytes, TILE * sizeof(prim_bits_128));
  return copy_launch(ctx, teams, THREADS, (copy_args){from, to, bytes});
}

typedef char compare_storage;
typedef struct {
  const void *ours, *theirs;
  size_t n;
  prim_type type;
  uint64_t *last;
} compare_args;

PRIM_INLINE bool is_close(double a, double b, double tolerance) {
  return __builtin_fabs(a - b) <= tolerance * __builtin_fabs(b);
}

PRIM_INLINE bool agree(const void *a, const void *b, prim_type type, size_t i) {
  switch (type) {
  case PRIM_FLOAT: return is_close(((const float *)a)[i], ((const float *)b)[i], 1e-3);
  case PRIM_DOUBLE: return is_close(((const double *)a)[i], ((const double *)b)[i], 1e-11);
  case PRIM_UINT32: return ((const prim_bits_32 *)a)[i] == ((const prim_bits_32 *)b)[i];
  default: return ((const char *)a)[i] == ((const char *)b)[i];
  }
}

PRIM_INLINE void compare(compare_storage *storage, compare_args args, size_t team) {
  uint64_t last = 0;
  FOR_EACH_IN_TILE (i, team, args.n)
    if (!agree(args.ours, args.theirs, args.type, i))
      last = i + 1;
  if (last)
    prim_device_max_64(args.last, last);
}

#define PRIM_KERNEL compare
#include <prim/arch/kernel.h>

prim_status bench_find_difference(prim_context *ctx, const void *ours, const void *theirs, size_t n,
                                  prim_type type, uint64_t *last) {
  void *found;
  *last = 0;
  PRIM_TRY(prim_alloc(ctx, sizeof *last, &found));
  PRIM_TRY(prim_copy_to_device(ctx, last, sizeof *last, found));
  PRIM_TRY(compare_launch(ctx, PRIM_DIVIDE_UP(n, TILE), THREADS,
                          (compare_args){ours, theirs, n, type, found}));
  PRIM_TRY(prim_copy_to_host(ctx, found, sizeof *last, last));
  return prim_free(ctx, found);
}
