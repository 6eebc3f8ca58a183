/* A round's read of the keys, in words that hold their codes and indices. A thread marks the rows
 * that still matter in the bits of `hits`. */
#define ROWS (unsigned)(BYTES_A_THREAD / sizeof(WORD))

/* What a team reads: every `step`th tile of the keys, or all the words that it has kept. */
typedef struct {
  const WORD *kept; /* or NULL */
  size_t first, end, step;
} W(source);

PRIM_INLINE WORD *W(region_of)(const sweep_args *args, size_t team) {
  return (WORD *)(args->job.memory + 1) + team * args->region;
}

/* For a kept code, that code. */
PRIM_INLINE WORD W(index_of_row)(const WORD *kept, item_rows rows, unsigned row) {
  WORD item = (WORD)rows.first + PRIM_LESSER(place_of_row(rows, row), rows.valid - 1);
  return kept ? ((const WORD *)prim_not_flat(kept))[item] : item;
}

PRIM_INLINE void W(gather_keys)(const void *keys, size_t size, WORD *words) {
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    words[row] = (WORD)prim_bits_at(keys, size, words[row]);
}

/* Returns whether the words are keys, and not yet codes. */
PRIM_INLINE bool W(load_words)(const prim_selection *from, const WORD *kept, item_rows rows,
                               WORD *words) {
  if (!kept && rows.valid == ROWS * THREADS && from->key_size == sizeof(WORD)) {
    const WORD *own = (const WORD *)from->keys + item_of_row(rows, 0);
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++)
      words[row] = own[row * THREADS];
    return true;
  }
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    words[row] = W(index_of_row)(kept, rows, row);
  if (kept && !from->most_collected)
    return false;
  switch (from->key_size) {
  case 1: W(gather_keys)(from->keys, 1, words); break;
  case 2: W(gather_keys)(from->keys, 2, words); break;
  case 4: W(gather_keys)(from->keys, 4, words); break;
  default: W(gather_keys)(from->keys, sizeof(WORD), words);
  }
  return true;
}

PRIM_INLINE void W(code_floats)(const prim_selection *from, size_t size, WORD *words) {
  prim_key_order order = {from->order.flip, .is_floating = true};
  if (from->most_collected) {
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      words[row] = (WORD)prim_rank(words[row], size, order);
  } else {
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      words[row] = (WORD)prim_code(words[row], size, order);
  }
}

PRIM_INLINE void W(code_keys)(const prim_selection *from, WORD *words) {
  if (!from->order.is_floating) {
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      words[row] ^= (WORD)from->order.flip;
  } else if (sizeof(WORD) == 4 || from->key_size == 4) {
    W(code_floats)(from, 4, words);
  } else {
    W(code_floats)(from, 8, words);
  }
}

/* It is 0 for a row beyond the tile's end. */
PRIM_INLINE unsigned W(valid_rows)(item_rows rows) {
  unsigned n = (rows.valid + THREADS - 1 - rows.own) / THREADS;
  return (1u << n) - 1;
}

PRIM_INLINE unsigned W(rows_through)(const WORD *codes, WORD last) {
  unsigned found = 0;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (codes[row] <= last)
      found |= 1u << row;
  return found;
}

typedef struct {
  WORD below, least, greatest;
} W(seen);

PRIM_INLINE void W(tally_one_row)(sweep_storage *storage, const WORD *codes, unsigned hits,
                                  W(seen) * seen) {
  prim_bracket only = storage->rounds.targets[0].of_row;
  unsigned shift = prim_bin_shift(only.greatest - only.least, PRIM_TALLY_BITS);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (hits >> row & 1) {
      prim_team_add_32(&storage->counts[(codes[row] - (WORD)only.least) >> shift], 1);
      seen->least = PRIM_LESSER(seen->least, codes[row]);
      seen->greatest = PRIM_GREATER(seen->greatest, codes[row]);
    }
}

/* Returns the hits that do not lie between the rows of bins. */
PRIM_INLINE unsigned W(tally_rows)(sweep_storage *storage, const WORD *codes, unsigned hits) {
  const prim_rounds *rounds = &storage->rounds;
  unsigned at[ROWS] = {0}, row_bits = rounds->row_bits;
  PRIM_NO_UNROLL
  for (unsigned left = rounds->n_rows; left > 1; left -= left / 2) {
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      if ((WORD)rounds->targets[at[row] + left / 2].of_row.least <= codes[row])
        at[row] += left / 2;
  }
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    const prim_bracket *found = &rounds->targets[at[row]].of_row;
    if (codes[row] > (WORD)found->greatest)
      hits &= ~(1u << row);
    if (hits >> row & 1) {
      WORD least = (WORD)found->least;
      unsigned shift = prim_bin_shift((WORD)found->greatest - least, row_bits);
      prim_team_add_32(&storage->counts[(at[row] << row_bits) + ((codes[row] - least) >> shift)],
                       1);
    }
  }
  return hits;
}

