/* The histogram of a field: the general loader before the loops of words.h, or before one copy of
 * the code for any rule. */
#include "field_histogram.h"

#include "cache.h"
#include "offload/field/loader.h"
#include "words.h"

/* The rest of the storage takes the room of some slots. */
#define SLOTS_ON(gpu) (PRIM_TUNED(gpu, histogram_slots) - 328)

enum { MOST_BATCHES = 1 << 17 /* of a thread, so that a team counts in 32 bits */ };

typedef struct {
  field_walk walk;
  totals out;
  word_loop loop;
  unsigned row_width; /* 0 where the bins outnumber the slots */
} count_field_args;

typedef struct {
  union {
    _Alignas(WORD) uint32_t
        slots[SLOTS_ON(PRIM_ARCHITECTURE)]; /* and after those in use, any table of edges */
    bin_cache cache;
  };
  geometry shape;
  prim_bins bins;
} count_field_storage;

PRIM_INLINE prim_bins *noted_bins(prim_gpu_block *block) {
  return (prim_bins *)(void *)notes_of(block)->rest;
}

PRIM_INLINE void count_by(count_field_storage *storage, const count_field_args *args,
                          word_loop loop, size_t size, batch *got) {
  const prim_bins *bins = &storage->bins;
  word_counter counter = {loop,
                          size,
                          *bins,
                          storage->slots + slots_for(bins->n, args->row_width),
                          {storage->slots, args->row_width}};
  unsigned rows[BATCH];
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    got->words[i] = prim_narrow(loop != BY_RATIO, size, got->words[i]);
  find_rows(&counter, got->words, BATCH, rows);
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    count_in_row(counter.table, got->taken >> i & 1 ? rows[i] : row_of(PRIM_NO_BIN));
}

/* The words queue up for the rules' code. */
PRIM_INLINE void count_by_any_rule(count_field_storage *storage, const count_field_args *args,
                                   size_t team, bool nominates, batch *got) {
  const prim_source *source = &args->walk.source;
  const prim_bins *bins = &storage->bins;
  PRIM_NO_UNROLL
  for (; got->taken; got->taken >>= 1) {
    uint64_t bits = prim_narrow(source->is_floating, source->size, got->words[0]);
    size_t bin = got->taken & 1 ? prim_bin_of(bins, bins->rule, source->size, bits) : PRIM_NO_BIN;
    if (args->row_width)
      count_in_row((slot_table){storage->slots, args->row_width}, row_of(bin));
    else if (nominates)
      nominate_bin(&storage->cache, team, bin);
    else
      add_through_cache(&storage->cache, team, args->out, bin);
    PRIM_UNROLL
    for (int i = 1; i < BATCH; i++)
      got->words[i - 1] = got->words[i];
  }
}

PRIM_INLINE void count_batch(count_field_storage *storage, const count_field_args *args,
                             size_t team, bool nominates, batch *got) {
  size_t size = args->walk.source.size;
  if (args->loop == BY_RATIO)
    count_by(storage, args, BY_RATIO, size, got);
  else if (args->loop == BY_NEAREST_EDGE && size == 4)
    count_by(storage, args, BY_NEAREST_EDGE, 4, got);
  else if (args->loop == BY_NEAREST_EDGE)
    count_by(storage, args, BY_NEAREST_EDGE, 8, got);
  else if (args->loop == BY_SEARCH && size == 4)
    count_by(storage, args, BY_SEARCH, 4, got);
  else if (args->loop == BY_SEARCH)
    count_by(storage, args, BY_SEARCH, 8, got);
  else
    count_by_any_rule(storage, args, team, nominates, got);
}

PRIM_INLINE void count_field(count_field_storage *storage, count_field_args args, size_t team) {
  prim_assume_team_size(THREADS);
  const field_walk *walk = &args.walk;
  const prim_bins *noted = noted_bins(walk->block);
  unsigned n_slots = (unsigned)slots_for(noted->n, args.row_width);
  open_geometry(walk, &storage->shape);
  if (prim_thread() < sizeof *noted / sizeof(uint64_t))
    ((prim_bits_64 *)&storage->bins)[prim_thread()] = ((const prim_bits_64 *)noted)[prim_thread()];
  if (has_edge_table(args.loop))
    fill_edge_table(noted, storage->slots + n_slots);
  if (!args.row_width)
    clear_cache(&storage->cache);
  slot_team_histogram_clear(storage->slots, n_slots);
  size_t first = team * THREADS + prim_thread(), step = (size_t)args.out.teams * THREADS;
  PRIM_NO_UNROLL
  for (int nominates = !args.row_width; nominates >= 0; nominates--) {
    size_t end = nominates ? PRIM_LESSER(step, walk->n_batches) : walk->n_batches;
    PRIM_NO_UNROLL
    for (size_t index = first; index < end; index += step) {
      batch got;
      load_batch(walk, &storage->shape, &(post){0}, index, false, &got);
      count_batch(storage + prim_settled(0), &args, team, nominates, &got);
    }
    prim_team_barrier();
  }
  if (args.row_width)
    flush_slots((slot_table){storage->slots, args.row_width}, (unsigned)storage->bins.n, args.out);
  else
    flush_cache(&storage->cache, args.out);
}

#define PRIM_KERNEL count_field
#include <prim/arch/kernel.h>

static bool fits(unsigned gpu, const prim_bins *bins, word_loop loop, unsigned row_width) {
  size_t edge_bytes = has_edge_table(loop) ? (bins->n + 1) * bins->sample_size : 0;
  return slots_for(bins->n, row_width) + edge_bytes / sizeof(uint32_t) <= SLOTS_ON(gpu);
}

prim_status prim_gpu_count_field(prim_context *ctx, const prim_histogram_job *job, totals out) {
  const prim_bins *bins = &job->bins;
  unsigned gpu = prim_architecture_of(ctx);
  count_field_args args = {walk_through(job->field, false), out,
                           bins->rule == PRIM_BY_RATIO ? BY_RATIO : loop_for(bins), WIDEST_ROW};
  if (args.loop == BY_VALUE || !fits(gpu, bins, args.loop, 1))
    args.loop = NO_LOOP;
  while (!fits(gpu, bins, args.loop, args.row_width))
    args.row_width /= 2;
  size_t rounds = PRIM_DIVIDE_UP(args.walk.n_batches, THREADS);
  size_t resident = resident_teams(ctx, USUAL_REGISTERS) * WALK_THREADS / THREADS;
  args.out.teams = (uint32_t)PRIM_GREATER(PRIM_LESSER(PRIM_DIVIDE_UP(rounds, 2), resident),
                                          PRIM_DIVIDE_UP(rounds, MOST_BATCHES));
  PRIM_TRY(begin_walk(ctx, job->field, &args.walk));
  PRIM_TRY(prim_gpu_assign(ctx, bins, true, sizeof *bins, noted_bins(args.walk.block)));
  return count_field_launch(ctx, args.out.teams, THREADS, args);
}
