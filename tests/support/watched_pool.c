#include "watched_pool.h"

static void *take(void *state, size_t bytes, int device) {
  watched_pool *pool = state;
  CHECK(bytes > 0 && device == info_of(pool->source).device);
  void *memory;
  pool->requests++;
  if ((pool->failing && pool->requests >= pool->failing) || bytes > pool->largest ||
      prim_alloc(pool->source, pool->skew + bytes, &memory) != PRIM_OK)
    return NULL;
  pool->held += bytes;
  if (pool->most_held < pool->held)
    pool->most_held = pool->held;
  return (char *)memory + pool->skew;
}

static void give_back(void *state, void *memory, size_t bytes, int device) {
  watched_pool *pool = state;
  CHECK(bytes <= pool->held && device == info_of(pool->source).device);
  CHECK_OK(pool->source, prim_free(pool->source, (char *)memory - pool->skew));
  pool->held -= bytes;
}

void open_pool(watched_pool *pool, prim_context *ctx) {
  /* The least alignment that an allocator may give. */
  *pool = (watched_pool){.source = create_test_context(0), .skew = 16, .largest = SIZE_MAX};
  CHECK_OK(ctx, prim_context_set_allocator(ctx, &(prim_allocator){take, give_back, pool}));
}

void close_pool(watched_pool *pool, prim_context *ctx) {
  CHECK_OK(ctx, prim_context_set_allocator(ctx, NULL));
  CHECK_EQUAL(pool->held, 0);
  prim_context_destroy(pool->source);
}
