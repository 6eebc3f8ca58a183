/* The inside of a context. */
#ifndef PRIM_LIB_CONTEXT_STATE_H
#define PRIM_LIB_CONTEXT_STATE_H

#include <prim/api/gpu.h>

#include "lib/backend/verdict.h"
#include "lib/host/settings.h"
#include "lib/runtime/buffer.h"
#include "lib/runtime/runtime.h"

enum { PRIM_MESSAGE_BYTES = 512 };

/* In bytes. */
typedef struct {
  size_t links, pieces;
} prim_scratch_parts;

typedef struct {
  prim_buffer block;
  prim_scratch_parts parts;
  size_t clean_bytes; /* at its start, which have held nothing but links since they were zeroed */
  bool is_reserved;
  bool is_captured; /* a graph has addresses in it */
} prim_scratch;

/* Scratch that has been outgrown, but that a graph may still use. */
typedef struct prim_retired_block {
  struct prim_retired_block *next;
  prim_buffer block;
} prim_retired_block;

/* Host memory through which kernels speak to the host. */
typedef struct {
  prim_verdict verdict; /* its culprit's number is 0 while there is none */
  prim_hints hints;
  prim_gpu_traits probed;
} prim_reports;

/* As in results.h. */
typedef struct {
  prim_buffer sheet;
  size_t used, kept; /* bytes of it: all, and those that outlast a delivery */
  struct prim_result *newest, *newest_kept;
} prim_results;

/* What a context keeps on one device, or on the host. */
typedef struct prim_site {
  struct prim_site *next;
  int device;
  uint64_t life; /* of the device when the site was opened, or 0 */
  prim_gpu gpu;
  int most_teams; /* that the GPU grants one region */
  int number_in_program;
  bool is_logged;
  char name[64];

  prim_buffer reports, block;
  prim_results results;
  prim_buffer slots; /* for long copies, from the first of them on */
  prim_scratch scratch;
  prim_retired_block *retired;
  size_t unobtainable; /* the bytes of scratch that the allocator last refused, or 0 */
  prim_buffer staging, messages;
} prim_site;

typedef struct {
  bool is_on;
  prim_stats before;
  double start;
} prim_log;

/* A failure that prim_wait has yet to report. */
typedef struct {
  prim_status status;
  uint64_t call; /* its number */
  char message[PRIM_MESSAGE_BYTES];
} prim_setback;

/* Every context has one. Unless it is on, each call waits for its own work. */
typedef struct {
  bool is_on, wants_own_stream;
  prim_device_stream stream, own_stream;
  uint64_t life;         /* of the device, when the stream was set */
  const char *why_waits; /* although it is on, for some calls or all; or NULL */

  bool has_work;      /* that nothing has waited for */
  uint32_t is_halted; /* the host knows that a call has found bad data */
  prim_setback halt, refusal;

  /* Of the current call. */
  uint64_t call; /* its number */
  bool defers;   /* it leaves a halt for prim_wait to report */
  bool waits;    /* it is complete when it returns */
} prim_queue;

/* OpenMP's variables, or 0 where they are unset. */
typedef struct {
  int default_device, most_teams, most_threads;
} prim_openmp_limits;

struct prim_context {
  prim_host_settings host; /* first, as settings.h needs */
  prim_status creation;    /* a context that failed refuses every call with this */
  unsigned flags;
  int asked;          /* the device, as the program or PRIM_DEVICE named it */
  bool is_redirected; /* PRIM_DEVICE named it */
  bool is_default;    /* a thread's */
  prim_openmp_limits openmp;

  prim_site host_site; /* it heads the list */
  prim_site *site;     /* of the current call; only a default context has more than one choice */
  const char *reason;
  char worded_reason[128], full_reason[PRIM_MESSAGE_BYTES];
  prim_visit visit;
  bool is_entered;
  prim_queue queue;

  prim_allocator allocator;
  size_t scratch_limit;
  bool can_do_with_less; /* scratch than the job in hand wants */
  bool lacks_memory;     /* the scratch could not grow, for the limit or the allocator */
  bool is_measuring;
  prim_scratch_parts measured;
  prim_stats stats;
  prim_log log;

  const char *call_name;
  bool is_running;     /* in prim_run, so that any other call is a step of this one */
  size_t bytes_in_use; /* of scratch, as the pieces of jobs that are dispatching steps */
  char message[PRIM_MESSAGE_BYTES];
};

static inline bool prim_is_on_host_by_choice(const prim_context *ctx) {
  return ctx->asked == PRIM_HOST && !ctx->is_redirected;
}

/* Whether it goes to the device of each call's arrays. A stream ties it to one. */
static inline bool prim_roams(const prim_context *ctx) {
  return ctx->is_default && !ctx->queue.is_on;
}

static inline bool prim_is_capturing(const prim_context *ctx) {
  return ctx->is_entered && ctx->site->device != PRIM_HOST && ctx->visit.is_capturing;
}

static inline prim_reports *prim_reports_of(const prim_site *site) {
  return (void *)site->reports.memory;
}

/* NULL where launches always wait. */
static inline const prim_queue_driver *prim_queues_of(const prim_context *ctx) {
  return ctx->site->device == PRIM_HOST ? NULL : prim_start_runtime()->driver->queues;
}

#endif
