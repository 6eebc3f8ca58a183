/* Template: the merge kernels for ranked_items.h, whose parameters it takes. */
#include "ranked_items.h"

#include <prim/device/merge_kernel.h>
#include <prim/device/undefine.h>
