/* The OpenMP runtime whose threads the host back end uses. */
#ifndef PRIM_LIB_HOST_POOL_H
#define PRIM_LIB_HOST_POOL_H

#include "lib/process/openmp.h"

/* NULL if the calling thread must work alone. */
const prim_thread_pool *prim_callers_pool(void);

/* Whether a thread of that pool stays in the floating mode of the one that started it. On x86-64,
 * libomp passes the mode on at each region instead, and its own arithmetic there can trap. */
bool prim_pool_keeps_first_mode(void);

/* In a parallel region of any runtime. */
bool prim_is_in_parallel(void);

#endif
