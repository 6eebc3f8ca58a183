/* What the library does for the instances of prim/device/segmented.h. */
#include "lib/backend/cuts.h"

#include "validate.h"

prim_status prim_cut_segments(prim_context *ctx, prim_segments segments, size_t n, size_t share,
                              prim_segment_cut *cuts) {
  size_t n_cuts = prim_shares_of_segments(segments, n, share) + 1;
#if PRIM_HAS_KERNELS
  if (prim_call_is_on_gpu(ctx))
    return prim_gpu_cut_segments(ctx, segments, n, share, n_cuts, cuts);
#endif
  prim_validate_job check = prim_check_of_offsets(segments.offsets, segments.n, n);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "offsets", check));
  for (size_t i = 0; i < n_cuts; i++)
    cuts[i] = prim_segment_cut_at(segments, i * share);
  return PRIM_OK;
}
