/* What prim asks of AMD's runtimes, HSA and HIP. Every function returns 0 or an error's number, and
 * none of HSA's starts it. */
#ifndef PRIM_LIB_PROCESS_AMD_H
#define PRIM_LIB_PROCESS_AMD_H

#include <stdint.h>

#include "symbols.h"

typedef uint64_t prim_hsa_agent;

/* HSA's hsa_amd_pointer_info_t, as far as prim reads it. */
typedef struct {
  uint32_t own_size;
  int type;
  char *start, *start_on_host;
  size_t bytes;
  void *user_data;
  prim_hsa_agent owner;
} prim_hsa_block;

#define PRIM_HSA_FUNCTIONS(X)                                                                      \
  X(int, hsa_amd_pointer_info,                                                                     \
    (const void *byte, prim_hsa_block *block, void *allocator, void *n_agents, void *agents))      \
  X(int, hsa_iterate_agents, (int (*visit)(prim_hsa_agent, void *), void *work))                   \
  X(int, hsa_agent_get_info, (prim_hsa_agent agent, int name, void *value))

#define PRIM_HIP_FUNCTIONS(X)                                                                      \
  X(int, hipGetDevice, (int *gpu))                                                                 \
  X(int, hipStreamSynchronize, (void *stream))

typedef struct {
  PRIM_HSA_FUNCTIONS(PRIM_SYMBOL_MEMBER)
} prim_hsa;

typedef struct {
  PRIM_HIP_FUNCTIONS(PRIM_SYMBOL_MEMBER)
} prim_hip;

bool prim_find_hsa(void *library, prim_hsa *table);
bool prim_find_hip(void *library, prim_hip *table);

enum { PRIM_MOST_GPUS = 64 };

/* In the order in which OpenMP numbers them. */
typedef struct {
  int n;
  prim_hsa_agent agents[PRIM_MOST_GPUS];
} prim_amd_gpus;
prim_amd_gpus prim_list_amd_gpus(const prim_hsa *hsa);

/* Such as "gfx942". */
typedef struct {
  char text[64];
} prim_amd_architecture;
prim_amd_architecture prim_architecture_of(const prim_hsa *hsa, prim_hsa_agent gpu);

#endif
