/* What kernels need from their context, beyond call.h. Programs do not call these themselves. */
#ifndef PRIM_API_GPU_H
#define PRIM_API_GPU_H

#include "call.h"

PRIM_BEGIN_C

enum { PRIM_COUNTER_BYTES = 32768, PRIM_NOTE_BYTES = 32768 };

/* What a kernel finds out about the device that it runs on. */
typedef struct prim_gpu_traits {
  prim_backend backend;
  unsigned architecture; /* 0x90 for sm_90, 0x942 for gfx942 */
  unsigned lanes;
  unsigned largest_team;
} prim_gpu_traits;

/* A context's block of device memory, through which one launch speaks to the next. The host only
 * takes addresses in it. */
typedef struct prim_gpu_block {
  union {
    uint32_t is_halted; /* a call has found bad data, so every kernel leaves at once */
    char own_line[256];
  };
  union {
    struct {
      struct prim_verdict *verdict; /* on the host, for that call to say what it found */
      uint64_t first_bad;           /* this and the next two are zero between calls */
      uint32_t teams_done, is_torn;
    };
    char other_lines[256];
  };
  char counters[PRIM_COUNTER_BYTES]; /* every launch finds them zeroed, and leaves them so */
  char notes[PRIM_NOTE_BYTES];       /* from one launch of a call to a later one */
} prim_gpu_block;

typedef struct prim_gpu {
  prim_gpu_traits traits;
  prim_gpu_block *block;
} prim_gpu;

PRIM_API const prim_gpu *prim_gpu_of(const prim_context *ctx);

static inline void *prim_counters_of(const prim_context *ctx) {
  return prim_gpu_of(ctx)->block->counters;
}
static inline void *prim_notes_of(const prim_context *ctx) {
  return prim_gpu_of(ctx)->block->notes;
}

/* A queued call makes every launch that might be needed. One that waits anyway can skip some: a
 * kernel writes hints to host memory, and prim_await_hints takes them and zeroes them again. */
typedef struct prim_hints {
  uint64_t words[3];
} prim_hints;

/* NULL in a queued call. */
PRIM_API prim_hints *prim_hints_of(const prim_context *ctx);
PRIM_API prim_status prim_await_hints(prim_context *ctx, prim_hints *hints);

/* A launch whose tiles pass values to later ones, through links in scratch: see device/links.h. */
typedef struct prim_relay {
  uint64_t *links; /* their head lies PRIM_LINK_HEAD_BYTES before them */
  size_t n_words;
  uint32_t tiles;
} prim_relay;

enum { PRIM_LINK_HEAD_BYTES = 256 };

static inline void prim_want_links(prim_plan *plan, size_t n_words) {
  if (n_words > plan->link_words)
    plan->link_words = n_words;
}

/* For `enqueue`, if its plan wanted links. */
PRIM_API prim_relay prim_relay_of(const prim_context *ctx, size_t tiles);

/* The source file that makes a launch. */
typedef struct prim_launcher {
  bool (*reaches)(int device); /* whether it has code for that device; NULL in the library's own */
  bool is_diverted;            /* it was linked so that its regions come to prim first */
} prim_launcher;

typedef struct prim_grid {
  prim_context *context;
  bool is_alone; /* the launch is no part of a call */
  int device;    /* the number for a target region, or PRIM_HOST */
  int teams, threads;
  uint32_t batch; /* the team numbers that one region serves: on a GPU, no more than `teams` */
  const uint32_t *is_halted; /* for the kernel to look at, or NULL if nothing can have failed */
} prim_grid;

/* Counts a launch and fits its grid to the device. A success must be closed. */
PRIM_API prim_status prim_launch_open(prim_context *ctx, const char *name, prim_launcher launcher,
                                      size_t teams, unsigned threads, unsigned most_threads,
                                      prim_grid *grid);
PRIM_API prim_status prim_launch_close(const prim_grid *grid);

PRIM_END_C
#endif
