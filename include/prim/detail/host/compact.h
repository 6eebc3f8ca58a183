/* Compaction on the host's threads. A template says which items are kept, and the library moves
 * them. Programs do not call this themselves. */
#ifndef PRIM_DETAIL_HOST_COMPACT_H
#define PRIM_DETAIL_HOST_COMPACT_H

#include "../../api/call.h"

PRIM_BEGIN_C

/* Sets flags[i] to whether item first + i is kept, for each i below n. */
typedef void prim_flag_items(const void *work, size_t first, size_t n, unsigned char *flags);

/* `out` may be `in`. It dispatches a job of its own. */
PRIM_API prim_status prim_compact_on_host(prim_context *ctx, const void *in, size_t item_size,
                                          size_t n, prim_flag_items *flag, const void *work,
                                          void *out, size_t *n_kept);

PRIM_END_C
#endif
