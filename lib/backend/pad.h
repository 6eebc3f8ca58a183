#ifndef PRIM_BACKEND_PAD_H
#define PRIM_BACKEND_PAD_H

#include "types.h"

/* pitch > columns, and rows > 0. `columns` may be 0. */
typedef struct {
  void *data; /* at any alignment */
  size_t item_size, rows, columns, pitch;
  const void *fill; /* on the host; NULL to unpad */
} prim_pad_job;
extern const prim_back_end prim_host_pad, prim_gpu_pad;

#endif
