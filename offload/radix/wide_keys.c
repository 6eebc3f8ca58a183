/* The radix kernels for keys of 8 bytes. */
#define RADIX_WIDEST_KEY 8
#include "phases.h"

#define WORD_TEMPLATE "offload/radix/keys-inl.h"
#define LEAST_BITS 64
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"
