/* A locator answers for one runtime. */
#ifndef PRIM_LIB_LOCATE_LOCATORS_H
#define PRIM_LIB_LOCATE_LOCATORS_H

#include "locate.h"

typedef struct {
  /* Notes what it knows in *found, and returns whether that settles it. */
  bool (*find)(const prim_query *query, prim_location *found);

  /* Only a runtime that keeps mappings has these. */
  bool (*is_mapped_within)(const prim_query *query);
  bool (*shares_host_memory)(const prim_query *query);
} prim_locator;

extern const prim_locator prim_block_locator, prim_cuda_locator, prim_hsa_locator;
extern const prim_locator prim_llvm_locator, prim_gomp_locator;

#endif
