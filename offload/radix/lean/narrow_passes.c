/* The lean sort's kernels for keys of up to 4 bytes. */
#define RADIX_WIDEST_KEY 4
#include "pass.h"

#define WORD_TEMPLATE "offload/radix/lean/keys-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 32
#include "lib/backend/each_width-inl.h"
