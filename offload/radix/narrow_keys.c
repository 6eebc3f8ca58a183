/* The radix kernels for keys of up to 4 bytes. */
#define RADIX_WIDEST_KEY 4
#include "phases.h"

#define RADIX_KEY_SIZE 1
#include "keys-inl.h"
#define RADIX_KEY_SIZE 2
#include "keys-inl.h"
#define RADIX_KEY_SIZE 4
#include "keys-inl.h"
