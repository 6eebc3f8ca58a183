#ifndef PRIM_OFFLOAD_HISTOGRAM_FIELD_HISTOGRAM_H
#define PRIM_OFFLOAD_HISTOGRAM_FIELD_HISTOGRAM_H

#include "totals.h"

/* For a job with a field, whose edges have been checked. It sets the teams of `out`. */
prim_status prim_gpu_count_field(prim_context *ctx, const prim_histogram_job *job, totals out);

#endif
