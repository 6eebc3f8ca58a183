/* Sends each rank its part of an array, straight to where it belongs.
 *
 * At step s rank r deals with rank s - r, modulo the ranks. So both ends come to a message at the
 * same step, and each rank walks up through its arrays. Neighbouring messages form a batch, which
 * takes one copy if it goes through the host. Two batches are in flight each way, and each is
 * refilled as soon as it is done. The earliest unfinished message is thus posted at both ends, and
 * nothing deadlocks. */
#include "exchange.h"

#include <prim/arch/compiler.h>

enum { TAG = 2, BATCHES = 4, BATCH_MESSAGES = 32 };

/* One way of the exchange, and how far it has been posted. */
typedef struct {
  bool is_outgoing;
  char *array;
  const uint64_t *starts;
  size_t step, done; /* `done` counts the bytes of this step's part */
} stream;

typedef struct {
  stream *way;
  char *slot; /* or NULL, if MPI is given the array */
  size_t offset, bytes;
  int pending;
} batch;

typedef struct {
  collective *call;
  size_t item_size;
  prim_status status; /* of the copies */
  batch batches[BATCHES];
  MPI_Request requests[BATCHES * BATCH_MESSAGES];
} exchange;

typedef struct {
  int peer;
  size_t offset, bytes;
} message;

static size_t one_slot(const collective *call, size_t array_bytes) {
  return call->is_direct ? 0 : PRIM_LESSER(array_bytes, call->message_bytes);
}

size_t prim_slot_bytes(const collective *call, size_t array_bytes) {
  return BATCHES * one_slot(call, array_bytes);
}

/* Moves on to the stream's next message. It has no bytes if the stream is at its end. */
static message next_message(const exchange *work, stream *way) {
  size_t ranks = work->call->ranks, rank = (size_t)work->call->rank;
  for (; way->step < ranks; way->step++, way->done = 0) {
    size_t peer = (way->step + ranks - rank) % ranks;
    size_t offset = way->starts[peer] * work->item_size + way->done;
    size_t left = way->starts[peer + 1] * work->item_size - offset;
    if (left > 0 && peer != rank)
      return (message){(int)peer, offset, PRIM_LESSER(left, work->call->message_bytes)};
  }
  return (message){0};
}

static void fill(const exchange *work, batch *next, message messages[BATCH_MESSAGES]) {
  next->offset = next_message(work, next->way).offset;
  next->bytes = 0;
  while (next->pending < BATCH_MESSAGES) {
    message more = next_message(work, next->way);
    if (more.bytes == 0 || more.offset != next->offset + next->bytes ||
        next->bytes + more.bytes > work->call->message_bytes)
      return;
    messages[next->pending++] = more;
    next->bytes += more.bytes;
    next->way->done += more.bytes;
  }
}

static prim_status post(exchange *work, int index) {
  collective *call = work->call;
  batch *next = &work->batches[index];
  message messages[BATCH_MESSAGES];
  fill(work, next, messages);
  if (next->pending == 0)
    return PRIM_OK;
  char *items = next->way->array + next->offset, *buffer = next->slot ? next->slot : items;
  if (next->slot && next->way->is_outgoing && work->status == PRIM_OK)
    work->status = prim_copy_to_host(call->ctx, items, next->bytes, buffer);
  for (int i = 0; i < next->pending; buffer += messages[i++].bytes) {
    MPI_Request *request = &work->requests[index * BATCH_MESSAGES + i];
    int bytes = (int)messages[i].bytes, peer = messages[i].peer;
    TRY_MPI(call, next->way->is_outgoing
                      ? MPI_Isend(buffer, bytes, MPI_BYTE, peer, TAG, call->comm, request)
                      : MPI_Irecv(buffer, bytes, MPI_BYTE, peer, TAG, call->comm, request));
  }
  return PRIM_OK;
}

static prim_status run_to_end(exchange *work) {
  for (;;) {
    int index;
    TRY_MPI(work->call,
            MPI_Waitany(PRIM_COUNT_OF(work->requests), work->requests, &index, MPI_STATUS_IGNORE));
    if (index == MPI_UNDEFINED)
      return work->status;
    batch *done = &work->batches[index / BATCH_MESSAGES];
    if (--done->pending > 0)
      continue;
    if (done->slot && !done->way->is_outgoing && work->status == PRIM_OK)
      work->status = prim_copy_to_device(work->call->ctx, done->slot, done->bytes,
                                         done->way->array + done->offset);
    PRIM_TRY(post(work, index / BATCH_MESSAGES));
  }
}

prim_status prim_exchange(collective *call, routes route, char *slots, prim_array from, void *to) {
  size_t longer = PRIM_GREATER(route.sent[call->ranks], route.received[call->ranks]);
  size_t size = from.item_size, slot_bytes = one_slot(call, longer * size);
  stream incoming = {false, to, route.received, 0, 0},
         outgoing = {true, from.data, route.sent, 0, 0};
  exchange work = {call, size, .status = PRIM_OK};
  for (size_t i = 0; i < PRIM_COUNT_OF(work.requests); i++)
    work.requests[i] = MPI_REQUEST_NULL;
  for (int i = 0; i < BATCHES; i++) {
    work.batches[i].way = i < BATCHES / 2 ? &incoming : &outgoing;
    work.batches[i].slot = slot_bytes ? slots + (size_t)i * slot_bytes : NULL;
    PRIM_TRY(post(&work, i));
  }
  uint64_t first = route.sent[call->rank], n_kept = route.sent[call->rank + 1] - first;
  if (n_kept > 0 && work.status == PRIM_OK)
    work.status = prim_steps_copy(call->ctx, outgoing.array + first * size, n_kept * size,
                                  incoming.array + route.received[call->rank] * size);
  return run_to_end(&work);
}
