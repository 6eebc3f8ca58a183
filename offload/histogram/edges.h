/* Checking a histogram's edges. Where they are few, that needs no launch: every team checks them
 * all, and if one is bad, keeps its counts to itself. */
#ifndef PRIM_OFFLOAD_HISTOGRAM_EDGES_H
#define PRIM_OFFLOAD_HISTOGRAM_EDGES_H

#include "offload/check.h"
#include "slots.h"

typedef struct {
  prim_suspect suspect;
  prim_type type; /* of the edges, if they are left to the teams */
} edge_check;

PRIM_INLINE prim_validate_job check_of_edges(const prim_bins *bins, prim_type type) {
  return prim_check_of_edges(bins->edges.data, bins->edges.size, type, bins->n);
}

PRIM_INLINE bool thread_finds_bad_edge(edge_check check, const prim_bins *bins) {
  prim_validate_job job = check_of_edges(bins, check.type);
  bool has_bad = false;
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < job.n; i += THREADS)
    has_bad |= prim_is_bad_edge(&job, i);
  return has_bad;
}

/* Every thread of every team calls, if the edges are bad. */
PRIM_INLINE void refuse_edges(edge_check check, const prim_bins *bins, size_t teams,
                              uint32_t *slot) {
  if (prim_thread() == 0)
    report_bad(check.suspect, 0);
  end_check(check_of_edges(bins, check.type), check.suspect, teams, slot);
}

/* Other counts are written to before the teams end, so their edges are checked here. */
static inline prim_status begin_edge_check(prim_context *ctx, const prim_histogram_job *job,
                                           edge_check *check) {
  *check = (edge_check){prim_suspect_for(ctx, "edges"), 0};
  if (!job->edge_type)
    return PRIM_OK;
  if (job->n > 0 && !job->field && job->bins.n <= MOST_COUNTERS) {
    check->type = job->edge_type;
    return PRIM_OK;
  }
  return prim_gpu_validate(ctx, "edges", check_of_edges(&job->bins, job->edge_type));
}

#endif
