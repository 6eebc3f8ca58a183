/* Template: makes a kernel of a function, with team-local storage and a cap on its registers.
 *
 *   typedef struct { ... } blur_storage;
 *   typedef struct { ... } blur_args;      at most 224 bytes; pointers are device addresses
 *   PRIM_INLINE void blur(blur_storage *storage, blur_args args, size_t team) { ... }
 *
 *   #define PRIM_KERNEL blur
 *   #define PRIM_KERNEL_REGISTERS 64       optional; bounds a team at PRIM_MOST_THREADS of it
 *   #include <prim/arch/kernel.h>
 *
 *   prim_status blur_launch(prim_context *ctx, size_t teams, unsigned threads, blur_args args);
 *
 * Every thread of every team calls blur. The launch waits for them, or is queued, as the context's
 * calls are. Teams run in any order, and need not run at the same time. On a CPU a team has one
 * thread. */
#ifndef PRIM_KERNEL
#error "define PRIM_KERNEL before including prim/arch/kernel.h"
#else

#include "launch.h"

#ifndef PRIM_KERNEL_REGISTERS
#define PRIM_KERNEL_REGISTERS 64
#endif
#define PRIM_KERNEL_ID(name) PRIM_JOIN(PRIM_KERNEL, name)

typedef union {
  uint64_t words[PRIM_ARGUMENT_WORDS + 1];
  PRIM_KERNEL_ID(args) args;
} PRIM_KERNEL_ID(packed);

static_assert(sizeof(PRIM_KERNEL_ID(args)) <= sizeof(uint64_t[PRIM_ARGUMENT_WORDS]),
              "a kernel's arguments must fit in 224 bytes");

PRIM_INLINE void PRIM_KERNEL_ID(unpack)(void *storage, const void *packed, size_t team) {
  prim_let_escape(storage);
  const PRIM_KERNEL_ID(packed) *given = (const PRIM_KERNEL_ID(packed) *)packed;
  if (!prim_is_halted(given->words[PRIM_ARGUMENT_WORDS]))
    PRIM_KERNEL((PRIM_KERNEL_ID(storage) *)storage, given->args, team);
}

#if !PRIM_CAN_OFFLOAD
PRIM_INLINE void PRIM_KERNEL_ID(run_alone)(void *packed, size_t team) {
  PRIM_KERNEL_ID(storage) storage;
#ifdef _OPENMP
#pragma omp parallel num_threads(1)
#endif
  PRIM_KERNEL_ID(unpack)(&storage, packed, team);
}
#endif

/* Clang names a kernel by file, function and line, and two source files that gave an instance the
 * same name would silently share one body. The #line puts the source file in this one's place. */
#line 1 __BASE_FILE__
static inline __attribute__((unused)) prim_status PRIM_KERNEL_ID(launch)(
    prim_context *ctx, size_t teams, unsigned threads, PRIM_KERNEL_ID(args) args) {
  prim_grid grid;
  PRIM_TRY(prim_launch_open(ctx, __func__, PRIM_THIS_LAUNCHER, teams, threads,
                            PRIM_MOST_THREADS(PRIM_KERNEL_REGISTERS), &grid));
  PRIM_KERNEL_ID(packed) packed = {{0}};
  packed.args = args;
  packed.words[PRIM_ARGUMENT_WORDS] = (uintptr_t)grid.is_halted;
#if defined(PRIM_ARCH_HEADER)
  prim_emulate(PRIM_KERNEL_ID(unpack), teams, threads, sizeof(PRIM_KERNEL_ID(storage)), &packed,
               sizeof packed);
#elif PRIM_CAN_OFFLOAD
  PRIM_EACH_WORD(PRIM_SPLIT_WORD)
  int device = PRIM_TARGET_NUMBER(grid.device);
  for (uint32_t first = 0; first < teams; first += grid.batch) {
    uint32_t end = PRIM_LESSER(first + grid.batch, (uint32_t)teams);
    int team_limit = PRIM_LESSER(grid.teams, (int)(end - first)), thread_limit = grid.threads;
#pragma omp target teams device(device) num_teams(team_limit) thread_limit(thread_limit)           \
    PRIM_REGISTER_CAP(PRIM_KERNEL_REGISTERS)
    PRIM_FOR_OWN_TEAMS (team, first, end) {
      PRIM_TEAM_LOCAL(PRIM_KERNEL_ID(storage), storage)
#pragma omp parallel PRIM_FOR_EACH_THREAD(PRIM_EACH_WORD(PRIM_LIST_WORD) team)
      {
        PRIM_KERNEL_ID(packed) joined = {{PRIM_EACH_WORD(PRIM_JOIN_WORD)}};
        PRIM_KERNEL_ID(unpack)(&storage, &joined, team);
      }
    }
  }
#else
  prim_run_tasks(grid.context, teams, PRIM_KERNEL_ID(run_alone), &packed);
#endif
  return prim_launch_close(&grid);
}

#undef PRIM_KERNEL_ID
#undef PRIM_KERNEL_REGISTERS
#undef PRIM_KERNEL
#endif
