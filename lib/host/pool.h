/* The OpenMP runtime whose threads the host back end uses. */
#ifndef PRIM_LIB_HOST_POOL_H
#define PRIM_LIB_HOST_POOL_H

typedef struct {
  void (*parallel)(void (*body)(void *), void *argument, unsigned threads, unsigned flags);
  int (*thread_number)(void), (*team_size)(void), (*max_threads)(void), (*in_parallel)(void);
} prim_pool;

const prim_pool *prim_callers_pool(void);

#endif
