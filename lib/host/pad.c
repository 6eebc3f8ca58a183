/* Rows move in waves. No row of a wave lands where another has yet to be read, so threads share it.
 */
#include "jobs/pad.h"

#include <prim/arch/compiler.h>

enum { TASK_BYTES = 1 << 16 };

typedef struct {
  const prim_pad_job *job;
  size_t first, end, rows_a_task;
} wave;

/* Each copy doubles what has been filled. */
static void fill_gap(const prim_pad_job *job, char *gap) {
  size_t bytes = (job->pitch - job->columns) * job->item_size;
  memcpy(gap, job->fill, job->item_size);
  for (size_t done = job->item_size; done < bytes; done *= 2)
    memcpy(gap + done, gap, PRIM_LESSER(done, bytes - done));
}

static void move_rows(void *work, size_t task) {
  const wave *rows = work;
  const prim_pad_job *job = rows->job;
  size_t first = rows->first + task * rows->rows_a_task, bytes = job->columns * job->item_size;
  for (size_t row = first; row < PRIM_LESSER(first + rows->rows_a_task, rows->end); row++) {
    char *packed = (char *)job->data + row * bytes;
    char *padded = (char *)job->data + row * job->pitch * job->item_size;
    memmove(job->fill ? padded : packed, job->fill ? packed : padded, bytes);
    if (job->fill)
      fill_gap(job, padded + bytes);
  }
}

static void move_wave(prim_context *ctx, const prim_pad_job *job, size_t first, size_t end) {
  wave rows = {job, first, end, PRIM_DIVIDE_UP(TASK_BYTES, job->pitch * job->item_size)};
  if (end - first <= rows.rows_a_task)
    move_rows(&rows, 0);
  else // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): rounded up, it is at least 1
    prim_run_tasks(ctx, PRIM_DIVIDE_UP(end - first, rows.rows_a_task), move_rows, &rows);
}

/* A wave is one row, or else its packed rows end before its padded rows begin. */
prim_status prim_host_pad(prim_context *ctx, const prim_pad_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  if (job->fill) {
    for (size_t end = job->rows, first; end > 0; end = first) {
      first = PRIM_LESSER(PRIM_DIVIDE_UP(end * job->columns, job->pitch), end - 1);
      move_wave(ctx, job, first, end);
    }
  } else if (job->columns > 0) {
    for (size_t first = 1, end; first < job->rows; first = end) {
      end = PRIM_CLAMP(first * job->pitch / job->columns, first + 1, job->rows);
      move_wave(ctx, job, first, end);
    }
  }
  return PRIM_OK;
}
