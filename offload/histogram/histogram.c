/* Each team counts one stretch of the samples in team memory, and adds that to the totals. */
#include <prim/device/tuning.h>

#include "cache.h"
#include "edges.h"
#include "field_histogram.h"
#include "words.h"

enum {
  BYTE_VALUES = 256,
  SLOTS = PRIM_TUNED(PRIM_ARCHITECTURE, histogram_slots), /* for the kernel alone */
  LEAST_SHARE_BYTES = 16384,
  MOST_SHARE = 1 << 30, /* so that a team counts in 32 bits */
  NOMINEES = 2 * CACHE_ENTRIES,
  QUEUED = 4
};

typedef struct {
  word_loop loop;
  unsigned row_width; /* 0 where the bins outnumber the slots */
  bool values_are_bins;
} method;

typedef struct {
  const char *in;
  size_t n;
  uint32_t share;
  method how;
  prim_bins bins;
  totals out;
  edge_check check;
} count_share_args;

typedef struct {
  union {
    _Alignas(WORD) uint32_t slots[SLOTS]; /* and after those in use, any table of edges */
    bin_cache cache;
  };
  uint32_t bad_edges;
} count_share_storage;

/* A team's samples. The `in_words` that follow the first `head` are in whole words. */
typedef struct {
  const char *in;
  unsigned n, head, in_words;
} stretch;

PRIM_INLINE size_t bin_by_any_rule(const prim_bins *bins, uint64_t bits) {
  return prim_bin_of(bins, bins->rule, bins->sample_size, bits);
}

PRIM_INLINE size_t slots_in_use(const prim_bins *bins, unsigned row_width) {
  return slots_for(bins->sample_size == 1 ? BYTE_VALUES : bins->n, row_width);
}

PRIM_INLINE stretch open_whole_words(word_stream *stream, const count_share_args *args,
                                     stretch own) {
  unsigned size_bits = (unsigned)__builtin_ctz(args->bins.sample_size);
  own.head = PRIM_LESSER((unsigned)(-(uintptr_t)own.in % WORD) >> size_bits, own.n);
  unsigned n_words = (unsigned)(((size_t)(own.n - own.head) << size_bits) / WORD);
  if (args->how.loop == NO_LOOP)
    n_words = 0;
  own.in_words = n_words * ((unsigned)WORD >> size_bits);
  open_stream(stream, (const void *)(own.in + (own.head << size_bits)), n_words);
  return own;
}

/* Takes any rule and any number of bins. The loads go out together, and then queue up for the one
 * copy of the rules' code. It starts with the last threads, which have had the fewest words. */
PRIM_INLINE void count_the_rest(count_share_storage *storage, const count_share_args *args,
                                size_t team, stretch own) {
  size_t size = args->bins.sample_size;
  unsigned n = own.n - own.in_words;
  for (unsigned first = THREADS - 1 - prim_thread(); first < n; first += QUEUED * THREADS) {
    uint64_t queue[QUEUED];
    PRIM_UNROLL
    for (unsigned place = 0; place < QUEUED; place++) {
      unsigned i = PRIM_LESSER(first + place * THREADS, n - 1);
      queue[place] = prim_bits_at(own.in, size, i < own.head ? i : i + own.in_words);
    }
    PRIM_NO_UNROLL
    for (unsigned i = first; i < PRIM_LESSER(first + QUEUED * THREADS, n); i += THREADS) {
      size_t bin = size == 1 ? queue[0] : bin_by_any_rule(&args->bins, queue[0]);
      if (args->how.row_width)
        count_in_row((slot_table){storage->slots, args->how.row_width}, row_of(bin));
      else
        add_through_cache(&storage->cache, team, args->out, bin);
      PRIM_UNROLL
      for (unsigned place = 1; place < QUEUED; place++)
        queue[place - 1] = queue[place];
    }
  }
}

PRIM_INLINE void nominate_bins(bin_cache *cache, const prim_bins *bins, size_t team, stretch own) {
  unsigned stride = own.n / NOMINEES | 1;
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread() * stride; i < own.n; i += THREADS * stride)
    nominate_bin(cache, team, bin_by_any_rule(bins, prim_bits_at(own.in, bins->sample_size, i)));
}

/* Turns the counts of the bytes' values into those of their bins. Returns false if the bins are
 * too many for that, and the counts have gone straight to the totals. */
PRIM_INLINE bool bin_byte_values(slot_table *table, const prim_bins *bins, totals out) {
  unsigned value = prim_thread();
  uint32_t count = value < BYTE_VALUES ? sum_of_row(*table, row_of(value)) : 0;
  size_t bin = count ? prim_bin_of(bins, bins->rule, 1, value) : PRIM_NO_BIN;
  if (ROWS_FOR(bins->n) > SLOTS) {
    add_to_total(out, bin, bin == PRIM_NO_BIN ? 0 : count);
    return false;
  }
  prim_team_barrier();
  table->width = 1;
  slot_team_histogram_clear(table->slots, (unsigned)ROWS_FOR(bins->n));
  if (bin != PRIM_NO_BIN)
    prim_team_add_32(&table->slots[row_of(bin)], count);
  prim_team_barrier();
  return true;
}

