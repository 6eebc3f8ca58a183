/* A thread sifts a block into its buffer, learns in its turn where the block goes, and copies it
 * there. All earlier blocks have been read by then, so the output may be the input. */
#include "sieve.h"

#include "threads.h"

enum { BUFFER_BYTES = 128 << 10 };

typedef struct {
  prim_thread_relay relay;
  size_t n_kept;
  prim_host_sieve sieve;
  prim_selection selection;
  prim_move move; /* with no input, indices are written; with no output, nothing */
  size_t base;    /* of the indices */
} sifter;

int64_t prim_word_of(const prim_context *ctx, const prim_coding *coding, const void *key) {
  int64_t word;
  prim_kernels_for(ctx, sizeof word)->encode(coding, key, 1, &word);
  return word;
}

prim_selection prim_heads_of_runs(const void *keys, prim_type type) {
  return (prim_selection){.keys = keys,
                          .coding = prim_is_integer(type) ? prim_plain_coding(prim_size_of(type))
                                                          : prim_rank_coding(type, PRIM_ASCENDING),
                          .rule = PRIM_UNLIKE_PREVIOUS};
}

/* In place, the key before a chunk still stands: only an item that stays is ever written there. */
void prim_mark_chunk(const prim_context *ctx, prim_selection chosen, size_t start, size_t n,
                     uint64_t *marks) {
  _Alignas(64) unsigned char flags[PRIM_CHUNK];
  if (chosen.flag) {
    chosen.flag(chosen.keys, start, n, flags);
    chosen.keys = flags, start = 0;
  }
  size_t size = chosen.coding.item_size;
  bool follows = chosen.rule == PRIM_UNLIKE_PREVIOUS;
  if (follows && start)
    chosen.value =
        prim_word_of(ctx, &chosen.coding, (const char *)chosen.keys + (start - 1) * size);
  const prim_kernels *kernels = prim_kernels_for(ctx, size);
  prim_chunk room;
  kernels->mark_unlike(prim_words_of(kernels, &chosen.coding, chosen.keys, start, n, &room), n,
                       chosen.value, follows, marks);
  if (follows && start == 0)
    marks[0] |= 1;
  for (size_t i = 0; chosen.rule == PRIM_LIKE_VALUE && i < n; i += MARKS_A_WORD)
    marks[i / MARKS_A_WORD] ^= UINT64_MAX >> (MARKS_A_WORD - PRIM_LESSER(n - i, MARKS_A_WORD));
}

/* With no items, it writes indices that count from `start`. */
INLINE size_t keep_one_by_one(const char *items, size_t size, size_t start, size_t n,
                              const uint64_t *marks, char *out) {
  size_t kept = 0;
  for (size_t first = 0; first < n; first += MARKS_A_WORD)
    for (uint64_t left = *marks++; left; left &= left - 1, kept++) {
      size_t i = first + (size_t)__builtin_ctzll(left);
      if (items)
        memmove(out + kept * size, items + i * size, size);
      else
        prim_set_bits(out, size, kept, start + i);
    }
  return kept;
}

size_t prim_keep_marked(const prim_context *ctx, const void *items, size_t item_size, size_t n,
                        const uint64_t *marks, void *out) {
  if (item_size >= 4 && prim_word_size(item_size, items, out, 8) == item_size)
    return prim_kernels_for(ctx, item_size)->keep_marked(items, n, marks, out);
  switch (item_size) {
  case 1: return keep_one_by_one(items, 1, 0, n, marks, out);
  case 2: return keep_one_by_one(items, 2, 0, n, marks, out);
  case 8: return keep_one_by_one(items, 8, 0, n, marks, out);
  case 16: return keep_one_by_one(items, 16, 0, n, marks, out);
  default: return keep_one_by_one(items, item_size, 0, n, marks, out);
  }
}

static size_t count_marks(const uint64_t *marks, size_t n) {
  size_t count = 0;
  for (size_t i = 0; i < n; i += MARKS_A_WORD)
    count += (size_t)__builtin_popcountll(*marks++);
  return count;
}

static size_t sift_chunk(const sifter *sift, size_t start, size_t n, char *out) {
  uint64_t marks[PRIM_CHUNK / MARKS_A_WORD];
  prim_mark_chunk(sift->sieve.ctx, sift->selection, start, n, marks);
  const char *in = sift->move.in;
  size_t size = sift->move.item_size;
  if (!sift->move.out)
    return count_marks(marks, n);
  if (!in)
    return keep_one_by_one(NULL, size, start + sift->base, n, marks, out);
  return prim_keep_marked(sift->sieve.ctx, in + start * size, size, n, marks, out);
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

prim_host_sieve prim_sieve_of(const prim_context *ctx, const prim_plan *plan, size_t n,
                              size_t item_size) {
  size_t threads = item_size > BUFFER_BYTES ? 1 : prim_threads_for(ctx, n * item_size);
  return (prim_host_sieve){ctx, n, threads, plan->pieces[PRIM_SIEVE_BUFFERS]};
}

void prim_want_sieve(const prim_context *ctx, prim_plan *plan, size_t n, size_t item_size) {
  size_t threads = prim_sieve_of(ctx, plan, n, item_size).threads;
  prim_want_piece(plan, PRIM_SIEVE_BUFFERS, threads > 1 ? threads : 0, BUFFER_BYTES);
}

size_t prim_sift_items(prim_host_sieve sieve, prim_selection selection, prim_move move) {
  return run(&(sifter){.sieve = sieve, .selection = selection, .move = move});
}

size_t prim_sift_indices(prim_host_sieve sieve, prim_selection selection, prim_indices indices,
                         uint64_t first) {
  prim_move move = {NULL, indices.data, indices.size};
  return run(&(sifter){.sieve = sieve, .selection = selection, .move = move, .base = first});
}

size_t prim_count_selected(prim_host_sieve sieve, prim_selection selection) {
  return prim_sift_items(sieve, selection, (prim_move){.item_size = selection.coding.item_size});
}
