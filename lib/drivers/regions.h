/* The library's kernels, as Clang leaves them for libomptarget. Each kernel file is a unit, with an
 * image for each architecture. */
#ifndef PRIM_LIB_DRIVERS_REGIONS_H
#define PRIM_LIB_DRIVERS_REGIONS_H

#include "lib/runtime/runtime.h"

enum { PRIM_MOST_KERNELS = 512, PRIM_MOST_PARAMETERS = 40 };

/* Whether the compiler laid them out as this library reads them. */
bool prim_regions_are_readable(void);

size_t prim_count_units(void);
void *prim_descriptor_of(size_t unit); /* for __tgt_register_lib */

/* The unit's best image for an NVIDIA GPU, whose capability is as in sm_90; or NULL. */
const void *prim_cuda_image_of(size_t unit, unsigned capability);

typedef struct {
  const void *id;
  const char *name;
  size_t unit;
} prim_kernel_name;

/* Sets *n. They are in the order of their units. */
const prim_kernel_name *prim_list_kernels(size_t *n);

/* Sets *kernel to the region's place in that list. */
bool prim_find_own_kernel(const prim_region *region, size_t *kernel);

/* Gives the address of each one's value. It fails on a region that needs a runtime's help, as to
 * map an argument. */
bool prim_read_parameters(const prim_region *region, void *parameters[PRIM_MOST_PARAMETERS]);

typedef struct {
  const char *name;
  const void *image;
  const char *why_not; /* only libomptarget can launch it; or NULL */
} prim_program_kernel;

prim_program_kernel prim_find_program_kernel(const prim_program_code *code, const void *id,
                                             unsigned capability);

#endif
