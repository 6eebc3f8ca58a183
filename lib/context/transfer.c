/* A driver copies pageable memory through a pinned buffer of its own, on one thread. Long copies go
 * faster through our two slots, in rounds: one slot's piece is on the bus while the threads fill or
 * empty the other. */
#include "transfer.h"

#include <string.h>

#include <prim/arch/compiler.h>

#include "lib/backend/assign.h"
#include "lib/host/threads.h"
#include "lib/host/vector/stream.h"

enum {
  LEAST_BYTES = 1 << 20,
  LEAST_PIECE_BYTES = 2 << 20,   /* a smaller one overlaps less than its round costs */
  ENOUGH_PIECES = 4,             /* for the bus and the threads to overlap */
  SHARE_BYTES = 64 << 10,        /* what a thread draws at a time */
  MOST_BYTES_A_THREAD = 1 << 20, /* of a piece; few threads empty larger ones more slowly */
  MOST_THREADS = 16,
  SLOT_BYTES = MOST_THREADS * MOST_BYTES_A_THREAD
};

typedef struct {
  const prim_visit *visit;
  prim_copy_kind kind;
  prim_outcome outcome;
  const char *from;
  size_t bytes;
  char *to, *slots;
  size_t piece_bytes, round, shares_drawn;
} transfer;

static void copy_directly(transfer *copy, const char *from, size_t bytes, char *to) {
  copy->outcome = prim_start_runtime()->driver->copy(copy->visit, copy->kind, from, bytes, to);
}

static bool is_upload(const transfer *copy) { return copy->kind == PRIM_TO_DEVICE; }

/* A piece's way into its slot, or out of it. */
typedef struct {
  const char *from;
  size_t bytes;
  char *to;
} leg;

static leg leg_of_round(const transfer *copy, bool is_outward) {
  size_t piece = copy->round - is_outward;
  if (piece >= PRIM_DIVIDE_UP(copy->bytes, copy->piece_bytes))
    return (leg){0};
  size_t at = piece * copy->piece_bytes, bytes = PRIM_LESSER(copy->bytes - at, copy->piece_bytes);
  char *slot = copy->slots + piece % 2 * copy->piece_bytes;
  return is_outward ? (leg){slot, bytes, copy->to + at} : (leg){copy->from + at, bytes, slot};
}

/* Only the calling thread uses the bus, since only it has entered the device. */
static void help_with_round(void *work, size_t thread) {
  transfer *copy = work;
  leg bus = leg_of_round(copy, is_upload(copy)), host = leg_of_round(copy, !is_upload(copy));
  if (thread == 0 && bus.bytes > 0)
    copy_directly(copy, bus.from, bus.bytes, bus.to);
  for (;;) {
    size_t at = __atomic_fetch_add(&copy->shares_drawn, 1, __ATOMIC_RELAXED) * SHARE_BYTES;
    if (at >= host.bytes)
      return;
    prim_stream_bytes(host.to + at, host.from + at, PRIM_LESSER(host.bytes - at, SHARE_BYTES));
  }
}

static size_t piece_bytes_for(size_t bytes, size_t threads) {
  size_t pieces = PRIM_CLAMP(bytes / LEAST_PIECE_BYTES, 1, ENOUGH_PIECES);
  return PRIM_LESSER((bytes / pieces / SHARE_BYTES + 1) * SHARE_BYTES,
                     threads * MOST_BYTES_A_THREAD);
}

static void copy_through_slots(prim_context *ctx, transfer *copy) {
  size_t threads = PRIM_LESSER((size_t)prim_host_threads(ctx), MOST_THREADS);
  copy->slots = ctx->site->slots.memory;
  copy->piece_bytes = piece_bytes_for(copy->bytes, threads);
  size_t pieces = PRIM_DIVIDE_UP(copy->bytes, copy->piece_bytes);
  for (; copy->round <= pieces && copy->outcome.status == PRIM_OK; copy->round++) {
    bool is_bus_alone = leg_of_round(copy, !is_upload(copy)).bytes == 0;
    copy->shares_drawn = 0;
    prim_run_tasks(ctx, is_bus_alone ? 1 : threads, help_with_round, copy);
  }
}

/* With no pinned memory to be had, a copy is only slower. */
static bool has_slots(prim_context *ctx) {
  prim_site *site = ctx->site;
  if (!site->slots.memory) {
    site->slots = prim_take_buffer(prim_pinning_allocator, site->device, (size_t)2 * SLOT_BYTES);
    ctx->stats.allocations += site->slots.memory != NULL;
  }
  return site->slots.memory;
}

static bool gains_from_slots(const prim_context *ctx, const transfer *copy) {
  const char *host_end = is_upload(copy) ? copy->from : copy->to;
  prim_buffer pinned = ctx->site->messages;
  return prim_call_is_on_gpu(ctx) && copy->kind != PRIM_ON_DEVICE && copy->bytes >= LEAST_BYTES &&
         (uintptr_t)host_end - (uintptr_t)pinned.memory >= pinned.bytes &&
         prim_host_threads(ctx) > 1;
}

prim_status prim_transfer(prim_context *ctx, prim_copy_kind kind, const void *from, size_t bytes,
                          void *to) {
  static const char *const ways[] = {
      [PRIM_TO_DEVICE] = "to", [PRIM_TO_HOST] = "from", [PRIM_ON_DEVICE] = "on"};
  transfer copy = {&ctx->visit, kind, .from = from, .bytes = bytes, .to = to};
  if (bytes == 0)
    return PRIM_OK;
  if (ctx->site->device == PRIM_HOST)
    memmove(to, from, bytes);
  else if (gains_from_slots(ctx, &copy) && has_slots(ctx))
    copy_through_slots(ctx, &copy);
  else
    copy_directly(&copy, from, bytes, to);
  if (copy.outcome.status != PRIM_OK)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "copying %zu bytes %s %s failed: %s", bytes,
                          ways[kind], ctx->site->name, copy.outcome.cause);
  return PRIM_OK;
}

prim_status prim_stage(prim_context *ctx, prim_copy_kind kind, const void *from, size_t bytes,
                       void *to) {
  PRIM_TRY(prim_transfer(ctx, kind, from, bytes, to));
  if (ctx->site->device != PRIM_HOST)
    ctx->stats.bytes_staged += bytes;
  return PRIM_OK;
}

prim_status prim_fetch(prim_context *ctx, const void *from, size_t bytes, void *to) {
  return prim_transfer(ctx, PRIM_TO_HOST, from, bytes, to);
}

prim_status prim_zero(prim_context *ctx, void *memory, size_t bytes) {
  if (bytes == 0)
    return PRIM_OK;
  ctx->queue.has_work = true;
  prim_outcome zeroing = prim_start_runtime()->driver->zero(&ctx->visit, memory, bytes);
  if (zeroing.status != PRIM_OK)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "zeroing %zu bytes on %s failed: %s", bytes,
                          ctx->site->name, zeroing.cause);
  return PRIM_OK;
}
