/* Template: a reduction whose total a kernel's own function takes. It has the parameters of
 * prim/device/reduce.h and reduce_kernel.h, and gives NAME_reduce_on_gpu. */
#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, reduce_##name)
#define PRIM_LEAST_SIZE 1
#include <prim/device/source.h>

#include <prim/device/reduce_kernel.h>
#include <prim/device/undefine.h>
