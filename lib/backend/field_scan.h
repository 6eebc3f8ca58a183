/* Running totals along each line of a field. They go to its partners. */
#ifndef PRIM_BACKEND_FIELD_SCAN_H
#define PRIM_BACKEND_FIELD_SCAN_H

#include "word_fold.h"

/* With a carry, there is one line for each of its parts. */
typedef struct {
  prim_field field;
  prim_word_fold fold;
  prim_fold of_outputs; /* the same, were the items copied to the output first */
  bool is_exclusive;
  void *carry;       /* gets the total, or is NULL */
  const void *start; /* on the host. If it is NULL, the scan starts from any carry */
} prim_field_scan_job;
extern const prim_back_end prim_host_field_scan, prim_gpu_field_scan;

#endif
