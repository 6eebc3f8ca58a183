/* A program's own prim_run comes before the shared library's, for that library too. */
#include <dlfcn.h>

#include "support/queued_way.h"

prim_status prim_run(prim_context *ctx, prim_call *call) {
  static _Thread_local prim_step *true_run;
  if (!true_run)
    *(void **)&true_run = dlsym(RTLD_NEXT, "prim_run");
  return run_in_chosen_way(true_run, ctx, call);
}
