/* Each fills in the runtime if it finds devices that the library has code for. If not, it may say
 * why. */
#ifndef PRIM_LIB_DRIVERS_H
#define PRIM_LIB_DRIVERS_H

#include "lib/runtime/runtime.h"

void prim_find_cuda_devices(prim_runtime *runtime);
void prim_find_openmp_devices(prim_runtime *runtime);

#endif
