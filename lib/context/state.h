/* The inside of a context. */
#ifndef PRIM_LIB_CONTEXT_STATE_H
#define PRIM_LIB_CONTEXT_STATE_H

#include <prim/api/gpu.h>

#include "lib/host/settings.h"
#include "lib/runtime/buffer.h"
#include "lib/runtime/runtime.h"

enum { PRIM_MESSAGE_BYTES = 512, PRIM_MOST_PIECES = 16 };

/* In bytes. */
typedef struct {
  size_t links, pieces;
} prim_scratch_parts;

typedef struct {
  prim_buffer block;
  prim_scratch_parts parts;
  uint32_t epoch; /* of the latest links */
  bool is_reserved;
} prim_scratch;

/* What the current call has asked for so far. Sizes stick at SIZE_MAX. */
typedef struct {
  struct {
    void *pointer;
    size_t offset;
  } pieces[PRIM_MOST_PIECES];
  size_t n_pieces, bytes, link_words;
} prim_scratch_plan;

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

  prim_buffer mailbox, counters;
  prim_buffer slots; /* for long copies, from the first of them on */
  prim_scratch scratch;
  prim_buffer staging, messages;
} prim_site;

typedef struct {
  bool is_on;
  prim_stats before;
  double start;
} prim_log;

/* What a call that is made of other calls sets aside while it rehearses them. */
typedef struct {
  bool is_rehearsing, is_measuring;
  prim_scratch_plan plan;
  prim_scratch_parts measured;
  size_t kept_bytes; /* of scratch, before that of any step */
} prim_outer_call;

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
  bool is_default;    /* a thread's, which goes to the device of each call's arrays */
  prim_openmp_limits openmp;

  prim_site host_site; /* it heads the list */
  prim_site *site;     /* of the current call; only a default context has more than one choice */
  const char *reason;
  char worded_reason[128];
  prim_visit visit;
  bool is_entered;

  prim_allocator allocator;
  size_t scratch_limit;
  bool is_measuring;
  prim_scratch_parts measured;
  prim_stats stats;
  prim_log log;

  const char *call_name;
  bool is_running; /* in prim_run, so that any other call is a step of this one */
  prim_scratch_plan plan;
  prim_outer_call outer;
  char message[PRIM_MESSAGE_BYTES];
};

static inline bool prim_is_on_host_by_choice(const prim_context *ctx) {
  return ctx->asked == PRIM_HOST && !ctx->is_redirected;
}

#endif
