/* The instruction sets. Each has a header with its few operations, and a source file for each width
 * of word that builds all kernels from them. */
#ifndef PRIM_LIB_HOST_VECTOR_SETS_H
#define PRIM_LIB_HOST_VECTOR_SETS_H

#include "lib/host/kernels.h"

extern const prim_kernels prim_portable_32, prim_portable_64;
extern const prim_kernels prim_avx2_32, prim_avx2_64, prim_avx512_32, prim_avx512_64;

/* For each set of 8 or 4 lanes, the other lanes in order and then these, 4 bits a lane. The second
 * names both halves of each lane. */
extern uint32_t prim_lanes_last[256], prim_lane_halves_last[16];

#endif
