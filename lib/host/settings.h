/* What a context says about calls on the host. */
#ifndef PRIM_LIB_HOST_SETTINGS_H
#define PRIM_LIB_HOST_SETTINGS_H

#include <stdbool.h>

#include <prim/api/types.h>

typedef struct {
  int threads;         /* 0 for OpenMP's default */
  int job_cpus;        /* if positive, a bound on OpenMP's default */
  unsigned vector_set; /* the instructions */
} prim_host_settings;

/* A context starts with these, so the host's code needs to know no more of it. */
static inline const prim_host_settings *prim_host_settings_of(const prim_context *ctx) {
  return (const prim_host_settings *)(const void *)ctx;
}

/* Takes the best set that the processor has, up to the one named `limit` unless that is NULL. It
 * fails if there is none of that name. */
bool prim_choose_vectors(const char *limit, prim_host_settings *settings);
const char *prim_name_of_vectors(const prim_host_settings *settings);

#endif
