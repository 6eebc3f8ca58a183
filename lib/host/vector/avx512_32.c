#define WORD_BITS 32
#include "avx512-inl.h"

#define KERNELS prim_avx512_32
#include "all_kernels-inl.h"
