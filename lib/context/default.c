/* Each thread's default context: made at first use, and destroyed when the thread ends. */
#include "context.h"

#include <pthread.h>

static _Thread_local prim_context *default_context;
static pthread_key_t clean_up_key;
static bool has_key;

static void clean_up(void *ctx) {
  default_context = NULL;
  prim_context_destroy(ctx);
}

static void create_key(void) { has_key = pthread_key_create(&clean_up_key, clean_up) == 0; }

prim_context *prim_context_or_default(prim_context *ctx) {
  if (ctx)
    return ctx;
  if (!default_context) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    prim_context_create(&default_context, PRIM_DEFAULT_DEVICE, 0); /* a failure stays in it */
    if (has_key)
      pthread_setspecific(clean_up_key, default_context);
  }
  return default_context;
}

prim_context *prim_context_for_call(prim_context *ctx) {
  if (!ctx && default_context && default_context->creation == PRIM_ERROR_MEMORY)
    clean_up(default_context);
  return prim_context_or_default(ctx);
}
