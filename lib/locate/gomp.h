#ifndef PRIM_LIB_LOCATE_GOMP_H
#define PRIM_LIB_LOCATE_GOMP_H

#include "lib/process/openmp.h"

/* The GPU that this thread uses through OpenACC, or -1. It takes a NULL runtime. */
int prim_openacc_gpu(const prim_gomp *gomp);

#endif
