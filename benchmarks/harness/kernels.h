/* Making, copying and comparing arrays where they lie. */
#ifndef PRIM_BENCHMARKS_HARNESS_KERNELS_H
#define PRIM_BENCHMARKS_HARNESS_KERNELS_H

#include "benchmarks/distributions.h"

PRIM_BEGIN_C
prim_status bench_fill(prim_context *ctx, bench_source source, void *items);

/* Both ends are aligned to 16 bytes. */
prim_status bench_copy(prim_context *ctx, const void *from, size_t bytes, void *to);

/* `last` gets the number, from 1, of the last item that differs; or 0. Floats may differ by
 * rounding. Other items are of 1 or 4 bytes, and must be equal. */
prim_status bench_find_difference(prim_context *ctx, const void *ours, const void *theirs, size_t n,
                                  prim_type type, uint64_t *last);
PRIM_END_C

#endif
