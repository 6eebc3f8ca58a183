#include "locators.h"

/* Allocations come first: they are quick to ask, and a device's address is never mapped. */
static const prim_locator *const locators[] = {&prim_block_locator, &prim_cuda_locator,
                                               &prim_hsa_locator, &prim_llvm_locator,
                                               &prim_gomp_locator};

prim_location prim_locate(const prim_query *query, bool ignores_mappings) {
  prim_location found = {PRIM_LIES_ON_HOST, .address = (void *)query->data, .room = SIZE_MAX};
  for (size_t i = 0; i < PRIM_COUNT_OF(locators); i++)
    if (!(ignores_mappings && locators[i]->is_mapped_within) && locators[i]->find(query, &found))
      break;
  return found;
}

prim_location prim_locate_mapping(const prim_query *query) {
  prim_query first_byte = {query->around, query->data, 1, query->wanted, .spares_others = true};
  prim_location found = {.lies = PRIM_LIES_ON_HOST};
  for (size_t i = 0; i < PRIM_COUNT_OF(locators); i++)
    if (locators[i]->is_mapped_within && locators[i]->find(&first_byte, &found))
      return prim_locate(query, false);
  return found;
}

bool prim_is_mapped_within(const prim_query *query) {
  for (size_t i = 0; i < PRIM_COUNT_OF(locators); i++)
    if (locators[i]->is_mapped_within && locators[i]->is_mapped_within(query))
      return true;
  return false;
}

bool prim_shares_host_memory(const prim_query *query) {
  for (size_t i = 0; i < PRIM_COUNT_OF(locators); i++)
    if (locators[i]->shares_host_memory && locators[i]->shares_host_memory(query))
      return true;
  return false;
}
