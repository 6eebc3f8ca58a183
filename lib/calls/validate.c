#include "validate.h"

#include <inttypes.h>
#include <stdio.h>

#include "entry.h"
#include "jobs/bins.h"
#include "jobs/validate.h"
#include "lib/context/transfer.h"

typedef struct {
  uint64_t index; /* counted from 0 */
  char text[24];  /* as the caller wrote it */
} entry;

static prim_status find_first_bad(prim_context *ctx, const prim_validate_job *job) {
  *job->first_bad = job->n;
  return ctx->is_measuring ? PRIM_OK : PRIM_DISPATCH(ctx, validate, job);
}

static prim_status fetch_entry(prim_context *ctx, prim_indices indices, size_t i, entry *found) {
  union {
    uint32_t narrow;
    uint64_t wide;
  } copy;
  PRIM_TRY(prim_transfer(ctx, PRIM_TO_HOST, (char *)indices.data + i * indices.size, indices.size,
                         &copy));
  indices.data = &copy;
  found->index = prim_index_at(indices, 0);
  uint64_t written = found->index + indices.base;
  if (indices.is_signed)
    snprintf(found->text, sizeof found->text, "%" PRId64, (int64_t)written);
  else
    snprintf(found->text, sizeof found->text, "%" PRIu64, written);
  return PRIM_OK;
}

static prim_status refuse_offset(prim_context *ctx, prim_index_check check, size_t at, entry bad) {
  size_t base = check.job.indices.base, n = check.job.limit - 1;
  if (bad.index > n)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s[%zu] is %s, out of range: offsets into %zu items run from %zu to %zu",
                          check.name, at, bad.text, n, base, n + base);
  entry before;
  PRIM_TRY(fetch_entry(ctx, check.job.indices, at - 1, &before));
  return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                        "%s[%zu] is %s, after %s: offsets may not decrease", check.name, at,
                        bad.text, before.text);
}

static prim_status run_check(prim_context *ctx, prim_index_check check) {
  size_t at = 0;
  check.job.first_bad = &at;
  if (check.job.n > 0)
    PRIM_TRY(find_first_bad(ctx, &check.job));
  if (at == check.job.n)
    return PRIM_OK;
  entry bad;
  PRIM_TRY(fetch_entry(ctx, check.job.indices, at, &bad));
  if (check.job.must_ascend)
    return refuse_offset(ctx, check, at, bad);
  return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                        "%s[%zu] is %s, out of range: it points into %zu items, counted from %d",
                        check.name, at, bad.text, (size_t)check.job.limit, check.job.indices.base);
}

prim_status prim_only_check(prim_context *ctx, prim_call *call, prim_index_check check) {
  PRIM_TRY(run_check(ctx, check));
  return prim_end_idle(call);
}

prim_status prim_check_unless_on_gpu(prim_context *ctx, prim_index_check check) {
  return prim_call_is_on_gpu(ctx) ? PRIM_OK : run_check(ctx, check);
}

prim_status prim_explain_verdict(prim_context *ctx, prim_index_check check, prim_status status) {
  if (status == PRIM_ERROR_ARGUMENT)
    PRIM_TRY(run_check(ctx, check));
  return status;
}

prim_status prim_check_edges(prim_context *ctx, const void *edges, prim_type type, size_t n_bins) {
  size_t at;
  prim_validate_job job = prim_check_of_edges(edges, prim_size_of(type), type, n_bins);
  job.first_bad = &at;
  PRIM_TRY(find_first_bad(ctx, &job));
  if (at == job.n)
    return PRIM_OK;
  uint64_t bits = 0;
  size_t size = job.indices.size;
  PRIM_TRY(prim_transfer(ctx, PRIM_TO_HOST, (const char *)edges + at * size, size, &bits));
  if (!prim_is_integer(type) && isnan(prim_real_of(bits, size)))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "edges[%zu] is NaN", at);
  return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                        "edges[%zu] is below the one before it: edges may not decrease", at);
}
