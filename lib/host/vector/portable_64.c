#define WORD_BITS 64
#include "portable-inl.h"

#define KERNELS prim_portable_64
#include "all_kernels-inl.h"
