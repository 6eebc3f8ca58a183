#include "amd.h"

enum { AGENT_NAME = 0, AGENT_KIND = 17, KIND_GPU = 1 };

bool prim_find_hsa(void *library, prim_hsa *table) { return PRIM_FIND_SYMBOLS(PRIM_HSA_FUNCTIONS); }
bool prim_find_hip(void *library, prim_hip *table) { return PRIM_FIND_SYMBOLS(PRIM_HIP_FUNCTIONS); }

typedef struct {
  const prim_hsa *hsa;
  prim_amd_gpus gpus;
} listing;

static int add_if_gpu(prim_hsa_agent agent, void *work) {
  listing *list = work;
  int kind;
  if (list->hsa->hsa_agent_get_info(agent, AGENT_KIND, &kind) == 0 && kind == KIND_GPU &&
      list->gpus.n < PRIM_MOST_GPUS)
    list->gpus.agents[list->gpus.n++] = agent;
  return 0;
}

prim_amd_gpus prim_list_amd_gpus(const prim_hsa *hsa) {
  listing list = {.hsa = hsa};
  hsa->hsa_iterate_agents(add_if_gpu, &list);
  return list.gpus;
}

prim_amd_architecture prim_architecture_of(const prim_hsa *hsa, prim_hsa_agent gpu) {
  prim_amd_architecture name = {""};
  hsa->hsa_agent_get_info(gpu, AGENT_NAME, name.text);
  return name;
}
