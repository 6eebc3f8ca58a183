/* Template: the merge kernels for ranks of one width, without tags and with them. */
#define PRIM_NAME W(merge_bare)
#define HAS_TAGS 0
#include "engine-inl.h"

#define PRIM_NAME W(merge_tagged)
#define HAS_TAGS 1
#include "engine-inl.h"
