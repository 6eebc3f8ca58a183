/* The kernel of gather, scatter and permute. Items move as words, and neighbouring threads take
 * neighbouring words of the side that has no indices. So that side coalesces, and so does the other
 * within an item. */
#ifndef PRIM_OFFLOAD_MOVE_WORDS_H
#define PRIM_OFFLOAD_MOVE_WORDS_H

#include <prim/api/gpu.h>
#include <prim/arch/wide.h>
#include <prim/detail/device/divider.h>
#include <prim/device/ticket.h>

#include "check.h"

enum { THREADS = 256, ROWS = 8, TILE = THREADS * ROWS };

typedef struct {
  uint32_t ticket, has_bad;
} move_words_storage;

typedef struct {
  const char *in;
  char *out;
  size_t n_words, word_size;
  prim_divider words_an_item;
  prim_indices indices;
  size_t n, n_indexed; /* as in the job */
  size_t limit;        /* the least index that is out of range, as this kernel reads them */
  prim_indices owners; /* if it has data: for each place, the one item that may go there */
  char *rescued;       /* where the first rescued_bytes of `out` go before they are overwritten */
  size_t rescued_bytes;
  prim_suspect suspect;    /* it has a block only if the launch checks the indices */
  const uint32_t *is_done; /* as in permute.h */
  uint32_t checking_teams, teams;
  bool scatters;
} move_words_args;

/* A launch that writes only scratch checks as it moves. In any other that checks, a gate holds
 * every write back until the teams with the first tickets have seen all indices. Either way each
 * team adds one to the gate as it ends, and more if it has found a bad index. */
typedef struct {
  uint32_t tickets;
  uint64_t gate;
} move_counters;

#define FOUND_BAD ((uint64_t)1 << 32)

PRIM_INLINE move_counters *counters_of(move_words_args args) {
  return (void *)args.suspect.block->counters;
}

PRIM_INLINE prim_validate_job check_of(move_words_args args) {
  return prim_check_of_indices(args.indices, args.n, args.n_indexed);
}

/* One thread calls. */
PRIM_INLINE void pass_gate(move_words_args args, bool has_bad) {
  if (has_bad)
    prim_release();
  uint64_t news = 1 + has_bad * FOUND_BAD;
  uint64_t gate = prim_device_add_64(&counters_of(args)->gate, news) + news;
  if ((uint32_t)gate < args.teams)
    return;
  prim_device_store_64(&counters_of(args)->gate, 0);
  if (gate >= FOUND_BAD) {
    prim_acquire();
    judge(check_of(args), args.suspect);
  }
}

PRIM_INLINE void note_bad(move_words_storage *storage, move_words_args args, size_t from) {
  report_bad(args.suspect, from);
  prim_team_or_32(&storage->has_bad, 1);
}

PRIM_INLINE void check_share(move_words_storage *storage, move_words_args args, size_t team) {
  size_t first_bad =
      first_bad_of_thread((shared_check){check_of(args), args.checking_teams}, team, THREADS);
  if (first_bad < args.n)
    note_bad(storage, args, first_bad);
}

/* Every thread calls, and learns whether it may write. */
PRIM_INLINE bool await_writing(move_words_storage *storage, move_words_args args) {
  if (args.checking_teams && prim_thread() == 0) {
    uint64_t gate;
    while ((uint32_t)(gate = prim_device_load_64(&counters_of(args)->gate)) < args.checking_teams)
      prim_pause();
    storage->has_bad = (uint32_t)(gate >= FOUND_BAD);
  }
  if (args.checking_teams || args.rescued_bytes)
    prim_team_barrier();
  return !args.checking_teams || !storage->has_bad;
}

/* Copies the whole words of `size` bytes, a constant, and returns how many bytes that was. */
PRIM_INLINE unsigned copy_words(const char *from, unsigned bytes, size_t size, char *to) {
  enum { AT_ONCE = 2 };
  unsigned count = bytes / (unsigned)size;
  PRIM_NO_UNROLL
  for (size_t first = prim_thread(); first < count; first += (size_t)AT_ONCE * THREADS) {
    prim_bits_128 words[AT_ONCE] = {{0}};
    PRIM_UNROLL
    for (size_t i = 0; i < AT_ONCE; i++)
      prim_load_wide(from + PRIM_LESSER(first + i * THREADS, count - 1) * size, size, &words[i]);
    PRIM_UNROLL
    for (size_t i = 0; i < AT_ONCE; i++)
      if (first + i * THREADS < count)
        prim_store_wide(&words[i], size, to + (first + i * THREADS) * size);
  }
  return count * (unsigned)size;
}

/* A team rescues just the bytes that it could overwrite. `out` is scratch, and so aligned. */
PRIM_INLINE void rescue_tile(move_words_args args, size_t tile) {
  size_t most = TILE * args.word_size, first = tile * most;
  if (first >= args.rescued_bytes)
    return;
  unsigned bytes = (unsigned)PRIM_LESSER(args.rescued_bytes - first, most), done = 0;
  const char *from = args.out + first;
  char *to = args.rescued + first;
  if (prim_is_aligned_for(to, PRIM_WIDEST_ACCESS))
    done = copy_words(from, bytes, PRIM_WIDEST_ACCESS, to);
  else if (prim_is_aligned_for(to, sizeof(uint32_t)))
    done = copy_words(from, bytes, sizeof(uint32_t), to);
  copy_words(from + done, bytes - done, 1, to + done);
}

