/* The dot product of two plain arrays of real numbers, which solvers wait for most. It has tuned
 * kernels of its own. */
#ifndef PRIM_OFFLOAD_FIELD_PLAIN_DOT_H
#define PRIM_OFFLOAD_FIELD_PLAIN_DOT_H

#include "lib/backend/field_reduce.h"

static inline bool prim_is_plain_dot(const prim_field *field) {
  const prim_source *source = &field->source;
  const ptrdiff_t *strides = field->axes[0].strides.of;
  return source->factor && source->is_floating && !prim_is_selective(source) &&
         field->n_lines == 1 && field->n_inner == 1 && field->length > 0 &&
         strides[PRIM_ITEMS] == source->size && strides[PRIM_PARTNERS] == source->size;
}

prim_status prim_gpu_plain_dot(prim_context *ctx, const prim_field_reduce_job *job);

#endif
