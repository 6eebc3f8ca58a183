#ifndef PRIM_BACKEND_SCAN_H
#define PRIM_BACKEND_SCAN_H

#include "types.h"

typedef struct {
  const void *in;
  size_t n;
  prim_fold fold;
  bool is_exclusive;
  void *out;         /* may be `in`; in a floating scan, NULL to get the carry alone */
  void *carry;       /* gets the total, or is NULL */
  const void *start; /* on the host. If it is NULL, the scan starts from any carry */
} prim_scan_job;
extern const prim_back_end prim_host_scan, prim_gpu_scan;

#endif
