/* Copies between the host and the context's device.
 *
 * A driver copies pageable memory through a pinned buffer of its own, on one thread. Long copies go
 * faster through ours: each of several threads fills its slot while another's is on the bus. */
#include "context.h"

#include <string.h>

#include <prim/arch/compiler.h>

#include "lib/host/threads.h"
#include "lib/runtime/runtime.h"

enum { SLOT_BYTES = 1 << 20, LEAST_PIECE_BYTES = SLOT_BYTES / 4, MOST_SLOTS = 16 };

typedef struct {
  int device;
  bool is_upload, failed, bus_is_taken;
  const char *from;
  size_t bytes;
  char *to, *slots;
  size_t n_slots, piece_bytes;
} transfer;

static bool copy_directly(const transfer *copy, const char *from, size_t bytes, char *to) {
  return (copy->is_upload ? prim_runtime_copy_to_device
                          : prim_runtime_copy_to_host)(copy->device, from, bytes, to);
}

/* One thread at a time, since the runtime would make a stream for each, which fails on a full GPU.
 */
static bool copy_in_turn(transfer *copy, const char *from, size_t bytes, char *to) {
  size_t spins = 0;
  while (__atomic_load_n(&copy->bus_is_taken, __ATOMIC_RELAXED) ||
         __atomic_exchange_n(&copy->bus_is_taken, true, __ATOMIC_ACQUIRE))
    prim_spin(&spins);
  bool is_done = copy_directly(copy, from, bytes, to);
  __atomic_store_n(&copy->bus_is_taken, false, __ATOMIC_RELEASE);
  return is_done;
}

static void copy_through_slot(void *work, size_t index) {
  transfer *copy = work;
  char *slot = copy->slots + index * SLOT_BYTES;
  size_t piece = copy->piece_bytes;
  for (size_t at = index * piece; at < copy->bytes; at += copy->n_slots * piece) {
    size_t bytes = PRIM_LESSER(copy->bytes - at, piece);
    if (copy->is_upload)
      memcpy(slot, copy->from + at, bytes);
    if (!(copy->is_upload ? copy_in_turn(copy, slot, bytes, copy->to + at)
                          : copy_in_turn(copy, copy->from + at, bytes, slot))) {
      __atomic_store_n(&copy->failed, true, __ATOMIC_RELAXED);
      return;
    }
    if (!copy->is_upload)
      memcpy(copy->to + at, slot, bytes);
  }
}

/* With no pinned memory to be had, a copy is only slower. */
static bool has_slots(prim_context *ctx) {
  if (!ctx->pinned_slots) {
    ctx->pinned_slots = prim_runtime_alloc_pinned(ctx->device, (size_t)MOST_SLOTS * SLOT_BYTES);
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
  /* A thread is worth waking for two pieces. */
  copy.n_slots = PRIM_LESSER(copy.bytes / LEAST_PIECE_BYTES / 2, MOST_SLOTS);
  copy.n_slots = PRIM_LESSER(copy.n_slots, (size_t)prim_host_threads(ctx));
  copy.piece_bytes =
      copy.bytes < (size_t)2 * MOST_SLOTS * SLOT_BYTES ? LEAST_PIECE_BYTES : SLOT_BYTES;
  if (ctx->device == PRIM_HOST) {
    memmove(copy.to, copy.from, copy.bytes);
  } else if (prim_call_is_on_gpu(ctx) && copy.n_slots > 1 && !is_pinned(ctx, &copy) &&
             has_slots(ctx)) {
    copy.slots = ctx->pinned_slots;
    prim_run_tasks(ctx, copy.n_slots, copy_through_slot, &copy);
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
