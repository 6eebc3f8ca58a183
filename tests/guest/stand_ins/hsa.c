/* A stand-in for AMD's runtime, with a CPU and two GPUs. It knows one block of each. */
#include <stdint.h>
#include <string.h>

#include "hsa.h"

enum { CPU = 10, FIRST_GPU, N_AGENTS = 3 };

int blocks_of_agents[N_AGENTS][HSA_BLOCK_ITEMS];

int hsa_iterate_agents(int (*visit)(uint64_t agent, void *work), void *work) {
  for (uint64_t agent = CPU; agent < CPU + N_AGENTS; agent++)
    visit(agent, work);
  return 0;
}

int hsa_agent_get_info(uint64_t agent, int name, void *value) {
  enum { NAME = 0 };
  if (name == NAME)
    memcpy(value, "gfx906", sizeof "gfx906");
  else
    *(int *)value = agent >= FIRST_GPU;
  return 0;
}

/* The type lies 4 bytes into hsa_amd_pointer_info_t, and the owner 40. */
int hsa_amd_pointer_info(const void *byte, char *info, void *allocator, void *n, void *agents) {
  uint64_t block = ((uintptr_t)byte - (uintptr_t)blocks_of_agents) / sizeof *blocks_of_agents;
  memcpy(info + 4, &(int){block < N_AGENTS}, sizeof(int));
  memcpy(info + 40, &(uint64_t){CPU + block}, sizeof(uint64_t));
  return 0;
}
