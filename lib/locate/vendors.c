/* Memory that a vendor's driver knows: from cudaMalloc, hipMalloc, omp_target_alloc or a pool. */
#include "locators.h"

/* An array may pass the end of an allocation into one that was mapped next to it. */
static size_t room_in_cuda(const prim_query *query, prim_cuda_memory first) {
  size_t room = first.bytes - (size_t)(query->data - first.start);
  if (query->bytes <= room)
    return room;
  prim_cuda_memory last = prim_cuda_memory_at(query->around->cuda, query->data + query->bytes - 1);
  return last.kind == first.kind && last.is_managed == first.is_managed ? SIZE_MAX : room;
}

/* Managed and pinned memory may be mapped as well, so they settle nothing. */
static bool find_in_cuda(const prim_query *query, prim_location *found) {
  prim_cuda_memory memory = prim_cuda_memory_at(query->around->cuda, query->data);
  if (memory.kind == PRIM_CUDA_UNKNOWN)
    return false;
  found->cuda_context = memory.context;
  found->gpu = (prim_gpu_id){.is_nvidia = true, .number = memory.gpu};
  found->lies = memory.is_managed                 ? PRIM_LIES_EVERYWHERE
                : memory.kind == PRIM_CUDA_PINNED ? PRIM_LIES_PINNED
                                                  : PRIM_LIES_ON_DEVICE;
  if (found->lies != PRIM_LIES_PINNED && !found->is_block)
    found->room = room_in_cuda(query, memory);
  return found->lies == PRIM_LIES_ON_DEVICE;
}

const prim_locator prim_cuda_locator = {.find = find_in_cuda};

static bool find_in_hsa(const prim_query *query, prim_location *found) {
  enum { UNKNOWN = 0, LOCKED_ON_HOST = 2 };
  const prim_hsa *hsa = query->around->hsa;
  prim_hsa_block memory = {.own_size = sizeof memory};
  if (!hsa || hsa->hsa_amd_pointer_info(query->data, &memory, NULL, NULL, NULL) != 0 ||
      memory.type == UNKNOWN || memory.type == LOCKED_ON_HOST)
    return false;
  prim_amd_gpus gpus = prim_list_amd_gpus(hsa);
  for (int number = 0; number < gpus.n; number++)
    if (gpus.agents[number] == memory.owner) {
      found->lies = PRIM_LIES_ON_DEVICE;
      found->gpu = (prim_gpu_id){.number = number};
      return true;
    }
  return false;
}

const prim_locator prim_hsa_locator = {.find = find_in_hsa};
