/* An allocator that keeps accounts, and can be told to fail. */
#ifndef PRIM_TESTS_WATCHED_POOL_H
#define PRIM_TESTS_WATCHED_POOL_H

#include "test.h"

typedef struct {
  prim_context *source; /* its prim_alloc gives the memory */
  size_t skew;          /* added to each address */
  size_t failing;       /* the first request that fails, counted from 1; or 0 */
  size_t largest;       /* any for more bytes than this fails too */
  size_t requests, held, most_held;
} watched_pool;

void open_pool(watched_pool *pool, prim_context *ctx);

/* Checks that `ctx` gives everything back. */
void close_pool(watched_pool *pool, prim_context *ctx);

#endif
