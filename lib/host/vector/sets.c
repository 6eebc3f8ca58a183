#include "sets.h"

#include <pthread.h>
#include <string.h>

#include "lib/host/settings.h"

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

bool prim_choose_vectors(const char *limit, prim_host_settings *settings) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, fill_tables);
  unsigned allowed = limit ? PORTABLE : AVX512, best = best_of_processor();
  while (limit && strcmp(limit, names[allowed]) != 0)
    if (++allowed == N_SETS)
      return false;
  settings->vector_set = PRIM_LESSER(allowed, best);
  return true;
}

const char *prim_name_of_vectors(const prim_host_settings *settings) {
  return names[settings->vector_set];
}

const prim_kernels *prim_kernels_for(const prim_context *ctx, size_t item_size) {
  return kernels[prim_host_settings_of(ctx)->vector_set][item_size > sizeof(int32_t)];
}
