#define WORD_BITS 64
#include "avx512-inl.h"

#define KERNELS prim_avx512_64
#include "all_kernels-inl.h"
