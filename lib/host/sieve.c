/* A thread sifts a block into its buffer, learns in its turn where the block goes, and copies it
 * there. All earlier blocks have been read by then, so the output may be the input. */
#include "sieve.h"

#include "threads.h"

enum { BUFFER_BYTES = 128 << 10 };

typedef struct {
  prim_relay relay;
  size_t n_kept;
  prim_host_sieve sieve;
  prim_selection selection;
  prim_move move; /* with no input, indices are written; with no output, nothing */
  prim_indices indices;
} sifter;

int64_t prim_word_of(const prim_context *ctx, const prim_coding *coding, const void *key) {
  int64_t word;
  prim_kernels_for(ctx, sizeof word)->encode(coding, key, 1, &word);
  return word;
}

/* In place, the key before a chunk still stands: only an item that stays is ever written there. */
static void mark_chunk(const sifter *sift, size_t start, size_t n, uint64_t *marks) {
  prim_selection chosen = sift->selection;
  size_t size = chosen.coding.item_size;
  bool follows = chosen.rule == PRIM_UNLIKE_PREVIOUS;
  if (follows && start)
    chosen.value = prim_word_of(sift->sieve.ctx, &chosen.coding,
                                (const char *)chosen.keys + (start - 1) * size);
  const prim_kernels *kernels = prim_kernels_for(sift->sieve.ctx, size);
  prim_chunk room;
  kernels->mark_unlike(prim_words_of(kernels, &chosen.coding, chosen.keys, start, n, &room), n,
                       chosen.value, follows, marks);
  if (follows && start == 0)
    marks[0] |= 1;
  for (size_t i = 0; chosen.rule == PRIM_LIKE_VALUE && i < n; i += MARKS_A_WORD)
    marks[i / MARKS_A_WORD] ^= UINT64_MAX >> (MARKS_A_WORD - PRIM_LESSER(n - i, MARKS_A_WORD));
}

INLINE size_t keep_one_by_one(const sifter *sift, size_t size, size_t start, size_t n,
                              const uint64_t *marks, char *out) {
  const char *in = sift->move.in;
  prim_indices indices = {out, sift->indices.size, sift->indices.base, false};
  size_t kept = 0;
  for (size_t first = 0; first < n; first += MARKS_A_WORD)
    for (uint64_t left = *marks++; left; left &= left - 1, kept++) {
      size_t i = start + first + (size_t)__builtin_ctzll(left);
      if (in)
        memmove(out + kept * size, in + i * size, size);
      else
        prim_set_index(indices, kept, i);
    }
  return kept;
}

static size_t count_marks(const uint64_t *marks, size_t n) {
  size_t count = 0;
  for (size_t i = 0; i < n; i += MARKS_A_WORD)
    count += (size_t)__builtin_popcountll(*marks++);
  return count;
}

static size_t sift_chunk(const sifter *sift, size_t start, size_t n, char *out) {
  uint64_t marks[PRIM_CHUNK / MARKS_A_WORD];
  mark_chunk(sift, start, n, marks);
  const char *in = sift->move.in;
  size_t size = sift->move.item_size;
  if (!sift->move.out)
    return count_marks(marks, n);
  if (in && size >= 4 && prim_word_size(size, in, out, 8) == size)
    return prim_kernels_for(sift->sieve.ctx, size)->keep_marked(in + start * size, n, marks, out);
  switch (size) {
  case 1: return keep_one_by_one(sift, 1, start, n, marks, out);
  case 2: return keep_one_by_one(sift, 2, start, n, marks, out);
  default: return keep_one_by_one(sift, size, start, n, marks, out);
  }
}

static size_t sift_range(const sifter *sift, size_t start, size_t end, char *out) {
  size_t kept = 0;
  for (; start < end; start += PRIM_CHUNK)
    kept += sift_chunk(sift, start, PRIM_LESSER(end - start, PRIM_CHUNK),
                       sift->move.out ? out + kept * sift->move.item_size : NULL);
  return kept;
}

static void sift_in_relay(void *work, size_t thread) {
  sifter *sift = work;
  char *buffer = sift->sieve.buffers + thread * BUFFER_BYTES, *out = sift->move.out;
  size_t size = sift->move.item_size, length = BUFFER_BYTES / size, n = sift->sieve.n;
  for (size_t block; (block = prim_relay_draw(&sift->relay)) * length < n;) {
    size_t end = PRIM_LESSER((block + 1) * length, n);
    size_t kept = sift_range(sift, block * length, end, buffer);
    prim_relay_wait(&sift->relay, block);
    size_t before = sift->n_kept;
    sift->n_kept += kept;
    prim_relay_pass(&sift->relay, block);
    bool stays = out == sift->move.in && before + kept == end;
    if (out && !stays)
      memcpy(out + before * size, buffer, kept * size);
  }
}

static size_t run(sifter *sift) {
  prim_host_sieve sieve = sift->sieve;
  if (sieve.threads == 1)
    return sift_range(sift, 0, sieve.n, sift->move.out);
  prim_run_on(sieve.ctx, sieve.threads, sieve.threads, sift_in_relay, sift);
  return sift->n_kept;
}

void prim_want_host_sieve(prim_context *ctx, size_t n, size_t item_size, prim_host_sieve *sieve) {
  size_t threads = item_size > BUFFER_BYTES ? 1 : prim_threads_for(ctx, n * item_size);
  *sieve = (prim_host_sieve){ctx, n, threads, NULL};
  prim_scratch_want(ctx, (void *)&sieve->buffers, threads > 1 ? threads : 0, BUFFER_BYTES);
}

size_t prim_sift_items(prim_host_sieve sieve, prim_selection selection, prim_move move) {
  return run(&(sifter){.sieve = sieve, .selection = selection, .move = move});
}

size_t prim_sift_indices(prim_host_sieve sieve, prim_selection selection, prim_indices indices) {
  prim_move move = {NULL, indices.data, indices.size};
  return run(&(sifter){.sieve = sieve, .selection = selection, .move = move, .indices = indices});
}

size_t prim_count_selected(prim_host_sieve sieve, prim_selection selection) {
  return prim_sift_items(sieve, selection, (prim_move){.item_size = selection.coding.item_size});
}
