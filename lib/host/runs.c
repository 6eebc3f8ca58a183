#include "runs.h"

/* Each of 32 bits twice. */
static uint64_t doubled(uint64_t bits) {
  for (unsigned shift = 16; shift; shift /= 2)
    bits = (bits | bits << shift) & UINT64_MAX / (((uint64_t)1 << shift) + 1);
  return 3 * bits;
}

static const prim_heads *mark_both_parts(const prim_heads *heads, size_t n, prim_heads *both) {
  for (size_t i = 0; i * MARKS_A_WORD < 2 * n; i++)
    both->words[i] = doubled((uint32_t)(heads->words[i / 2] >> i % 2 * MARKS_A_WORD / 2));
  return both;
}

static const void *ones(size_t word_size, size_t n, prim_chunk *room) {
  uint64_t pattern = word_size == sizeof pattern ? 1 : 0x100000001;
  for (size_t i = 0; i < PRIM_DIVIDE_UP(n * word_size, sizeof pattern); i++)
    room->words[i] = (int64_t)pattern;
  return room;
}

char *prim_scan_runs(const prim_runs *runs, size_t start, size_t n, const prim_heads *heads,
                     prim_total carry, prim_run_room *room) {
  const prim_folder *folder = &runs->folder;
  const prim_kernels *kernels = folder->kernels;
  size_t parts = folder->parts, size = prim_total_size(folder);
  prim_heads both;
  if (parts > 1)
    heads = mark_both_parts(heads, n, &both);
  const void *words = runs->in ? prim_words_of(kernels, &folder->in, runs->in, start * parts,
                                               n * parts, &room->results)
                               : ones(kernels->word_size, n, &room->results);
  kernels->scan_runs(folder->op, words, n * parts, heads->words, &carry, &runs->opening,
                     &room->results);
  return memcpy((char *)room + offsetof(prim_run_room, results) - size, &carry, size);
}

prim_total prim_total_at(const prim_runs *runs, const void *totals, size_t i) {
  prim_total total = {{0}};
  size_t size = prim_total_size(&runs->folder);
  memcpy(&total, (const char *)totals + i * size, size);
  return total;
}
