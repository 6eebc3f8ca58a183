/* The inside of a context, and what its parts ask of one another. */
#ifndef PRIM_LIB_CONTEXT_H
#define PRIM_LIB_CONTEXT_H

#include <prim/api/gpu.h>
#include <prim/api/scratch.h>

enum { PRIM_MESSAGE_BYTES = 512, PRIM_MOST_PIECES = 16, PRIM_PIECE_ALIGNMENT = 256 };

/* Memory on the context's device that only ever grows. */
typedef struct {
  char *memory;
  size_t bytes;
  prim_allocator source;
} prim_buffer;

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

typedef struct prim_allocation {
  struct prim_allocation *next;
  prim_buffer buffer;
} prim_allocation;

typedef struct {
  bool is_on;
  size_t items; /* in the call's longest array */
  prim_stats before;
  double start;
} prim_log;

/* What a call sets aside while its steps run. */
typedef struct {
  bool is_open, is_rehearsing, is_measuring, is_logged;
  unsigned flags;
  prim_operand *operands;
  size_t n_operands;
  prim_scratch_plan plan;
  prim_scratch_parts measured;
  size_t kept_bytes; /* of scratch, before that of any step */
} prim_outer_call;

struct prim_context {
  prim_status creation; /* a context that failed refuses every call with this */
  unsigned flags;
  int device;          /* OpenMP's number, or PRIM_HOST */
  int host_threads;    /* 0 for OpenMP's default */
  bool is_redirected;  /* PRIM_DEVICE chose the device, and not the program */
  int job_cpus;        /* if positive, a bound on OpenMP's default */
  unsigned vector_set; /* the host's instructions */
  prim_gpu gpu;
  int most_teams; /* that the GPU grants one region */
  char name[64];
  const char *reason;
  char worded_reason[128];

  prim_allocator allocator;
  prim_scratch scratch;
  size_t scratch_limit;
  bool is_measuring;
  prim_scratch_parts measured;
  prim_buffer staging, pinned;
  char *pinned_slots;           /* for long copies, from the first of them on */
  prim_allocation *allocations; /* made by prim_alloc */
  prim_stats stats;
  prim_log log;

  const char *call_name;
  bool is_bound; /* from prim_call_bind until the call ends or fails */
  prim_operand *operands;
  size_t n_operands;
  prim_scratch_plan plan;
  prim_outer_call outer;
  char message[PRIM_MESSAGE_BYTES];
};

/* default.c: `ctx`, or for NULL the calling thread's default context. Never NULL. */
prim_context *prim_context_or_default(prim_context *ctx);

/* The same, but a default context for which there was no memory is made again. */
prim_context *prim_context_for_call(prim_context *ctx);

/* device.c */
prim_status prim_device_open(prim_context *ctx, int device);
void prim_device_close(prim_context *ctx);

/* buffer.c. Reserving loses the contents when the buffer has to grow. `purpose` is for the message.
 */
prim_status prim_buffer_reserve(prim_context *ctx, prim_buffer *buffer, size_t bytes,
                                const char *purpose);
prim_status prim_buffer_reserve_from(prim_context *ctx, prim_allocator source, prim_buffer *buffer,
                                     size_t bytes, const char *purpose);
void prim_buffer_release(prim_context *ctx, prim_buffer *buffer);
size_t prim_add_piece(size_t offset, size_t count, size_t item_size);
extern const prim_allocator prim_own_allocator;

/* scratch.c and budget.c */
size_t prim_bytes_for(prim_scratch_parts parts);
prim_status prim_grow_scratch(prim_context *ctx, size_t bytes);
void prim_release_working_memory(prim_context *ctx);
prim_status prim_stop_if_measuring(prim_context *ctx);

/* log.c: only for a context whose log is on. */
void prim_log_creation(const prim_context *ctx);
void prim_log_begin(prim_context *ctx);
void prim_log_end(const prim_context *ctx);
void prim_log_failure(const prim_context *ctx, prim_status status);

/* transfer.c */
prim_status prim_zero(prim_context *ctx, char *memory, size_t bytes);
prim_status prim_upload(prim_context *ctx, const void *from, size_t bytes, void *to);
prim_status prim_download(prim_context *ctx, const void *from, size_t bytes, void *to);

/* allocation.c: the block from prim_alloc that holds this byte, or NULL. */
const prim_buffer *prim_allocation_holding(const prim_context *ctx, const void *byte);
void prim_free_allocations(prim_context *ctx);

/* operands.c and staging.c */
prim_status prim_check_operands(prim_context *ctx, const prim_operand *operands, size_t n_operands);
prim_status prim_stage_in(prim_context *ctx);
prim_status prim_stage_out(prim_context *ctx);

#endif
