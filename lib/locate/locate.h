/* Where an array is, according to everyone in the process who may know. */
#ifndef PRIM_LIB_LOCATE_H
#define PRIM_LIB_LOCATE_H

#include "lib/runtime/runtime.h"

typedef enum {
  PRIM_LIES_ON_HOST,
  PRIM_LIES_PINNED,     /* on the host, where a GPU may be reading or writing it */
  PRIM_LIES_EVERYWHERE, /* managed, or under unified shared memory */
  PRIM_LIES_ON_DEVICE,  /* the pointer is a device's address */
  PRIM_LIES_MAPPED,
  PRIM_LIES_PARTLY_MAPPED
} prim_whereabouts;

typedef struct {
  prim_whereabouts lies;
  prim_gpu_id gpu;    /* from PRIM_LIES_ON_DEVICE on */
  void *address;      /* for a kernel */
  size_t room;        /* to the end of its allocation, or SIZE_MAX if that is not known */
  bool is_block;      /* that allocation is prim_alloc's */
  void *cuda_context; /* whose default stream may be at work on it, or NULL */
} prim_location;

typedef struct {
  const prim_neighbours *around;
  const char *data;
  size_t bytes;              /* at least 1 */
  const prim_gpu_id *wanted; /* is asked first, since several may have a mapping; or NULL */
  bool spares_others;        /* the other GPUs need not be asked */
} prim_query;

/* `ignores_mappings` is for callers that mean the host's copy. */
prim_location prim_locate(const prim_query *query, bool ignores_mappings);

/* The mapping of a scalar on the wanted GPU. It is quick to find that there is none. */
prim_location prim_locate_mapping(const prim_query *query);

/* Two dearer questions, for an array that prim_locate found on the host and that is to be read
 * there. The second needs a wanted GPU. */
bool prim_is_mapped_within(const prim_query *query);
bool prim_shares_host_memory(const prim_query *query);

#endif
