/* Usage: prim_loader prim_planted_faults.so memcheck|racecheck|initcheck
 *
 * A kernel with the fault that the tool looks for. A tool that misses it has checked nothing. */
#include <string.h>

#include <prim/arch/arch.h>
#include <prim/prim.h>

enum { THREADS = 64 };

typedef struct {
  int passed[THREADS];
} misbehave_storage;
typedef struct {
  int *items;
  bool races;
} misbehave_args;

PRIM_INLINE void misbehave(misbehave_storage *storage, misbehave_args args, size_t team) {
  unsigned own = prim_thread();
  storage->passed[own] = args.items[own];
  if (!args.races)
    prim_team_barrier();
  args.items[own] = storage->passed[THREADS - 1 - own];
}

#define PRIM_KERNEL misbehave
#include <prim/arch/kernel.h>

static prim_status plant_for(const char *tool) {
  static const int zeros[THREADS];
  size_t bytes = strcmp(tool, "memcheck") == 0 ? sizeof zeros - sizeof *zeros : sizeof zeros;
  void *items;
  PRIM_TRY(prim_alloc(NULL, bytes, &items));
  if (strcmp(tool, "initcheck") != 0)
    PRIM_TRY(prim_copy_to_device(NULL, zeros, bytes, items));
  return misbehave_launch(NULL, 1, THREADS,
                          (misbehave_args){items, strcmp(tool, "racecheck") == 0});
}

__attribute__((visibility("default"))) int main(int argc, char **argv) {
  return argc != 2 || plant_for(argv[1]) != PRIM_OK;
}
