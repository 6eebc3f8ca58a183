/* What kernels need from their context, beyond call.h. Programs do not call these themselves. */
#ifndef PRIM_API_GPU_H
#define PRIM_API_GPU_H

#include "call.h"

enum { PRIM_MAILBOX_BYTES = 32768, PRIM_COUNTER_BYTES = 32768 };

/* What a kernel finds out about the device that it runs on. */
typedef struct prim_gpu_traits {
  prim_backend backend;
  unsigned architecture; /* 0x90 for sm_90, 0x942 for gfx942 */
  unsigned lanes;
  unsigned largest_team;
} prim_gpu_traits;

typedef struct prim_gpu {
  prim_gpu_traits traits;
  void *mailbox;  /* host memory that kernels can read and write, for scalars: it saves a copy */
  void *counters; /* device memory that every launch finds zeroed, and leaves zeroed */
} prim_gpu;

PRIM_API const prim_gpu *prim_gpu_of(const prim_context *ctx);

/* Device memory through which the teams of one launch pass values. Each word is written with the
 * launch's epoch in its upper half, so what earlier launches left needs no clearing. */
typedef struct prim_links {
  uint64_t *words;
  uint32_t epoch; /* the launch may also use epoch + 1 */
} prim_links;

/* Links are part of the scratch: want them before prim_scratch_get, and renew them for each launch.
 */
PRIM_API void prim_scratch_want_links(prim_context *ctx, size_t n_words);
PRIM_API prim_links prim_renew_links(prim_context *ctx);

typedef struct prim_grid {
  prim_context *context;
  bool is_alone; /* the launch is no part of a call */
  int device;    /* the number for a target region, or PRIM_HOST */
  int teams, threads;
  uint32_t batch; /* the team numbers that one region serves: on a GPU, no more than `teams` */
} prim_grid;

/* Counts a launch and fits its grid to the device. `reaches` tells whether the caller's source file
 * has code for a device; it is NULL in the library's own. A success must be ended. */
PRIM_API prim_status prim_launch_begin(prim_context *ctx, const char *name,
                                       bool reaches(int device), size_t teams, unsigned threads,
                                       unsigned most_threads, prim_grid *grid);
PRIM_API prim_status prim_launch_end(const prim_grid *grid);

#endif
