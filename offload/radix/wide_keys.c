/* The radix kernels for keys of 8 bytes. */
#define RADIX_WIDEST_KEY 8
#include "phases.h"

#define RADIX_KEY_SIZE 8
#include "keys-inl.h"
