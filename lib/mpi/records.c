#include "records.h"

#include <prim/arch/compiler.h>

enum { OWN, RECEIVED, SPARE, N_SLOTS };

static size_t room_for_one(const records *all) { return PRIM_GREATER(all->size, all->result_size); }
static char *slot(const records *all, size_t i) { return all->slots + i * all->slot_bytes; }

prim_status prim_reserve_slots(records *all) {
  all->slot_bytes = PRIM_LESSER(all->count, SLOT_BYTES / room_for_one(all)) * room_for_one(all);
  all->slot_bytes = PRIM_DIVIDE_UP(all->slot_bytes, sizeof(uint64_t)) * sizeof(uint64_t);
  return prim_steps_pin(all->call->ctx, N_SLOTS * all->slot_bytes, &all->slots);
}

typedef struct {
  const records *all;
  size_t n;
} piece;

/* Every rank merges the higher into the lower, and so gets the same bits. */
static void join_pieces(const void *how, const void *left, const void *right, void *out) {
  const piece *these = how;
  size_t bytes = these->n * these->all->size;
  void *lower = out == left ? out : memcpy(slot(these->all, SPARE), left, bytes);
  these->all->merge(these->all, right, these->n, lower);
  if (lower != out)
    memcpy(out, lower, bytes);
}

prim_status prim_merge_piece(const records *all, size_t n) {
  return prim_run_butterfly(all->call, &(butterfly){n * all->size, join_pieces, &(piece){all, n},
                                                    slot(all, OWN), .spare = slot(all, RECEIVED)});
}

prim_status prim_merge_records(const records *all) {
  const collective *call = all->call;
  size_t most = PRIM_GREATER(PRIM_LESSER(call->message_bytes, SLOT_BYTES) / room_for_one(all), 1);
  prim_status status = PRIM_OK;
  for (size_t first = 0; first < all->count; first += most) {
    size_t n = PRIM_LESSER(all->count - first, most);
    if (status == PRIM_OK)
      status =
          prim_copy_to_host(call->ctx, all->own + first * all->size, n * all->size, all->slots);
    if (status != PRIM_OK) /* the others are told at the next agreement */
      memset(all->slots, 0, n * all->size);
    if (all->open)
      all->open(all, all->slots, n);
    PRIM_TRY(prim_merge_piece(all, n));
    all->finish(all, all->slots, n, slot(all, SPARE));
    if (status == PRIM_OK)
      status = prim_copy_to_device(call->ctx, slot(all, SPARE), n * all->result_size,
                                   all->out + first * all->result_size);
  }
  return status;
}
