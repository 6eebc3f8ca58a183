#include "sets.h"

#include <pthread.h>
#include <stdlib.h>

#include "lib/context/context.h"

enum { PORTABLE, AVX2, AVX512, N_SETS };

static const char *const names[N_SETS] = {"portable", "avx2", "avx512"};
static const prim_kernels *const kernels[N_SETS][2] = {
    {&prim_portable_32, &prim_portable_64},
#ifdef __x86_64__
    {&prim_avx2_32, &prim_avx2_64},
    {&prim_avx512_32, &prim_avx512_64},
#endif
};

static unsigned best_of_processor(void) {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
    return AVX512;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return AVX2;
#endif
  return PORTABLE;
}

uint32_t prim_lanes_last[256], prim_lane_halves_last[16];

static uint32_t list_lanes(unsigned last, unsigned parts_a_lane) {
  uint32_t list = 0;
  for (unsigned is_last = 0, length = 0; is_last < 2; is_last++)
    for (unsigned part = 0; part < 8; part++)
      if ((last >> part / parts_a_lane & 1) == is_last)
        list |= part << 4 * length++;
  return list;
}

static void fill_tables(void) {
  for (unsigned lanes = 0; lanes < PRIM_COUNT_OF(prim_lanes_last); lanes++)
    prim_lanes_last[lanes] = list_lanes(lanes, 1);
  for (unsigned lanes = 0; lanes < PRIM_COUNT_OF(prim_lane_halves_last); lanes++)
    prim_lane_halves_last[lanes] = list_lanes(lanes, 2);
}

prim_status prim_choose_vectors(prim_context *ctx) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, fill_tables);
  const char *wanted = getenv("PRIM_HOST_VECTORS");
  unsigned allowed = wanted && *wanted ? PORTABLE : AVX512, best = best_of_processor();
  while (wanted && *wanted && strcmp(wanted, names[allowed]) != 0)
    if (++allowed == N_SETS)
      return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                            "PRIM_HOST_VECTORS is \"%.40s\", not portable, avx2 or avx512", wanted);
  ctx->vector_set = PRIM_LESSER(allowed, best);
  return PRIM_OK;
}

const char *prim_host_vectors(prim_context *ctx) {
  return names[prim_context_or_default(ctx)->vector_set];
}

const prim_kernels *prim_kernels_for(const prim_context *ctx, size_t item_size) {
  return kernels[ctx->vector_set][item_size > sizeof(int32_t)];
}
