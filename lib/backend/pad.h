#ifndef PRIM_BACKEND_PAD_H
#define PRIM_BACKEND_PAD_H

#include "types.h"

/* pitch > columns, and rows > 0. `columns` may be 0. */
typedef struct {
  void *data; /* at any alignment */
  size_t item_size, rows, columns, pitch;
  const void *fill; /* on the host; NULL to unpad */
} prim_pad_job;
PRIM_BACK_ENDS(pad, prim_pad_job);

#endif
