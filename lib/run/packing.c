#include "packing.h"

#include "checks.h"
#include "lib/backend/section.h"
#include "lib/context/memory.h"
#include "lib/context/queue.h"
#include "scalars.h"

enum { COUNT, COPIES };

typedef struct {
  prim_call *given;
  prim_call *packed;         /* the same call, on the copies */
  size_t bytes;              /* of the copies */
  prim_scratch_parts wanted; /* by the call itself */
} packing;

/* The first view that is this very section, and whose copy this one shares. */
static size_t first_self(const prim_call *call, size_t i) {
  size_t other = 0;
  while (other < i &&
         !(prim_must_be_packed(call, other) && prim_are_one(call->views[other], call->views[i])))
    other++;
  return other;
}

static bool is_read(const prim_call *call, size_t first) {
  for (size_t i = first; i < call->n_views; i++)
    if (prim_operand_of(call, i)->access & PRIM_READ && prim_must_be_packed(call, i) &&
        first_self(call, i) == first)
      return true;
  return false;
}

/* Starts the packed call afresh, with its copies from `start` on. It returns their bytes. */
static size_t lay_out_copies(const packing *work, uintptr_t start) {
  const prim_call *given = work->given;
  prim_view *views = work->packed->views;
  *work->packed = *given;
  work->packed->views = views;
  size_t bytes = 0;
  for (size_t i = 0; i < given->n_views; i++) {
    views[i] = given->views[i];
    if (!prim_must_be_packed(given, i))
      continue;
    size_t self = first_self(given, i);
    views[i].shape = NULL;
    views[i].data = self < i ? views[self].data : (void *)(start + bytes);
    if (self == i)
      bytes = prim_add_piece(bytes, views[i].count, views[i].item_size);
  }
  return bytes;
}

/* Scratch cannot grow while it holds the copies, so the call is measured first. Back ends choose
 * their methods by the addresses: the copies get some that are aligned alike and that no array
 * has, and nothing reads there. */
static prim_status rehearse(prim_context *ctx, packing *work) {
  bool was_measuring = ctx->is_measuring;
  prim_scratch_parts measured = ctx->measured;
  char message[PRIM_MESSAGE_BYTES];
  memcpy(message, ctx->message, sizeof message);
  work->bytes = lay_out_copies(work, (uintptr_t)1 << 60);
  work->packed->is_rehearsal = ctx->is_measuring = true;
  ctx->measured = (prim_scratch_parts){.pieces = ctx->bytes_in_use};
  prim_status status = work->packed->description->run(ctx, work->packed);
  work->wanted = ctx->measured;
  ctx->is_measuring = was_measuring;
  ctx->measured = measured;
  if (status != PRIM_OK && status != PRIM_MEASURED)
    return status;
  memcpy(ctx->message, message, sizeof message);
  return PRIM_OK;
}

static void plan_copies(const prim_context *ctx, const void *job, prim_plan *plan) {
  const packing *work = job;
  prim_want_piece(plan, COUNT, 1, sizeof(uint64_t));
  prim_want_piece(plan, COPIES, work->bytes, 1);
  plan->step_bytes = work->wanted.pieces - ctx->bytes_in_use;
  if (work->wanted.links > 0)
    prim_want_links(plan, (work->wanted.links - PRIM_LINK_HEAD_BYTES) / sizeof(uint64_t));
}

static prim_packing_job job_for(const packing *work, size_t i) {
  prim_view section = work->given->views[i], copy = work->packed->views[i];
  return (prim_packing_job){section.data, section.shape, section.item_size, .n = copy.count,
                            .packed = copy.data};
}

static prim_status move(prim_context *ctx, const prim_packing_job *job) {
#if PRIM_HAS_KERNELS
  if (prim_call_is_on_gpu(ctx))
    return prim_gpu_pack(ctx, job);
#endif
  prim_host_pack(ctx, job);
  return PRIM_OK;
}

/* Every thread reads the count, so one that is on its way to the host is copied to `room`. */
static prim_status find_count(prim_context *ctx, const prim_call *call, void *room,
                              prim_indices *count) {
  prim_view view = prim_count_of(call);
  *count = prim_indices_at(view.is_on_host ? room : view.data, view.type, 0);
  return view.is_on_host ? prim_assign_on_device(ctx, view.data, view.item_size, room) : PRIM_OK;
}

static prim_status unpack(prim_context *ctx, const packing *work, void *room_for_count) {
  const prim_call *call = work->given;
  bool host_knows_count = !prim_call_is_on_gpu(ctx) || call->description->always_waits;
  prim_indices count = {0};
  for (size_t i = 0; i < call->n_views; i++) {
    const prim_operand *operand = prim_operand_of(call, i);
    if (!prim_must_be_packed(call, i) || !(operand->access & PRIM_WRITE))
      continue;
    prim_packing_job job = job_for(work, i);
    job.unpacks = true;
    if (operand->is_counted && host_knows_count)
      PRIM_TRY(prim_read_count(ctx, call, &job.n));
    else if (operand->is_counted && !count.data)
      PRIM_TRY(find_count(ctx, call, room_for_count, &count));
    if (operand->is_counted)
      job.count = count;
    PRIM_TRY(move(ctx, &job));
  }
  return PRIM_OK;
}

/* If the call finds bad data on a GPU, the context halts, and the kernels that unpack leave. */
static prim_status run_on_copies(prim_context *ctx, const void *job, const prim_plan *plan) {
  const packing *work = job;
  prim_call *given = work->given, *packed = work->packed;
  lay_out_copies(work, (uintptr_t)plan->pieces[COPIES]);
  for (size_t i = 0; i < given->n_views; i++)
    if (prim_must_be_packed(given, i) && is_read(given, i)) {
      prim_packing_job section = job_for(work, i);
      PRIM_TRY(move(ctx, &section));
    }
  if (given->description->always_waits) /* MPI, for one, does not queue behind the kernels */
    PRIM_TRY(prim_end_work(ctx));
  prim_status status = given->description->run(ctx, packed);
  given->is_idle = packed->is_idle;
  for (size_t i = 0; i < given->n_views; i++) /* a call may have written fewer */
    given->views[i].count = packed->views[i].count;
  return status == PRIM_OK && !given->is_idle ? unpack(ctx, work, plan->pieces[COUNT]) : status;
}

prim_status prim_run_packed(prim_context *ctx, prim_call *call) {
  static const prim_back_end on_copies = {.plan = plan_copies, .enqueue = run_on_copies};
  prim_view views[PRIM_MOST_VIEWS];
  packing work = {call, .packed = &(prim_call){.views = views}};
  PRIM_TRY(rehearse(ctx, &work));
  return prim_dispatch(ctx, &on_copies, &work);
}
