#include "mappings.h"

bool prim_find_in_table(const prim_query *query, const prim_mapping_table *table,
                        prim_location *found) {
  size_t span = query->bytes - 1;
  const char *middle = query->data + span / 2;
  char *first = table->address_of(table, query->data);
  char *last = span ? table->address_of(table, query->data + span) : first;
  char *any = first ? first : last || !span ? last : table->address_of(table, middle);
  if (!any)
    return false;

  /* Two mappings can lie as far apart on the device as on the host. */
  prim_cuda_memory memory = prim_cuda_memory_at(query->around->cuda, any);
  bool is_nvidia = memory.kind == PRIM_CUDA_DEVICE;
  bool is_whole = first && (uintptr_t)last - (uintptr_t)first == span &&
                  (is_nvidia ? (size_t)(last - memory.start) < memory.bytes
                             : table->address_of(table, middle) == first + span / 2);
  found->lies = is_whole ? PRIM_LIES_MAPPED : PRIM_LIES_PARTLY_MAPPED;
  found->gpu = (prim_gpu_id){is_nvidia, is_nvidia ? memory.gpu : table->number};
  found->address = first;
  found->cuda_context = memory.context;
  return true;
}
