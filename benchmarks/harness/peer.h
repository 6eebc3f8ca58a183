/* What the harness needs from the library that prim is measured against. */
#ifndef PRIM_BENCHMARKS_HARNESS_PEER_H
#define PRIM_BENCHMARKS_HARNESS_PEER_H

#include <prim/api/types.h>

/* A message, or NULL for success. Every function of a peer returns one, after waiting. */
typedef const char *peer_error;

PRIM_BEGIN_C
const char *peer_name(void);
peer_error peer_start(int device);
peer_error peer_copy(const void *from, size_t bytes, void *to);
void peer_release_scratch(void);
PRIM_END_C

#endif
