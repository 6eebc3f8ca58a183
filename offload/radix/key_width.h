/* Template: the radix kernels for keys of RADIX_KEY_SIZE bytes. */
#define RADIX_VALUE_SIZE 0
#include "instance.h"
#define RADIX_VALUE_SIZE 4
#include "instance.h"
#define RADIX_VALUE_SIZE 8
#include "instance.h"

#undef RADIX_KEY_SIZE
