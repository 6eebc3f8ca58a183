/* Template: a reduction whose total a kernel's own function takes. It has the parameters of
 * prim/device/reduce.h and reduce_kernel-inl.h, and gives NAME_reduce_on_gpu. */
#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, reduce_##name)
#define PRIM_LEAST_SIZE 1
#include <prim/detail/device/source-inl.h>

#include <prim/detail/device/reduce_kernel-inl.h>
#include <prim/detail/device/undefine-inl.h>
