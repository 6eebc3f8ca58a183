#include "plain_dot.h"

#include <prim/arch/arch.h>

PRIM_INLINE double add(double a, double b) { return a + b; }
PRIM_INLINE double multiply_doubles(double x, double y, size_t index) { return x * y; }
PRIM_INLINE double multiply_floats(float x, float y, size_t index) { return (double)x * (double)y; }

PRIM_INLINE void deliver(prim_reduction reduction, double total) {
  prim_deliver_partial(PRIM_FOR_FOLD, &reduction, NULL, 0, 0,
                       &(prim_partial){prim_word_of_double(total)});
}

#define PRIM_NAME dot_floats
#define PRIM_T double
#define PRIM_OP add
#define PRIM_COMMUTATIVE
#define PRIM_INPUTS(ARRAY) ARRAY(float, x) ARRAY(float, y)
#define PRIM_LOAD multiply_floats
#define PRIM_OUTLET_T prim_reduction
#define PRIM_DELIVER deliver
#include "offload/reduction-inl.h"

#define PRIM_NAME dot_doubles
#define PRIM_T double
#define PRIM_OP add
#define PRIM_COMMUTATIVE
#define PRIM_INPUTS(ARRAY) ARRAY(double, x) ARRAY(double, y)
#define PRIM_LOAD multiply_doubles
#define PRIM_OUTLET_T prim_reduction
#define PRIM_DELIVER deliver
#include "offload/reduction-inl.h"

prim_status prim_gpu_plain_dot(prim_context *ctx, const prim_field_reduce_job *job) {
  const prim_source *source = &job->field.source;
  const void *x = source->data[PRIM_ITEMS], *y = source->data[PRIM_PARTNERS];
  size_t n = job->field.length;
  if (source->size == sizeof(float))
    return dot_floats_reduce_on_gpu(ctx, (dot_floats_reduce_source){x, y}, n, job->reduction);
  return dot_doubles_reduce_on_gpu(ctx, (dot_doubles_reduce_source){x, y}, n, job->reduction);
}
