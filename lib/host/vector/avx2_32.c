#define WORD_BITS 32
#include "avx2-inl.h"

#define KERNELS prim_avx2_32
#include "all_kernels-inl.h"
