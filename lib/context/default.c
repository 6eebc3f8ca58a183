/* Each thread's default context: made at first use, and destroyed when the thread ends. */
#include "default.h"

#include <pthread.h>

#include "lifetime.h"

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
    default_context = prim_create_default_context();
    if (has_key)
      pthread_setspecific(clean_up_key, default_context);
  }
  return default_context;
}

/* A default context for which there was no memory is made again. */
prim_status prim_call_begin(prim_context **ctx, const char *name) {
  if (!*ctx && default_context && default_context->creation == PRIM_ERROR_MEMORY)
    clean_up(default_context);
  prim_context *context = *ctx = prim_context_or_default(*ctx);
  if (context->is_entered) /* a step or a launch fails in the name of its call */
    return PRIM_OK;
  PRIM_TRY(context->creation);
  context->call_name = name;
  context->queue.call++;
  return PRIM_OK;
}
