/* What source-inl.h makes of each array in a template's PRIM_INPUTS. */
#ifndef PRIM_DETAIL_DEVICE_INPUTS_H
#define PRIM_DETAIL_DEVICE_INPUTS_H

#include "../../api/instance.h"
#include "../../arch/arch.h"
#include "../../arch/wide.h"
#include "prefetch.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define PRIM_FIRST_OF(first, ...) first
#define PRIM_INPUT_PARAMETER(T, array) const T *array,
#define PRIM_INPUT_POINTER(T, array) const T *array;
#define PRIM_INPUT_MEMBER(T, array) T array;
#define PRIM_INPUT_CHUNK(T, array) T array[PRIM_ID(chunk)];
#define PRIM_INPUT_NAME(T, array) array,
#define PRIM_INPUT_OPERAND(T, array) PRIM_ARRAY_OPERAND(#array, T, PRIM_READ),
#define PRIM_INPUT_VIEW(T, array) prim_view_of_items(source.array, n, sizeof(T)),
#define PRIM_INPUT_BIND(T, array) source.array = (const T *)(views++)->data;
#define PRIM_INPUT_IS_ALIGNED(T, array)                                                            \
  prim_is_aligned_for(source.array, sizeof(T[PRIM_ID(chunk)])) &&
#define PRIM_INPUT_ITEM(T, array) source.array[index],
#define PRIM_INPUT_LOAD_CHUNK(T, array)                                                            \
  prim_load_wide(source.array + own + at, sizeof chunks.array, chunks.array);
#define PRIM_INPUT_CHUNK_ITEM(T, array) chunks.array[i],
#define PRIM_INPUT_PREFETCH(T, array) prim_team_prefetch(source.array + first, count * sizeof(T));
// NOLINTEND(bugprone-macro-parentheses)

#define PRIM_ARRAY_OPERAND(called, T, use)                                                         \
  {.name = (called),                                                                               \
   .contents = PRIM_HOLDS_ITEMS,                                                                   \
   .access = (use),                                                                                \
   .in_place_group = 1,                                                                            \
   .alignment = alignof(T)}
#define PRIM_SCALAR_OPERAND(called, T, use, optional, overlaps)                                    \
  {.name = (called),                                                                               \
   .contents = PRIM_HOLDS_ITEMS,                                                                   \
   .access = (use),                                                                                \
   .role = PRIM_IS_SCALAR,                                                                         \
   .is_optional = (optional),                                                                      \
   .alignment = alignof(T),                                                                        \
   .may_overlap = (overlaps)}
#define PRIM_COUNT_OPERAND(called)                                                                 \
  {.name = (called), .contents = PRIM_HOLDS_COUNT, .access = PRIM_WRITE, .role = PRIM_IS_SCALAR}
#define PRIM_SOURCE_FROM_ARGUMENTS {PRIM_INPUTS(PRIM_INPUT_NAME) PRIM_WITH_PARAMS(params)}

#endif
