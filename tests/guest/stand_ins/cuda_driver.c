/* STAND_IN_SM gives the GPUs' capability, which is otherwise 90. STAND_IN_FAILS names a function
 * and its error, as in "cuInit 46". It serves one thread at a time. */
#include "cuda_driver.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { BAD_VALUE = 1, NO_MEMORY = 2, NOT_STARTED = 3, BAD_CONTEXT = 201, BAD_HANDLE = 400 };
enum { NOT_FOUND = 500, LAUNCH_FAILED = 719, WORDS = 25, MOST = 256 };

typedef struct {
  int gpu;
  uint64_t id; /* 0 while it is not active */
  unsigned flags;
} context;

typedef enum { FREE, PINNED, ON_DEVICE, MANAGED } memory_kind;

typedef struct {
  memory_kind kind;
  char *start, *contents;
  size_t bytes;
  context *owner, *writer;
} allocation;

typedef struct {
  uint64_t context_id;
  char name[256];
} kernel;

static pid_t starter;
static int n_visible;
static context contexts[MOST];
static int n_contexts = N_GPUS; /* the primary ones come first */
static uint64_t last_id;
static _Thread_local context *current;
static allocation allocations[MOST];
static bool is_full[N_GPUS], are_launches_failing;
static cuda_account account;
static char *last_words[WORDS];

#define NEED(condition, error)                                                                     \
  if (!(condition))                                                                                \
  return error
#define NEED_START() NEED(starter == getpid(), NOT_STARTED)
#define NEED_CONTEXT()                                                                             \
  NEED_START();                                                                                    \
  NEED(current && current->id, BAD_CONTEXT)

static int error_for(const char *function) {
  const char *text = getenv("STAND_IN_FAILS");
  size_t length = strlen(function);
  return text && strncmp(text, function, length) == 0 ? (int)strtol(text + length, NULL, 10) : 0;
}

#define NEED_NO_FAILURE() NEED(!error_for(__func__), error_for(__func__))

int cuInit(unsigned flags) {
  NEED_NO_FAILURE();
  if (!starter) {
    const char *visible = getenv("CUDA_VISIBLE_DEVICES");
    n_visible = visible ? (int)(strlen(visible) + 1) / 2 : N_GPUS;
    for (int gpu = 0; gpu < N_GPUS; gpu++)
      contexts[gpu].gpu = gpu;
    starter = getpid();
  }
  NEED_START();
  return 0;
}

int cuDeviceGetCount(int *count) {
  NEED_START();
  *count = n_visible;
  return 0;
}

int cuDeviceGet(int *gpu, int ordinal) { return *gpu = ordinal, 0; }
int cuGetErrorString(int error, const char **text) {
  return *text = error == NO_MEMORY ? "out of memory" : "the stand-in's error", 0;
}

int cuDeviceGetAttribute(int *value, int name, int gpu) {
  enum { MOST_TEAMS = 5, LANES = 10, MAJOR = 75, MINOR = 76, REACHES_PAGEABLE_MEMORY = 88 };
  const char *text = getenv("STAND_IN_SM");
  int capability = text ? (int)strtol(text, NULL, 10) : 90;
  switch (name) {
  case MOST_TEAMS: return *value = INT32_MAX, 0;
  case LANES: return *value = 32, 0;
  case MAJOR: return *value = capability / 10, 0;
  case MINOR: return *value = capability % 10, 0;
  case REACHES_PAGEABLE_MEMORY: return *value = 0, 0;
  default: return *value = 1024, 0;
  }
}

static int activate(context *opened, void **handle) {
  NEED_START();
  NEED(opened->id || !is_full[opened->gpu], NO_MEMORY);
  if (!opened->id)
    opened->id = ++last_id;
  *handle = opened;
  return 0;
}

int cuDevicePrimaryCtxRetain(void **context, int gpu) {
  NEED_NO_FAILURE();
  return activate(&contexts[gpu], context);
}

int cuCtxCreate_v2(void **context, unsigned flags, int gpu) {
  contexts[n_contexts].gpu = gpu;
  int error = activate(&contexts[n_contexts++], context);
  return error ? error : cuCtxSetCurrent(*context);
}

int cuDevicePrimaryCtxReset_v2(int gpu) {
  for (size_t i = 0; i < MOST; i++)
    if (allocations[i].owner == &contexts[gpu])
      allocations[i].kind = FREE;
  contexts[gpu].id = 0;
  return 0;
}

