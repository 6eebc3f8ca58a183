#define WORD_BITS 64
#include "avx2-inl.h"

#define KERNELS prim_avx2_64
#include "all_kernels-inl.h"
