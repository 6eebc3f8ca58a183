/* Changing a row-major matrix's row pitch where it lies. `data` holds rows * pitch items of any
 * size, and pitch >= columns. */
#ifndef PRIM_API_PAD_H
#define PRIM_API_PAD_H

#include "generic.h"

/* From packed rows to rows `pitch` apart. The gaps get the host scalar `*fill`. */
#define prim_pad(ctx, data, rows, columns, pitch, fill)                                            \
  prim_pad_raw(ctx, data, PRIM_SIZE_OF(PRIM_ALIKE(data, fill)), rows, columns, pitch, fill)

/* From rows `pitch` apart to packed rows. The items after them are unspecified. */
#define prim_unpad(ctx, data, rows, columns, pitch)                                                \
  prim_unpad_raw(ctx, data, PRIM_OUT_SIZE_OF(data), rows, columns, pitch)

PRIM_BEGIN_C
PRIM_API prim_status prim_pad_raw(prim_context *ctx, void *data, size_t item_size, size_t rows,
                                  size_t columns, size_t pitch, const void *fill);
PRIM_API prim_status prim_unpad_raw(prim_context *ctx, void *data, size_t item_size, size_t rows,
                                    size_t columns, size_t pitch);
PRIM_END_C
#endif
