#include "streams.h"

#include <dlfcn.h>

#include "run.h"

#pragma weak emulated_streams

bool has_streams(void) { return is_emulated() || backend_of_run() == PRIM_BACKEND_NVIDIA; }

#define FIND(name, parameters) *(void **)&found.name = dlsym(library, #name);

/* The calls need a current context, as a program with streams has. */
static stream_functions open_cuda(void) {
  void *library = dlopen("libcuda.so.1", RTLD_NOW), *context;
  int (*retain)(void **, int), (*make_current)(void *);
  stream_functions found;
  STREAM_FUNCTIONS(FIND)
  *(void **)&retain = dlsym(library, "cuDevicePrimaryCtxRetain");
  *(void **)&make_current = dlsym(library, "cuCtxSetCurrent");
  if (retain(&context, 0) != 0 || make_current(context) != 0)
    FAIL("CUDA gave no context");
  return found;
}

static const stream_functions *driver(void) {
  static _Thread_local stream_functions cuda;
  if (is_emulated())
    return &emulated_streams;
  if (!cuda.cuStreamCreate)
    cuda = open_cuda();
  return &cuda;
}

#define MUST(call)                                                                                 \
  do {                                                                                             \
    int error = driver()->call;                                                                    \
    if (error)                                                                                     \
      FAIL("%s gave %d", #call, error);                                                            \
  } while (0)

void *create_stream(void) {
  enum { NON_BLOCKING = 1 };
  void *stream;
  MUST(cuStreamCreate(&stream, NON_BLOCKING));
  return stream;
}

void *stream_of(prim_context *ctx) {
  void *stream = NULL;
  return prim_context_stream(ctx, &stream) == PRIM_OK ? stream : NULL;
}

void destroy_stream(void *stream) { MUST(cuStreamDestroy_v2(stream)); }
void finish_stream(void *stream) { MUST(cuStreamSynchronize(stream)); }

void queue_copy(void *stream, const void *from, size_t bytes, void *to) {
  MUST(cuMemcpyAsync(to, from, bytes, stream));
}

void begin_capture(void *stream) {
  enum { STRICTEST = 0 };
  MUST(cuStreamBeginCapture_v2(stream, STRICTEST));
}

void *end_capture(void *stream) {
  void *graph, *ready;
  MUST(cuStreamEndCapture(stream, &graph));
  MUST(cuGraphInstantiateWithFlags(&ready, graph, 0));
  MUST(cuGraphDestroy(graph));
  return ready;
}

void replay(void *graph, void *stream) { MUST(cuGraphLaunch(graph, stream)); }
void destroy_graph(void *graph) { MUST(cuGraphExecDestroy(graph)); }
