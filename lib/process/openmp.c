#include "openmp.h"

bool prim_find_threads(void *library, prim_thread_pool *table) {
  return PRIM_FIND_SYMBOLS(PRIM_THREAD_FUNCTIONS);
}

/* From LLVM 19 on, libomptarget has tables only while some device code is registered, and crashes
 * if it is asked at another time. This keeps them, and starts no device. */
static void keep_tables(void *library) {
  void (*hold)(void);
  if (prim_find_symbol(library, "__tgt_rtl_init", (void *)&hold))
    hold();
}

bool prim_find_llvm(void *library, prim_llvm *table) {
  table->library = library;
  keep_tables(library);
  return PRIM_FIND_SYMBOLS(PRIM_LLVM_FUNCTIONS);
}

bool prim_find_gomp(void *library, void *nvidia_plugin, prim_gomp *table) {
  if (nvidia_plugin)
    prim_find_symbol(nvidia_plugin, "GOMP_OFFLOAD_openacc_get_property",
                     (void *)&table->nvidia_property);
  return PRIM_FIND_SYMBOLS(PRIM_GOMP_FUNCTIONS);
}
