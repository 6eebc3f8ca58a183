/* The rows move in blocks: from the last when padding, and from the first when unpadding. A
 * thread reads its block, and writes it once all blocks before it in that order have been read. */
#include "lib/backend/pad.h"

#include <prim/arch/compiler.h>

#include "threads.h"

enum { BLOCK_BYTES = 64 << 10 };

/* Blocks are equal parts of the padded array, so that long gaps are shared out too. */
typedef struct {
  prim_thread_relay relay;
  const prim_pad_job *job;
  size_t row_bytes, pitch_bytes, n_blocks;
} mover;

static size_t packed_before(const mover *move, size_t padded) {
  return padded / move->pitch_bytes * move->row_bytes +
         PRIM_LESSER(padded % move->pitch_bytes, move->row_bytes);
}

/* From byte `phase` of the fill on. Each copy doubles what has been filled. */
static void fill_gap(const prim_pad_job *job, size_t phase, size_t bytes, char *gap) {
  size_t size = job->item_size, head = phase ? PRIM_LESSER(size - phase, bytes) : 0;
  if (head)
    memcpy(gap, (const char *)job->fill + phase, head);
  gap += head, bytes -= head;
  memcpy(gap, job->fill, PRIM_LESSER(size, bytes));
  for (size_t done = size; done < bytes; done *= 2)
    memcpy(gap + done, gap, PRIM_LESSER(done, bytes - done));
}

/* Writes the padded bytes from `start` to `end`, last first. */
static void spread(const mover *move, const char *packed_end, size_t start, size_t end) {
  char *data = move->job->data;
  for (size_t row = (end - 1) - (end - 1) % move->pitch_bytes; end > start;
       row -= move->pitch_bytes) {
    size_t first = PRIM_GREATER(row, start), gap = row + move->row_bytes;
    size_t middle = PRIM_CLAMP(gap, first, end);
    packed_end -= middle - first;
    memmove(data + first, packed_end, middle - first);
    if (middle < end)
      fill_gap(move->job, middle > gap ? (middle - gap) % move->job->item_size : 0, end - middle,
               data + middle);
    end = first;
  }
}

/* Reads the padded bytes from `start` to `end`. */
static void pack(const mover *move, size_t start, size_t end, char *packed) {
  for (size_t row = start - start % move->pitch_bytes; row < end; row += move->pitch_bytes) {
    size_t first = PRIM_GREATER(row, start), gap = PRIM_CLAMP(row + move->row_bytes, first, end);
    if (gap > first)
      memmove(packed, (const char *)move->job->data + first, gap - first);
    packed += gap - first;
  }
}

static void move_in_relay(void *work, size_t thread) {
  mover *move = work;
  const prim_pad_job *job = move->job;
  _Alignas(64) char buffer[BLOCK_BYTES];
  for (size_t turn; (turn = prim_relay_draw(&move->relay)) < move->n_blocks;) {
    size_t start = (job->fill ? move->n_blocks - 1 - turn : turn) * BLOCK_BYTES;
    size_t end = PRIM_LESSER(start + BLOCK_BYTES, job->rows * move->pitch_bytes);
    char *packed = (char *)job->data + packed_before(move, start);
    size_t bytes = packed_before(move, end) - packed_before(move, start);
    if (job->fill)
      memcpy(buffer, packed, bytes);
    else
      pack(move, start, end, buffer);
    prim_relay_wait(&move->relay, turn);
    prim_relay_pass(&move->relay, turn);
    if (job->fill)
      spread(move, buffer + bytes, start, end);
    else
      memcpy(packed, buffer, bytes);
  }
}

static prim_status change_pitch(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_pad_job *job = work;
  size_t pitch_bytes = job->pitch * job->item_size, bytes = job->rows * pitch_bytes;
  mover move = {.job = job,
                .row_bytes = job->columns * job->item_size,
                .pitch_bytes = pitch_bytes,
                .n_blocks = PRIM_DIVIDE_UP(bytes, BLOCK_BYTES)};
  size_t threads = prim_threads_for(ctx, bytes);
  if (threads > 1)
    prim_run_on(ctx, threads, threads, move_in_relay, &move);
  else if (job->fill)
    spread(&move, (const char *)job->data + job->rows * move.row_bytes, 0, bytes);
  else
    pack(&move, 0, bytes, job->data);
  return PRIM_OK;
}

const prim_back_end prim_host_pad = {.enqueue = change_pitch};
