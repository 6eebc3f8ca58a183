#include "lib/backend/section.h"

#include <string.h>

#include "threads.h"

typedef struct {
  const prim_packing_job *job;
  prim_shape shape;
  size_t n_shares;
} packing;

typedef struct {
  char *at;
  ptrdiff_t stride;
} row;

PRIM_INLINE void copy_each(row from, size_t n, size_t size, row to) {
  for (ptrdiff_t i = 0; i < (ptrdiff_t)n; i++)
    memcpy(to.at + i * to.stride, from.at + i * from.stride, size);
}

static void copy_row(row from, size_t n, size_t size, row to) {
  if (from.stride == to.stride) {
    memcpy(to.at, from.at, n * size);
    return;
  }
  switch (size) {
  case 1: copy_each(from, n, 1, to); break;
  case 2: copy_each(from, n, 2, to); break;
  case 4: copy_each(from, n, 4, to); break;
  case 8: copy_each(from, n, 8, to); break;
  case 16: copy_each(from, n, 16, to); break;
  default: copy_each(from, n, size, to);
  }
}

static void pack_share(void *work, size_t share) {
  const packing *all = work;
  const prim_packing_job *job = all->job;
  const prim_shape *shape = &all->shape;
  size_t done = prim_share_start(job->n, all->n_shares, share);
  size_t end = prim_share_start(job->n, all->n_shares, share + 1);
  size_t subscripts[PRIM_MOST_DIMENSIONS] = {0}, rest = job->start + done;
  for (int d = 0; d < shape->rank; d++) {
    subscripts[d] = rest % shape->extents[d];
    rest /= shape->extents[d];
  }
  while (done < end) {
    row apart = {job->first, shape->strides[0]};
    row packed = {job->packed + done * job->item_size, (ptrdiff_t)job->item_size};
    for (int d = 0; d < shape->rank; d++)
      apart.at += (ptrdiff_t)subscripts[d] * shape->strides[d];
    size_t n = PRIM_LESSER(shape->extents[0] - subscripts[0], end - done);
    copy_row(job->unpacks ? packed : apart, n, job->item_size, job->unpacks ? apart : packed);
    done += n;
    subscripts[0] = 0;
    for (int d = 1; d < shape->rank && ++subscripts[d] == shape->extents[d]; d++)
      subscripts[d] = 0;
  }
}

void prim_host_pack(const prim_context *ctx, const prim_packing_job *job) {
  packing all = {job, prim_simplest_shape(job->shape),
                 prim_threads_for(ctx, job->n * job->item_size)};
  if (all.shape.rank == 0)
    all.shape = (prim_shape){1, {1}, {(ptrdiff_t)job->item_size}};
  if (job->n > 0)
    prim_run_on(ctx, all.n_shares, all.n_shares, pack_share, &all);
}
