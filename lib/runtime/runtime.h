/* What the library needs from an offload runtime. A build links one of openmp.c, none.c and the
 * tests' emulator. Devices are numbered from 0. */
#ifndef PRIM_LIB_RUNTIME_H
#define PRIM_LIB_RUNTIME_H

#include <stdbool.h>
#include <stddef.h>

const char *prim_runtime_architectures(void);
int prim_runtime_device_count(void);
int prim_runtime_default_device(void); /* the count, if it is the host */
const char *prim_runtime_why_no_device(void);

/* Called by a thread that has just run a kernel on the GPU that it means to use. */
void prim_runtime_wait_by_spinning(void);

/* These return NULL when they cannot. Pinned memory is the host's, and kernels can reach it. */
void *prim_runtime_alloc(int device, size_t bytes);
void prim_runtime_free(int device, void *memory);
void *prim_runtime_alloc_pinned(int device, size_t bytes);
void prim_runtime_free_pinned(int device, void *memory);

bool prim_runtime_copy_to_device(int device, const void *from, size_t bytes, void *to);
bool prim_runtime_copy_to_host(int device, const void *from, size_t bytes, void *to);
bool prim_runtime_copy_on_device(int device, const void *from, size_t bytes, void *to);

/* Where a host byte is mapped on the device, or NULL. */
void *prim_runtime_mapped_address(int device, const void *byte);

#endif
