#include "stream.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "lib/process/floating_mode.h"
#include "memory.h"

typedef struct operation {
  struct operation *next;
  void (*function)(void *);
  size_t bytes;
  _Alignas(16) char argument[];
} operation;

typedef struct {
  operation *first, *last;
} line;

typedef struct {
  line *recording;
} emulated_stream;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static line waiting;

void lock_emulated_device(void) { pthread_mutex_lock(&lock); }
void unlock_emulated_device(void) { pthread_mutex_unlock(&lock); }

static void *zeroed(size_t bytes) {
  void *memory = calloc(1, bytes);
  if (!memory)
    abort();
  return memory;
}

bool is_emulated_capturing(void *stream) {
  return stream && ((emulated_stream *)stream)->recording;
}

void queue_emulated(void *stream, void (*function)(void *), const void *argument, size_t bytes) {
  operation *added = zeroed(sizeof *added + bytes);
  added->function = function;
  added->bytes = bytes;
  memcpy(added->argument, argument, bytes);
  lock_emulated_device();
  line *own = is_emulated_capturing(stream) ? ((emulated_stream *)stream)->recording : &waiting;
  *(own->first ? &own->last->next : &own->first) = added;
  own->last = added;
  unlock_emulated_device();
}

static void empty_line(line *own, bool runs) {
  while (own->first) {
    operation *first = own->first;
    own->first = first->next;
    if (runs)
      first->function(first->argument);
    free(first);
  }
}

void finish_emulated_work(void) {
  lock_emulated_device();
  if (waiting.first) {
    prim_floating_mode hosts; /* which a GPU does not share */
    prim_enter_default_mode(&hosts);
    show_device_memory(true);
    empty_line(&waiting, true);
    show_device_memory(false);
    prim_leave_default_mode(&hosts);
  }
  unlock_emulated_device();
}

typedef struct {
  const void *from;
  size_t bytes;
  void *to;
} emulated_copy;

static void run_copy(void *argument) {
  const emulated_copy *given = argument;
  if (given->from)
    memcpy(given->to, given->from, given->bytes);
  else
    memset(given->to, 0, given->bytes);
}

void queue_emulated_copy(void *stream, const void *from, size_t bytes, void *to) {
  emulated_copy given = {from, bytes, to};
  queue_emulated(stream, run_copy, &given, sizeof given);
}

static int copy_in_turn(void *to, const void *from, size_t bytes, void *stream) {
  queue_emulated_copy(stream, from, bytes, to);
  return 0;
}

static int synchronize(void *stream) {
  finish_emulated_work();
  return 0;
}

static int stream_create(void **stream, unsigned flags) {
  *stream = zeroed(sizeof(emulated_stream));
  return 0;
}

static int stream_destroy(void *stream) {
  free(stream);
  return 0;
}

static int start_recording(void *stream, int mode) {
  ((emulated_stream *)stream)->recording = zeroed(sizeof(line));
  return 0;
}

static int stop_recording(void *stream, void **graph) {
  *graph = ((emulated_stream *)stream)->recording;
  ((emulated_stream *)stream)->recording = NULL;
  return 0;
}

static int graph_launch(void *graph, void *stream) {
  for (const operation *each = ((line *)graph)->first; each; each = each->next)
    queue_emulated(stream, each->function, each->argument, each->bytes);
  return 0;
}

static int graph_destroy(void *graph) {
  empty_line(graph, false);
  free(graph);
  return 0;
}

static int instantiate(void **ready, void *graph, unsigned long long flags) {
  *ready = zeroed(sizeof(line));
  *(line *)*ready = *(line *)graph;
  *(line *)graph = (line){0};
  return 0;
}

const stream_functions emulated_streams = {
    stream_create,  stream_destroy, synchronize,   copy_in_turn, start_recording,
    stop_recording, instantiate,    graph_destroy, graph_launch, graph_destroy};