int cuDevicePrimaryCtxGetState(int gpu, unsigned *flags, int *is_active) {
  NEED_START();
  *flags = contexts[gpu].flags, *is_active = contexts[gpu].id != 0;
  return 0;
}

int cuDevicePrimaryCtxSetFlags_v2(int gpu, unsigned flags) {
  return contexts[gpu].flags = flags, 0;
}
int cuCtxSetCurrent(void *context) { return current = context, 0; }

int cuCtxGetCurrent(void **context) {
  NEED_START();
  *context = current;
  return 0;
}

int cuCtxGetDevice(int *gpu) {
  NEED_CONTEXT();
  *gpu = current->gpu;
  return 0;
}

int cuCtxGetId(context *asked, uint64_t *id) {
  NEED_START();
  *id = asked->id;
  return *id ? 0 : BAD_CONTEXT;
}

static allocation *holder_of(const void *byte) {
  for (allocation *one = allocations; one < allocations + MOST; one++)
    if (one->kind != FREE && (uintptr_t)byte - (uintptr_t)one->start < one->bytes)
      return one;
  return NULL;
}

/* The addresses of freed device memory are given out again, on any GPU. */
static int allocate(memory_kind kind, size_t bytes, void **memory) {
  NEED_CONTEXT();
  allocation *slot = allocations;
  while (slot < allocations + MOST && slot->start &&
         !(slot->kind == FREE && slot->start != slot->contents && slot->bytes == bytes &&
           kind == ON_DEVICE))
    slot++;
  NEED(slot < allocations + MOST && (kind != ON_DEVICE || !is_full[current->gpu]), NO_MEMORY);
  int flags = MAP_PRIVATE | MAP_ANONYMOUS;
  char *contents = mmap(NULL, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (!slot->start)
    slot->start = kind == ON_DEVICE ? mmap(NULL, bytes + 1, PROT_NONE, flags, -1, 0) : contents;
  *memory = slot->start;
  *slot = (allocation){kind, *memory, contents, bytes, current, NULL};
  return 0;
}

int cuMemAlloc_v2(void **memory, size_t bytes) { return allocate(ON_DEVICE, bytes, memory); }
int cuMemAllocHost_v2(void **memory, size_t bytes) { return allocate(PINNED, bytes, memory); }
int cuMemAllocManaged(void **memory, size_t bytes, unsigned flags) {
  return allocate(MANAGED, bytes, memory);
}

int cuMemFree_v2(void *memory) {
  allocation *freed = holder_of(memory);
  account.stray_frees += !freed;
  NEED(freed, BAD_VALUE);
  freed->kind = FREE;
  return 0;
}

int cuMemFreeHost(void *memory) { return cuMemFree_v2(memory); }

int cuPointerGetAttributes(unsigned n, const int *names, void **values, const void *byte) {
  enum { CONTEXT = 1, KIND = 2, IS_MANAGED = 8, GPU = 9, START = 11, BYTES = 12 };
  NEED_START();
  allocation found = holder_of(byte) ? *holder_of(byte) : (allocation){0};
  for (unsigned i = 0; i < n; i++)
    switch (names[i]) {
    case CONTEXT: *(context **)values[i] = found.owner; break;
    case KIND: *(unsigned *)values[i] = found.kind == MANAGED ? ON_DEVICE : found.kind; break;
    case IS_MANAGED: *(unsigned *)values[i] = found.kind == MANAGED; break;
    case GPU: *(int *)values[i] = found.owner ? found.owner->gpu : -2; break;
    case START: *(char **)values[i] = found.start; break;
    case BYTES: *(size_t *)values[i] = found.bytes; break;
    default: return BAD_VALUE;
    }
  return 0;
}

/* A stream is the place where its context is noted. */
int cuStreamCreate(void **stream, unsigned flags) {
  static context *streams[MOST];
  static size_t n_streams;
  NEED_CONTEXT();
  NEED(n_streams < MOST, NO_MEMORY);
  streams[n_streams] = current;
  *stream = (void *)&streams[n_streams++];
  return 0;
}

int cuStreamGetCtx(context *const *stream, context **owner) { return *owner = *stream, 0; }

/* Only the default stream, which is NULL, waits for the default stream. */
static int take_turn(void *stream) {
  NEED_CONTEXT();
  for (size_t i = 0; i < MOST && !stream; i++)
    if (allocations[i].writer == current)
      allocations[i].writer = NULL;
  return 0;
}

int cuStreamSynchronize(void *stream) {
  account.waits++;
  account.last_waited = stream;
  return take_turn(stream);
}

int cuCtxSynchronize(void) { return cuStreamSynchronize(NULL); }

static char *use(const void *address) {
  allocation *used = holder_of(address);
  if (!used)
    return (char *)address;
  account.races += used->writer != NULL;
  return used->contents + ((const char *)address - used->start);
}

int cuMemcpyAsync(void *to, const void *from, size_t bytes, void *stream) {
  int error = take_turn(stream);
  if (!error)
    memcpy(use(to), use(from), bytes);
  return error;
}

int cuMemsetD8Async(void *memory, unsigned char byte, size_t bytes, void *stream) {
  int error = take_turn(stream);
  if (!error)
    memset(use(memory), byte, bytes);
  return error;
}

int cuModuleLoadData(void **module, const void *image) {
  NEED_NO_FAILURE();
  NEED_CONTEXT();
  NEED(!is_full[current->gpu], NO_MEMORY);
  *module = current;
  return 0;
}

int cuModuleGetFunction(kernel **function, const context *module, const char *name) {
  *function = calloc(1, sizeof **function);
  (*function)->context_id = module->id;
  strncat((*function)->name, name, sizeof(*function)->name - 1);
  return 0;
}

/* It owns to no more parameters than a launch looks at. */
int cuFuncGetParamInfo(const kernel *asked, size_t number, size_t *offset, size_t *bytes) {
  size_t n = strstr(asked->name, "_launch")             ? WORDS
             : strstr(asked->name, "prim_file_reaches") ? 2
                                                        : 1;
  NEED(number < n, BAD_VALUE);
  *offset = number * sizeof(char *), *bytes = sizeof(char *);
  return 0;
}

/* A probe says what it runs on, in pinned memory. A file's first region says that it ran. */
static void answer(const kernel *launched, unsigned threads) {
  for (size_t i = 0; i < WORDS; i++) {
    const allocation *given = holder_of(last_words[i]);
    if (given && given->kind == PINNED && strstr(launched->name, "probe_launch"))
      memcpy(last_words[i], (unsigned[]){1, 0x90, 32, threads}, sizeof(unsigned[4]));
    if (given && strstr(launched->name, "prim_file_reaches"))
      *use(last_words[i]) = true;
  }
}

/* libomptarget gives the parameters in one buffer, and prim one by one. */
int cuLaunchKernel(const kernel *launched, unsigned teams, unsigned teams_y, unsigned teams_z,
                   unsigned threads, unsigned threads_y, unsigned threads_z, unsigned team_bytes,
                   void *stream, void **parameters, void **extra) {
  NEED_CONTEXT();
  NEED(launched->context_id == current->id, BAD_HANDLE);
  NEED(!are_launches_failing, LAUNCH_FAILED);
  NEED(!stream || *(context **)stream == current, BAD_HANDLE);
  take_turn(stream);
  size_t n = parameters ? WORDS : *(size_t *)extra[3] / sizeof(char *);
  for (size_t i = 0; i < WORDS; i++)
    use(last_words[i] = i >= n       ? NULL
                        : parameters ? *(char **)parameters[i]
                                     : ((char **)extra[1])[i]);
  account.context = current;
  account.stream = stream;
  account.is_libomptargets = !parameters;
  account.gpu = current->gpu;
  account.would_sleep = current->flags & BLOCKING_SYNC;
  answer(launched, threads);
  return 0;
}

cuda_account account_of_cuda(void) {
  account.has_started = starter != 0;
  account.gpus_with_contexts = 0;
  for (int i = 0; i < n_contexts; i++)
    account.gpus_with_contexts |= (unsigned)(contexts[i].id != 0) << contexts[i].gpu;
  return account;
}

bool last_launch_was_given(const void *address) {
  for (size_t i = 0; i < WORDS; i++)
    if (last_words[i] == address)
      return true;
  return false;
}

void write_later(void *memory) { holder_of(memory)->writer = current; }
bool is_written(const void *memory) { return !holder_of(memory)->writer; }
void set_gpu_full(int gpu, bool full) { is_full[gpu] = full; }
void fail_launches(void) { are_launches_failing = true; }
