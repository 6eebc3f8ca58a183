#define WORD_BITS 64
#include "portable.h"

#define KERNELS prim_portable_64
#include "all_kernels.h"
