/* A GPU on one CPU thread. Each GPU thread is a fiber, and a seeded scheduler interleaves the warps
 * of a few teams at random. It sees missing barriers, lanes that diverge and teams that wait for
 * one not yet started; it does not model weak memory order.
 *
 *   PRIM_EMULATOR_SEED           another schedule
 *   PRIM_EMULATOR_SKIP_BARRIERS  drops the team barriers of files whose path holds this text */
#ifndef PRIM_TESTS_EMULATOR_H
#define PRIM_TESTS_EMULATOR_H

#include <prim/api/types.h>
#include <stdbool.h>

typedef void prim_emulated_kernel(void *storage, const void *args, size_t team);

/* The first queues a launch, and the second runs one. */
PRIM_API void prim_emulate(prim_emulated_kernel *kernel, size_t teams, unsigned threads,
                           size_t storage_bytes, const void *args, size_t args_bytes);
void run_emulated_kernel(prim_emulated_kernel *kernel, size_t teams, unsigned threads,
                         size_t storage_bytes, const void *args);

/* The rest is for the running fiber. */
PRIM_API extern unsigned prim_emulated_thread, prim_emulated_team_size;
PRIM_API void prim_emulate_barrier(const char *file, int line);
PRIM_API uint64_t prim_emulate_ballot(bool vote);
PRIM_API uint64_t prim_emulate_match(uint32_t byte);
PRIM_API uint32_t prim_emulate_shuffle(uint32_t word, unsigned lane);
PRIM_API void prim_emulate_pause(void); /* lets others run */
PRIM_API void prim_emulate_delay(void); /* now and then */

#endif
