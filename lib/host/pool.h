/* The OpenMP runtime whose threads the host back end uses. */
#ifndef PRIM_LIB_HOST_POOL_H
#define PRIM_LIB_HOST_POOL_H

#include "lib/process/openmp.h"

/* NULL if the calling thread must work alone. */
const prim_thread_pool *prim_callers_pool(void);

/* In a parallel region of any runtime. */
bool prim_is_in_parallel(void);

#endif
