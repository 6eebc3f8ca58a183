#define WORD_BITS 32
#include "portable.h"

#define KERNELS prim_portable_32
#include "all_kernels.h"