PRIM_INLINE void W(keep_codes)(const WORD *codes, unsigned hits, WORD *to, unsigned place) {
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (hits >> row & 1)
      to[place++] = codes[row];
}

PRIM_INLINE void W(keep_indices)(const WORD *kept, item_rows rows, unsigned hits, prim_indices out,
                                 size_t place) {
  PRIM_NO_UNROLL
  for (; hits; hits &= hits - 1)
    prim_set_index(out, place++, W(index_of_row)(kept, rows, (unsigned)__builtin_ctz(hits)));
}

PRIM_INLINE void W(keep)(sweep_storage *storage, const sweep_args *args, size_t team,
                         const WORD *kept, item_rows rows, const WORD *codes, unsigned hits) {
  const sweep_job *job = &args->job;
  unsigned count = (unsigned)__builtin_popcount(hits);
  size_t place = draw_places(storage, job, count);
  bool collects = storage->rounds.stage == PRIM_COLLECTING;
  prim_indices region = {.data = W(region_of)(args, team), .size = sizeof(WORD)};
  if (place + count > (collects ? job->from.most_collected : args->region))
    return;
  if (job->from.most_collected)
    W(keep_indices)(kept, rows, hits, collects ? job->collected : region, place);
  else
    W(keep_codes)(codes, hits, region.data, (unsigned)place);
}

PRIM_INLINE void W(sweep_tile)(sweep_storage *storage, const sweep_args *args, size_t team,
                               const WORD *kept, item_rows rows, W(seen) * seen) {
  const prim_selection *from = &args->job.from;
  const prim_rounds *rounds = &storage->rounds;
  WORD codes[ROWS];
  if (W(load_words)(from, kept, rows, codes))
    W(code_keys)(from, codes);
  if (rounds->is_by_index) {
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      codes[row] =
          (WORD)prim_code_by_index(codes[row], (WORD)rounds->tie, W(index_of_row)(kept, rows, row));
  }
  prim_bracket hull = prim_hull_of(rounds);
  unsigned through = W(rows_through)(codes, (WORD)hull.greatest) & W(valid_rows)(rows);
  unsigned below = hull.least ? W(rows_through)(codes, (WORD)hull.least - 1) & through : 0;
  unsigned hits = through ^ below;
  seen->below += (unsigned)__builtin_popcount(below);
  if (!prim_ballot(from->most_collected ? through : hits))
    return;
  if (rounds->n_rows > 1)
    hits = W(tally_rows)(storage, codes, hits);
  else if (rounds->stage != PRIM_COLLECTING)
    W(tally_one_row)(storage, codes, hits, seen);
  if (rounds->keeps || rounds->stage == PRIM_COLLECTING)
    W(keep)(storage, args, team, kept, rows, codes, from->most_collected ? through : hits);
}

typedef sweep_storage PRIM_JOIN(W(sweep), storage);
typedef sweep_args PRIM_JOIN(W(sweep), args);

PRIM_INLINE void W(sweep)(sweep_storage *storage, sweep_args args, size_t team) {
  enum { TILE = ROWS * THREADS };
  prim_assume_team_size(THREADS);
  const prim_rounds *rounds = &storage->rounds;
  if (!open_sweep(storage, &args.job))
    return;
  W(source) source = {NULL, team * TILE, args.job.from.n, (size_t)args.teams * TILE};
  if (rounds->reads_kept)
    source = (W(source)){W(region_of)(&args, team), 0, args.job.memory->n_kept[team], TILE};
  else if (rounds->is_by_index && rounds->targets[0].before == 0)
    source.end = prim_hull_of(rounds).greatest; /* no later key can matter */

  W(seen) seen = {0, rounds->n_rows > 1 ? 0 : (WORD)-1, rounds->n_rows > 1 ? (WORD)-1 : 0};
  PRIM_NO_UNROLL
  for (size_t first = source.first; first < source.end; first += source.step) {
    unsigned valid = prim_valid_in_tile(first, source.end, TILE);
    W(sweep_tile)(storage, &args, team, source.kept, rows_of_tile(first, valid, THREADS, ROWS),
                  &seen);
  }
  close_sweep(storage, &args, team, (seen_codes){seen.below, seen.least, seen.greatest});
}

#define PRIM_KERNEL W(sweep)
#include <prim/arch/kernel.h>

#undef ROWS
