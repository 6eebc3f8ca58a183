/* prim's own source files have no variable on the device, so lib/drivers/regions.c takes this one
 * for a sign of a compiler whose lists it cannot read. */
#pragma omp begin declare target
__attribute__((visibility("default"))) extern int declared;
int declared;
#pragma omp end declare target
