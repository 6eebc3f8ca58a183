#ifndef PRIM_BACKEND_HISTOGRAM_H
#define PRIM_BACKEND_HISTOGRAM_H

#include "bins.h"
#include "field.h"

/* n may be 0. Counts wrap. */
typedef struct {
  const void *in;
  size_t n;
  prim_bins bins;
  prim_indices counts;
  bool adds;               /* if not, the counts start from 0 */
  prim_type edge_type;     /* set if the bins have edges, which a GPU checks as validate.h says */
  const prim_field *field; /* if it is set, the samples are those of its one line, not `in` */
} prim_histogram_job;
extern const prim_back_end prim_host_histogram, prim_gpu_histogram;

#endif