/* A tile's words, of which the last stands in for any that are missing. */
typedef struct {
  size_t first;
  unsigned valid;
} word_tile;

PRIM_INLINE unsigned offset_of(word_tile tile, unsigned row) {
  return PRIM_LESSER(prim_thread() + row * THREADS, tile.valid - 1);
}

/* One test of the width for all rows, so that their loads go out together. */
PRIM_INLINE void look_up(prim_indices indices, size_t *at) {
  if (indices.size == 4) {
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++)
      at[row] = ((const uint32_t *)indices.data)[at[row]] - indices.base;
  } else {
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++)
      at[row] = ((const uint64_t *)indices.data)[at[row]] - indices.base;
  }
}

/* Finds this thread's words on the side that has indices, and returns a bit for each that moves.
 * `are_words` is a constant: whether an item is one word, and so needs no owner. */
PRIM_INLINE uint32_t find_routes(move_words_storage *storage, move_words_args args, bool are_words,
                                 word_tile tile, size_t *indexed) {
  prim_divider words = are_words ? prim_divider_of(1) : args.words_an_item;
  prim_division item = prim_divide(tile.first, words);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    indexed[row] = item.quotient + (are_words ? offset_of(tile, row)
                                              : prim_quotient_step(item, offset_of(tile, row)));
  look_up(args.indices, indexed);
  uint32_t moves = 0;
  bool has_bad = false;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    has_bad |= indexed[row] >= args.limit;
    indexed[row] = indexed[row] < args.limit ? indexed[row] : 0;
    moves |= (uint32_t)(prim_thread() + row * THREADS < tile.valid) << row;
  }
  if (has_bad && args.suspect.block && !args.checking_teams)
    note_bad(storage, args, item.quotient);
  if (are_words)
    return moves;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    size_t own = item.quotient + prim_quotient_step(item, offset_of(tile, row));
    if (args.owners.data && prim_index_at(args.owners, indexed[row]) != own)
      moves &= ~(1u << row);
    indexed[row] =
        indexed[row] * words.divisor + prim_remainder_at(item, words, offset_of(tile, row));
  }
  return moves;
}

/* `size` is the words', as a constant. The widest do not all fit in the registers at once. */
PRIM_INLINE void move_rows(move_words_storage *storage, move_words_args args, word_tile tile,
                           const size_t *indexed, uint32_t moves, size_t size) {
  unsigned at_once = size < PRIM_WIDEST_ACCESS ? ROWS : ROWS / 2;
  PRIM_UNROLL
  for (unsigned first_row = 0; first_row < ROWS; first_row += at_once) {
    prim_bits_128 words[ROWS] = {{0}};
    PRIM_UNROLL
    for (unsigned row = first_row; row < first_row + at_once; row++) {
      size_t from = args.scatters ? tile.first + offset_of(tile, row) : indexed[row];
      prim_load_wide(args.in + from * size, size, &words[row]);
    }
    if (first_row == 0 && !await_writing(storage, args))
      return;
    PRIM_UNROLL
    for (unsigned row = first_row; row < first_row + at_once; row++) {
      size_t to = args.scatters ? indexed[row] : tile.first + prim_thread() + (size_t)row * THREADS;
      if (moves >> row & 1)
        prim_store_wide(&words[row], size, args.out + to * size);
    }
  }
}

PRIM_INLINE void move_tile(move_words_storage *storage, move_words_args args, size_t first) {
  word_tile tile = {first, (unsigned)PRIM_LESSER(args.n_words - first, TILE)};
  size_t indexed[ROWS];
  uint32_t moves = args.words_an_item.divisor == 1 && !args.owners.data
                       ? find_routes(storage, args, true, tile, indexed)
                       : find_routes(storage, args, false, tile, indexed);
  switch (args.word_size) {
  case 1: move_rows(storage, args, tile, indexed, moves, 1); break;
  case 2: move_rows(storage, args, tile, indexed, moves, 2); break;
  case 4: move_rows(storage, args, tile, indexed, moves, 4); break;
  case 8: move_rows(storage, args, tile, indexed, moves, 8); break;
  default: move_rows(storage, args, tile, indexed, moves, PRIM_WIDEST_ACCESS);
  }
}

PRIM_INLINE void move_words(move_words_storage *storage, move_words_args args, size_t team) {
  prim_assume_team_size(THREADS);
  if (args.is_done && *args.is_done)
    return;
  if (args.suspect.block && prim_thread() == 0)
    storage->has_bad = 0;
  if (args.checking_teams)
    team = prim_take_ticket(&counters_of(args)->tickets, args.teams, &storage->ticket);
  else if (args.suspect.block)
    prim_team_barrier();
  if (team < args.checking_teams) {
    check_share(storage, args, team);
  } else {
    size_t tile = team - args.checking_teams;
    rescue_tile(args, tile);
    if (tile * TILE < args.n_words)
      move_tile(storage, args, tile * TILE);
  }
  if (!args.suspect.block)
    return;
  prim_team_barrier();
  if (prim_thread() == 0)
    pass_gate(args, storage->has_bad);
}

#define PRIM_KERNEL move_words
#include <prim/arch/kernel.h>

#endif
