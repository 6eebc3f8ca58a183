/* Template: the merge kernels for ranked_items-inl.h, whose parameters it takes. */
#define TAGS_MAY_BE_VALUES
#include "ranked_items-inl.h"

enum { PRIM_ID(trusts_less) = true };

#include <prim/detail/device/merge_kernel-inl.h>
#include <prim/detail/device/undefine-inl.h>
