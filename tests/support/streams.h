/* Streams and graphs as a caller has them, from CUDA's driver or the emulator. */
#ifndef PRIM_TESTS_STREAMS_H
#define PRIM_TESTS_STREAMS_H

#include "test.h"

bool has_streams(void);

/* It does not wait for the default stream. */
void *create_stream(void);
void destroy_stream(void *stream);
void *stream_of(prim_context *ctx);

/* The caller's own work, between two places on the device. */
void queue_copy(void *stream, const void *from, size_t bytes, void *to);
void finish_stream(void *stream);

void begin_capture(void *stream);
void *end_capture(void *stream);
void replay(void *graph, void *stream);
void destroy_graph(void *graph);

/* The driver's functions, by their own names. Each returns 0 or an error's number. */
#define STREAM_FUNCTIONS(X)                                                                        \
  X(cuStreamCreate, (void **stream, unsigned flags))                                               \
  X(cuStreamDestroy_v2, (void *stream))                                                            \
  X(cuStreamSynchronize, (void *stream))                                                           \
  X(cuMemcpyAsync, (void *to, const void *from, size_t bytes, void *stream))                       \
  X(cuStreamBeginCapture_v2, (void *stream, int mode))                                             \
  X(cuStreamEndCapture, (void *stream, void **graph))                                              \
  X(cuGraphInstantiateWithFlags, (void **ready, void *graph, unsigned long long flags))            \
  X(cuGraphDestroy, (void *graph))                                                                 \
  X(cuGraphLaunch, (void *ready, void *stream))                                                    \
  X(cuGraphExecDestroy, (void *ready))

// NOLINTNEXTLINE(bugprone-macro-parentheses): the second is a list of parameters.
#define STREAM_MEMBER(name, parameters) int(*name) parameters;
typedef struct {
  STREAM_FUNCTIONS(STREAM_MEMBER)
} stream_functions;

extern const stream_functions emulated_streams;

#endif
