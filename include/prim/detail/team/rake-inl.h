/* Part of scan.h and scan_flags.h: a scan of one small value a thread. Besides PRIM_TEAM_THREADS,
 * which it leaves defined, it takes PRIM_RAKE_NAME, PRIM_RAKE_T and PRIM_RAKE_OP. */
#define PRIM_RAKE_ID(name) PRIM_JOIN(PRIM_RAKE_NAME, name)

#define PRIM_WARP_NAME PRIM_RAKE_ID(rake)
#define PRIM_WARP_T PRIM_RAKE_T
#define PRIM_WARP_OP PRIM_RAKE_OP
#include "../../warp/scan.h"

/* Each lane of the first warp scans a stretch of the threads' values, which
 * spares the other warps their shuffles. After each stretch comes the fold through it, and an odd
 * pitch puts the stretches in different banks. */
enum {
  PRIM_RAKE_ID(stretch) = PRIM_WARPS_IN(PRIM_TEAM_THREADS),
  PRIM_RAKE_ID(pitch) = (PRIM_RAKE_ID(stretch) + 1) | 1,
  PRIM_RAKE_ID(raked_size) = PRIM_LANES * PRIM_RAKE_ID(pitch),
  PRIM_RAKE_ID(can_rake) =
      sizeof(PRIM_RAKE_T) <= 8 && sizeof(PRIM_RAKE_T[PRIM_RAKE_ID(stretch)]) <= 64
};

/* The first warp calls. Each of the first `threads` values becomes what comes before it. */
PRIM_INLINE void PRIM_RAKE_ID(rake)(PRIM_RAKE_T *raked, unsigned threads,
                                    const PRIM_RAKE_T *start) {
  enum { STRETCH = PRIM_RAKE_ID(stretch) };
  unsigned lanes = PRIM_DIVIDE_UP(threads, STRETCH), first = prim_thread() * STRETCH;
  PRIM_RAKE_T *own = raked + prim_thread() * PRIM_RAKE_ID(pitch), values[STRETCH], before = own[0];
  PRIM_UNROLL
  for (unsigned i = 0; i < STRETCH; i++) {
    values[i] = own[i];
    if (i > 0 && first + i < threads)
      before = PRIM_RAKE_OP(before, values[i]);
  }
  before = PRIM_RAKE_ID(rake_warp_scan)(before, lanes);
  prim_shuffle(&before, sizeof before, PRIM_FROM_BELOW, 1);
  if (start && first < threads)
    before = first > 0 ? PRIM_RAKE_OP(*start, before) : *start;
  PRIM_UNROLL
  for (unsigned i = 0; i < STRETCH; i++)
    if (first + i < threads) {
      own[i] = before;
      before = start || first + i > 0 ? PRIM_RAKE_OP(before, values[i]) : values[i];
    }
  own[STRETCH] = before;
}

/* Every thread calls, and gets what comes before its value. There are two barriers. */
PRIM_INLINE PRIM_RAKE_T PRIM_RAKE_ID(by_raking)(PRIM_RAKE_T *raked, PRIM_RAKE_T value,
                                                unsigned threads, const PRIM_RAKE_T *start,
                                                PRIM_RAKE_T *total) {
  enum { STRETCH = PRIM_RAKE_ID(stretch), PITCH = PRIM_RAKE_ID(pitch) };
  PRIM_RAKE_T *own = raked + prim_thread() + prim_thread() / STRETCH * (PITCH - STRETCH);
  *own = value;
  prim_team_barrier();
  if (prim_thread() < PRIM_LANES)
    PRIM_RAKE_ID(rake)(raked, threads, start);
  prim_team_barrier();
  *total = raked[(threads - 1) / STRETCH * PITCH + STRETCH];
  return *own;
}

#undef PRIM_RAKE_ID
#undef PRIM_RAKE_NAME
#undef PRIM_RAKE_T
#undef PRIM_RAKE_OP
