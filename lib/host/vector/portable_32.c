#define WORD_BITS 32
#include "portable-inl.h"

#define KERNELS prim_portable_32
#include "all_kernels-inl.h"
