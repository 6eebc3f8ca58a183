/* The lean sort's kernels for keys of 8 bytes. */
#define RADIX_WIDEST_KEY 8
#include "pass.h"

#define WORD_TEMPLATE "offload/radix/lean/keys-inl.h"
#define LEAST_BITS 64
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"
