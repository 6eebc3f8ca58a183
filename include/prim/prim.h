/* prim: parallel primitives for NVIDIA GPUs, AMD GPUs and the host.
 *
 * Arguments run: context, inputs, length, choices, outputs. Each array call is a macro that reads
 * the element types and passes them, as tags, to the exported function of the same name plus
 * `_raw`. There a tag follows the first array that it describes. A NULL context is the calling
 * thread's default one. */
#ifndef PRIM_PRIM_H
#define PRIM_PRIM_H

#include "api/compact.h"
#include "api/compound.h"
#include "api/context.h"
#include "api/exact_sum.h"
#include "api/field.h"
#include "api/histogram.h"
#include "api/keyed.h"
#include "api/merge.h"
#include "api/pad.h"
#include "api/permute.h"
#include "api/reduce.h"
#include "api/regroup.h"
#include "api/scan.h"
#include "api/scatter_reduce.h"
#include "api/scratch.h"
#include "api/search.h"
#include "api/section.h"
#include "api/segmented.h"
#include "api/select.h"
#include "api/sort.h"

#endif
