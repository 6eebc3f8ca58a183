#include "rejoin.h"

#include <prim/arch/wide.h>
#include <prim/device/tuning.h>

enum { THREADS = 512, ROWS = 4, TILE = THREADS * ROWS };
enum { WORDS_A_CHUNK = PRIM_WIDEST_ACCESS / sizeof(uint32_t) };

typedef char rejoin_storage;
typedef struct {
  prim_rejoin_job job;
  size_t teams;
} rejoin_args;

/* The 16 bytes from any place in aligned memory. It reads up to a word beyond them. */
PRIM_INLINE prim_bits_128 chunk_at(const char *memory, size_t place) {
  const prim_bits_32 *words = (const prim_bits_32 *)(const void *)memory + place / sizeof *words;
  unsigned shift = 8 * (place % sizeof *words);
  prim_bits_128 chunk = {0};
  PRIM_UNROLL
  for (unsigned i = 0; i < WORDS_A_CHUNK; i++)
    chunk[i] = (uint32_t)(((uint64_t)words[i + 1] << 32 | words[i]) >> shift);
  return chunk;
}

/* Only the device knows how much there is to copy, so the teams stride over it. */
PRIM_INLINE void rejoin(const rejoin_storage *storage, rejoin_args args, size_t team) {
  prim_rejoin_job job = args.job;
  size_t n_selected = *job.note, own = team * TILE + prim_thread();
  if (own == 0)
    prim_set_index(job.n_selected, 0, n_selected);
  char *rear = job.data + n_selected * job.item_size;
  size_t bytes = (job.n - n_selected) * job.item_size;
  size_t head = PRIM_LESSER(-(uintptr_t)rear % PRIM_WIDEST_ACCESS, bytes);
  size_t n_chunks = (bytes - head) / PRIM_WIDEST_ACCESS;
  prim_bits_128 *to = (void *)(rear + head);
  PRIM_NO_UNROLL
  for (size_t first = own; first < n_chunks; first += args.teams * TILE) {
    prim_bits_128 chunks[ROWS];
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++) {
      size_t chunk = PRIM_LESSER(first + row * THREADS, n_chunks - 1);
      chunks[row] = chunk_at(job.rejected, head + chunk * sizeof *to);
    }
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++)
      if (first + row * THREADS < n_chunks)
        to[first + row * THREADS] = chunks[row];
  }
  size_t odd_byte = own < head ? own : own + n_chunks * sizeof *to;
  if (odd_byte < bytes)
    rear[odd_byte] = job.rejected[odd_byte];
}

#define PRIM_KERNEL rejoin
#include <prim/arch/kernel.h>

/* The emulator has few teams, so that short arrays give each several tiles. */
prim_status prim_gpu_rejoin(prim_context *ctx, prim_rejoin_job job) {
  const prim_gpu_traits *gpu = &prim_gpu_of(ctx)->traits;
  size_t resident =
      gpu->backend == PRIM_BACKEND_EMULATOR ? 2 : 2 * PRIM_TUNED(gpu->architecture, processors);
  size_t teams = PRIM_LESSER(job.n * job.item_size / PRIM_WIDEST_ACCESS / TILE + 1, resident);
  return rejoin_launch(ctx, teams, THREADS, (rejoin_args){job, teams});
}