PRIM_INLINE void count_share(count_share_storage *storage, count_share_args args, size_t team) {
  prim_assume_team_size(THREADS);
  const prim_bins *bins = &args.bins;
  size_t start = team * args.share;
  stretch own = {.in = args.in + start * bins->sample_size,
                 .n = prim_valid_in_tile(start, args.n, args.share)};
  word_stream stream;
  own = open_whole_words(&stream, &args, own);

  word_loop loop = args.how.loop;
  slot_table table = {storage->slots, args.how.row_width};
  unsigned n_slots = (unsigned)slots_in_use(bins, table.width);

  if (!table.width)
    clear_cache(&storage->cache);
  if (has_edge_table(loop))
    fill_edge_table(bins, table.slots + n_slots);
  bool has_bad_edge = args.check.type && thread_finds_bad_edge(args.check, bins);
  if (prim_thread() == 0)
    storage->bad_edges = 0;
  slot_team_histogram_clear(table.slots, n_slots);
  if (has_bad_edge)
    prim_team_add_32(&storage->bad_edges, 1);

  count_words((word_counter){loop, bins->sample_size, *bins, table.slots + n_slots, table},
              &stream);
  if (!table.width) {
    nominate_bins(&storage->cache, bins, team, own);
    prim_team_barrier();
  }
  count_the_rest(storage, &args, team, own);
  prim_team_barrier();

  if (storage->bad_edges)
    refuse_edges(args.check, bins, args.out.teams, &storage->bad_edges);
  else if (!table.width)
    flush_cache(&storage->cache, args.out);
  else if (loop != BY_VALUE || args.how.values_are_bins || bin_byte_values(&table, bins, args.out))
    flush_slots(table, (unsigned)bins->n, args.out);
}

#define PRIM_KERNEL count_share
#include <prim/arch/kernel.h>

enum { ZEROED_TILE = 16 * THREADS };

typedef char zero_tile_storage;
typedef struct {
  prim_indices counts;
  size_t n_bins;
} zero_tile_args;

PRIM_INLINE void zero_tile(zero_tile_storage *storage, zero_tile_args args, size_t team) {
  size_t end = PRIM_LESSER((team + 1) * ZEROED_TILE, args.n_bins);
  for (size_t bin = team * ZEROED_TILE + prim_thread(); bin < end; bin += THREADS)
    prim_set_index(args.counts, bin, 0);
}

#define PRIM_KERNEL zero_tile
#include <prim/arch/kernel.h>

/* Short inputs are spread thinly, but a team's samples should be worth its slots; and more so among
 * many teams, whose additions to the counters wait in line. */
static size_t share_of(unsigned gpu, const prim_histogram_job *job) {
  enum { GRAIN = 1024, FEW_TEAMS = 32 };
  size_t slots = PRIM_LESSER(job->bins.n, PRIM_TUNED(gpu, histogram_slots));
  size_t least = PRIM_GREATER(LEAST_SHARE_BYTES / job->bins.sample_size, 2 * slots);
  if (slots <= MOST_COUNTERS)
    least = PRIM_GREATER(least, PRIM_LESSER(job->n / FEW_TEAMS, 4 * slots));
  size_t most_teams = PRIM_TUNED(gpu, processors) * PRIM_TUNED(gpu, histogram_teams);
  size_t share = PRIM_CLAMP(PRIM_DIVIDE_UP(job->n, most_teams), least, MOST_SHARE);
  return PRIM_DIVIDE_UP(share, GRAIN) * GRAIN;
}

static bool fits(unsigned gpu, const prim_bins *bins, method how) {
  size_t edge_bytes = has_edge_table(how.loop) ? (bins->n + 1) * bins->sample_size : 0;
  return slots_in_use(bins, how.row_width) + edge_bytes / sizeof(uint32_t) <=
         PRIM_TUNED(gpu, histogram_slots);
}

/* Even bins are linear in the value, so the two ends settle it. */
static bool are_byte_values(const prim_bins *bins) {
  return bins->n == BYTE_VALUES && bins->rule == PRIM_BY_RATIO &&
         prim_bin_by_ratio(bins, 1, 0) == 0 && prim_bin_by_ratio(bins, 1, UINT8_MAX) == UINT8_MAX;
}

static method method_for(unsigned gpu, const prim_bins *bins, size_t share) {
  method how = {loop_for(bins), WIDEST_ROW, false};
  if (how.loop == BY_VALUE)
    return (method){BY_VALUE, BYTE_ROW_ON(gpu), are_byte_values(bins)};
  if (!fits(gpu, bins, (method){how.loop, 1, false}))
    how.loop = NO_LOOP;
  while (!fits(gpu, bins, how) || (how.row_width > 1 && 4 * bins->n * how.row_width > share))
    how.row_width /= 2;
  return how;
}

static prim_status enqueue_histogram(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_histogram_job *job = work;
  unsigned gpu = prim_architecture_of(ctx);
  size_t n_bins = job->bins.n, share = share_of(gpu, job), teams = PRIM_DIVIDE_UP(job->n, share);
  edge_check check;
  PRIM_TRY(begin_edge_check(ctx, job, &check));
  totals out = {job->counts, NULL, (uint32_t)teams, counter_pitch_for(n_bins)};
  if (!job->adds && teams > 0 && n_bins <= MOST_COUNTERS)
    out.counters = prim_counters_of(ctx);
  else if (!job->adds)
    PRIM_TRY(zero_tile_launch(ctx, PRIM_DIVIDE_UP(n_bins, ZEROED_TILE), THREADS,
                              (zero_tile_args){job->counts, n_bins}));
  if (teams == 0)
    return PRIM_OK;
  if (job->field)
    return prim_gpu_count_field(ctx, job, out);
  count_share_args args = {
      job->in, job->n, (uint32_t)share, method_for(gpu, &job->bins, share), job->bins, out, check};
  return count_share_launch(ctx, teams, THREADS, args);
}

const prim_back_end prim_gpu_histogram = {.enqueue = enqueue_histogram};
