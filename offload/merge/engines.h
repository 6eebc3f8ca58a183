#ifndef PRIM_OFFLOAD_MERGE_ENGINES_H
#define PRIM_OFFLOAD_MERGE_ENGINES_H

#include <prim/detail/device/merges.h>

prim_merge_engine prim_merge_engine_for(const prim_context *ctx, prim_layout layout);

#endif
