#include "environment.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include <prim/arch/compiler.h>

/* An empty variable counts as unset. */
static const char *text_of(const char *variable) {
  const char *text = getenv(variable);
  return text && *text ? text : NULL;
}

/* Returns -1 unless the variable holds digits alone, and an int can hold them. */
static int number_in(const char *variable) {
  const char *text = text_of(variable);
  if (!text || text[strspn(text, "0123456789")])
    return -1;
  long long number = strtoll(text, NULL, 10);
  return number <= INT_MAX ? (int)number : -1;
}

prim_local_rank prim_rank_on_node(void) {
  /* Inner launchers come first: under one, an outer one's variable counts its daemons. */
  static const char *const variables[] = {
      "OMPI_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID",
      "PALS_LOCAL_RANKID",          "FLUX_TASK_LOCAL_ID",        "SLURM_LOCALID"};
  for (size_t i = 0; i < PRIM_COUNT_OF(variables); i++) {
    int number = number_in(variables[i]);
    if (number >= 0)
      return (prim_local_rank){number, variables[i]};
  }
  return (prim_local_rank){0, NULL};
}

static prim_status read_switch(prim_context *ctx, const char *variable, bool *is_on) {
  const char *text = text_of(variable);
  *is_on = text && strcmp(text, "1") == 0;
  if (text && !*is_on && strcmp(text, "0") != 0)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is \"%.40s\", not 0 or 1", variable, text);
  return PRIM_OK;
}

static prim_status read_device(prim_context *ctx, int *device) {
  const char *text = text_of("PRIM_DEVICE");
  int number = number_in("PRIM_DEVICE");
  if (!text || strcmp(text, "default") == 0)
    *device = PRIM_DEFAULT_DEVICE;
  else if (strcmp(text, "host") == 0)
    *device = PRIM_HOST;
  else if (strcmp(text, "rank") == 0)
    *device = PRIM_RANK_DEVICE;
  else if (number >= 0)
    *device = number;
  else
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "PRIM_DEVICE is \"%.40s\", not default, host, rank or a device's number",
                          text);
  return PRIM_OK;
}

static prim_status read_host_settings(prim_context *ctx) {
  const char *vectors = text_of("PRIM_HOST_VECTORS");
  if (!prim_choose_vectors(vectors, &ctx->host))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "PRIM_HOST_VECTORS is \"%.40s\", not portable, avx2 or avx512", vectors);
  /* OpenMP counts the CPUs that a process may run on, which an unbound rank shares with others. */
  ctx->host.job_cpus = text_of("OMP_NUM_THREADS") ? -1 : number_in("SLURM_CPUS_PER_TASK");
  return PRIM_OK;
}

static int number_or_zero(const char *variable) { return PRIM_GREATER(number_in(variable), 0); }

prim_status prim_read_environment(prim_context *ctx) {
  bool requires_gpu;
  int chosen = PRIM_DEFAULT_DEVICE;
  PRIM_TRY(read_switch(ctx, "PRIM_LOG", &ctx->log.is_on));
  PRIM_TRY(read_switch(ctx, "PRIM_REQUIRE_GPU", &requires_gpu));
  PRIM_TRY(read_device(ctx, &chosen));
  if (requires_gpu && ctx->asked != PRIM_HOST)
    ctx->flags |= PRIM_REQUIRE_GPU;
  ctx->is_redirected = ctx->asked == PRIM_DEFAULT_DEVICE && chosen != PRIM_DEFAULT_DEVICE;
  if (ctx->is_redirected)
    ctx->asked = chosen;
  ctx->openmp =
      (prim_openmp_limits){number_or_zero("OMP_DEFAULT_DEVICE"), number_or_zero("OMP_NUM_TEAMS"),
                           number_or_zero("OMP_TEAMS_THREAD_LIMIT")};
  return read_host_settings(ctx);
}
