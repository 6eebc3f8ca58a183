/* Template: the merge kernels for ranked_items.h, whose parameters it takes. */
#define TAGS_MAY_BE_VALUES
#include "ranked_items.h"

enum { PRIM_ID(trusts_less) = true };

#include <prim/device/merge_kernel.h>
#include <prim/device/undefine.h>
