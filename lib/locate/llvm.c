/* The mappings of each libomptarget in the process. */
#include "lib/process/forks.h"
#include "mappings.h"

/* Bits of a map clause's type. A member of a struct changes no count of references. */
static const int64_t returns_address = 0x40, is_implicit = 0x200, is_member = (int64_t)1 << 48;

static char *address_of(const prim_mapping_table *table, const char *byte) {
  return ((const prim_llvm *)table->runtime)->omp_get_mapped_ptr(byte, table->number);
}

/* The device that the array is most likely on, of `count`. */
static int likely_number(const prim_query *query, const prim_llvm *llvm, int count) {
  int number = query->wanted ? query->wanted->number : llvm->omp_get_default_device();
  return number >= 0 && number < count ? number : 0;
}

/* libomptarget may number NVIDIA's GPUs in a way of its own, so none of those can be spared. */
static bool find_in(const prim_llvm *llvm, const prim_query *query, prim_location *found) {
  int count = llvm->omp_get_num_devices();
  int likely = count > 1 ? likely_number(query, llvm, count) : 0;
  int n_asked = query->spares_others && !query->wanted->is_nvidia && count > 1 ? 1 : count;
  bool is_found = false;
  prim_lock();
  for (int i = 0; i < n_asked && !is_found; i++)
    is_found = prim_find_in_table(
        query, &(prim_mapping_table){llvm, (likely + i) % count, address_of}, found);
  prim_unlock();
  return is_found;
}

static bool find(const prim_query *query, prim_location *found) {
  for (size_t i = 0; i < query->around->n_llvms; i++)
    if (find_in(&query->around->llvms[i], query, found))
      return true;
  return false;
}

/* No routine asks about a range. But an implicit map of one that is partly present takes the first
 * mapping within it, and tells where that puts the range. A mark on the last byte makes sure that
 * there is one, so that nothing is allocated. */
static bool has_mapping_within(const prim_llvm *llvm, int number, const prim_query *query) {
  const char *last = query->data + query->bytes - 1;
  if (llvm->omp_target_associate_ptr(last, PRIM_MARK, 1, 0, number) != 0)
    return true;
  void *start = (void *)query->data, *address = start;
  int64_t bytes = (int64_t)query->bytes, type = is_implicit | is_member | returns_address;
  llvm->__tgt_target_data_begin_mapper(NULL, number, 1, &address, &start, &bytes, &type, NULL,
                                       NULL);
  llvm->omp_target_disassociate_ptr(last, number);
  bool is_offload_disabled = address == start;
  return !is_offload_disabled && (uintptr_t)address + query->bytes - 1 != (uintptr_t)PRIM_MARK;
}

/* Under unified shared memory, mapping a byte leaves it out of the table. */
static bool maps_nothing(const prim_llvm *llvm, int number, const prim_query *query) {
  static char byte;
  static struct {
    const void *library;
    bool answer;
  } known;
  if (known.library != llvm->library) {
    void *start = &byte;
    int64_t bytes = 1, type = 0;
    llvm->__tgt_target_data_begin_mapper(NULL, number, 1, &start, &start, &bytes, &type, NULL,
                                         NULL);
    known.library = llvm->library;
    known.answer = !llvm->omp_get_mapped_ptr(&byte, number);
    llvm->__tgt_target_data_end_mapper(NULL, number, 1, &start, &start, &bytes, &type, NULL, NULL);
  }
  return known.answer;
}

/* Only the likely device is asked, since asking loads the program's code there. */
static bool says_yes(const prim_llvm *llvm, const prim_query *query,
                     bool (*ask)(const prim_llvm *, int, const prim_query *)) {
  int count = llvm->omp_get_num_devices();
  if (count == 0)
    return false;
  int number = likely_number(query, llvm, count);
  void *context = prim_current_cuda_context(query->around->cuda);
  prim_lock();
  bool answer = ask(llvm, number, query);
  prim_unlock();
  prim_switch_cuda_context(query->around->cuda, context);
  return answer;
}

/* In a child, libomptarget would abort on reaching for its device. */
static bool is_mapped_within(const prim_query *query) {
  for (size_t i = 0; i < query->around->n_llvms && prim_fork_depth() == 0; i++)
    if (says_yes(&query->around->llvms[i], query, has_mapping_within))
      return true;
  return false;
}

static bool shares_host_memory(const prim_query *query) {
  return query->around->n_llvms > 0 && says_yes(query->around->llvms, query, maps_nothing);
}

const prim_locator prim_llvm_locator = {find, is_mapped_within, shares_host_memory};
