/* What the entry points share: checks of their scalar arguments, operands, and dispatch. */
#ifndef PRIM_LIB_CALLS_CHECKS_H
#define PRIM_LIB_CALLS_CHECKS_H

#include <prim/api/call.h>

#include "jobs/compact.h"

/* Runs a job on the context's back end. */
#if PRIM_HAS_KERNELS
#define PRIM_DISPATCH(ctx, name, job)                                                              \
  (prim_call_is_on_gpu(ctx) ? prim_gpu_##name(ctx, job) : prim_host_##name(ctx, job))
#else
#define PRIM_DISPATCH(ctx, name, job) prim_host_##name(ctx, job)
#endif

/* Each takes the argument's name, for the message. */
prim_status prim_check_scalar(prim_context *ctx, const char *name, const void *pointer);
prim_status prim_check_real_type(prim_context *ctx, const char *name, prim_type type);
prim_status prim_check_floating_type(prim_context *ctx, const char *name, prim_type type);
prim_status prim_check_direction(prim_context *ctx, prim_direction direction);

/* That the operator applies to the input's type, and gives the output's. */
prim_status prim_check_fold(prim_context *ctx, prim_fold fold, const char *in_name,
                            const char *out_name);

/* That `type` is an integer of 32 or 64 bits that holds `largest + base`, and `base` is 0 or 1. */
prim_status prim_check_index_type(prim_context *ctx, const char *name, prim_type type, int base,
                                  size_t largest);

/* Checks the flags' width, and makes their operand. */
prim_status prim_describe_flags(prim_context *ctx, const char *name, prim_flags flags, size_t n,
                                prim_operand *operand);

/* An array of numbers, of a type that has been checked. */
static inline prim_operand prim_numbers(const char *name, const void *data, size_t count,
                                        prim_type type, prim_access access) {
  return (prim_operand){.name = name,
                        .data = data,
                        .count = count,
                        .item_size = prim_size_of(type),
                        .alignment = prim_alignment_of(type),
                        .access = access};
}

/* An array of items that are only moved. */
static inline prim_operand prim_items(const char *name, const void *data, size_t count,
                                      size_t item_size, prim_access access) {
  return (prim_operand){
      .name = name, .data = data, .count = count, .item_size = item_size, .access = access};
}

#endif
