/* Copies between the host and the context's device.
 *
 * A driver copies pageable memory through a pinned buffer of its own, on one thread. Long copies go
 * faster through our two slots, in rounds: one slot's piece is on the bus while the threads fill or
 * empty the other. */
#include "context.h"

#include <string.h>

#include <prim/arch/compiler.h>

#include "lib/host/threads.h"
#include "lib/host/vector/stream.h"
#include "lib/runtime/runtime.h"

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
  int device;
  bool is_upload, failed;
  const char *from;
  size_t bytes;
  char *to, *slots;
  size_t piece_bytes, round, shares_drawn;
} transfer;

static bool copy_directly(const transfer *copy, const char *from, size_t bytes, char *to) {
  return (copy->is_upload ? prim_runtime_copy_to_device
                          : prim_runtime_copy_to_host)(copy->device, from, bytes, to);
}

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

/* Only one thread uses the bus: the runtime would make a stream for each, which fails on a full
 * GPU. */
static void help_with_round(void *work, size_t thread) {
  transfer *copy = work;
  leg bus = leg_of_round(copy, copy->is_upload), host = leg_of_round(copy, !copy->is_upload);
  if (thread == 0 && bus.bytes > 0)
    copy->failed = !copy_directly(copy, bus.from, bus.bytes, bus.to);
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
  copy->slots = ctx->pinned_slots;
  copy->piece_bytes = piece_bytes_for(copy->bytes, threads);
  size_t pieces = PRIM_DIVIDE_UP(copy->bytes, copy->piece_bytes);
  for (; copy->round <= pieces && !copy->failed; copy->round++) {
    bool is_bus_alone = leg_of_round(copy, !copy->is_upload).bytes == 0;
    copy->shares_drawn = 0;
    prim_run_tasks(ctx, is_bus_alone ? 1 : threads, help_with_round, copy);
  }
}

/* With no pinned memory to be had, a copy is only slower. */
static bool has_slots(prim_context *ctx) {
  if (!ctx->pinned_slots) {
    ctx->pinned_slots = prim_runtime_alloc_pinned(ctx->device, (size_t)2 * SLOT_BYTES);
    ctx->stats.allocations += ctx->pinned_slots != NULL;
  }
  return ctx->pinned_slots;
}

static bool is_pinned(const prim_context *ctx, const transfer *copy) {
  const char *host_end = copy->is_upload ? copy->from : copy->to;
  return (uintptr_t)host_end - (uintptr_t)ctx->pinned.memory < ctx->pinned.bytes;
}

static prim_status run(prim_context *ctx, transfer copy) {
  if (copy.bytes == 0)
    return PRIM_OK;
  copy.device = ctx->device;
  if (ctx->device == PRIM_HOST) {
    memmove(copy.to, copy.from, copy.bytes);
  } else if (prim_call_is_on_gpu(ctx) && copy.bytes >= LEAST_BYTES && prim_host_threads(ctx) > 1 &&
             !is_pinned(ctx, &copy) && has_slots(ctx)) {
    copy_through_slots(ctx, &copy);
  } else {
    copy.failed = !copy_directly(&copy, copy.from, copy.bytes, copy.to);
  }
  if (copy.failed)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "copying %zu bytes %s %s failed", copy.bytes,
                          copy.is_upload ? "to" : "from", ctx->name);
  return PRIM_OK;
}

prim_status prim_upload(prim_context *ctx, const void *from, size_t bytes, void *to) {
  return run(ctx, (transfer){.is_upload = true, .from = from, .bytes = bytes, .to = to});
}

prim_status prim_download(prim_context *ctx, const void *from, size_t bytes, void *to) {
  return run(ctx, (transfer){.from = from, .bytes = bytes, .to = to});
}

prim_status prim_zero(prim_context *ctx, char *memory, size_t bytes) {
  static char zeros[1 << 20];
  for (size_t done = 0; done < bytes; done += sizeof zeros)
    PRIM_TRY(prim_upload(ctx, zeros, PRIM_LESSER(bytes - done, sizeof zeros), memory + done));
  return PRIM_OK;
}
