/* A build that has no code for the program's GPUs refuses their memory. */
#include "scene.h"
#include "stand_ins/cuda_driver.h"
#include "stand_ins/hsa.h"

static int sum;

SCENE(of_nvidia) {
  void *context, *memory;
  CHECK(cuInit(0) == 0 && cuCtxCreate_v2(&context, 0, 1) == 0);
  CHECK(cuMemAlloc_v2(&memory, LONG * sizeof(int)) == 0);
  CHECK_ERROR(NULL, prim_reduce(NULL, (int *)memory, LONG, PRIM_SUM, &sum), PRIM_ERROR_MAPPING,
              "in is in the memory of device 1");
}

SCENE(of_amd) {
  prim_context *host = new_context(PRIM_HOST, 0);
  fill(blocks_of_agents[0], HSA_BLOCK_ITEMS, 1);
  CHECK_OK(prim_reduce(host, blocks_of_agents[0], HSA_BLOCK_ITEMS, PRIM_SUM, &sum));
  CHECK(sum == HSA_BLOCK_ITEMS);
  CHECK_ERROR(host, prim_reduce(host, blocks_of_agents[2] + 1, 9, PRIM_SUM, &sum),
              PRIM_ERROR_MAPPING, "in is in the memory of device 1");
}
