/* What the parts of the sort share. Spans of the array are split by their top digits until they fit
 * in cache, and then finished with the vector sort. */
#ifndef PRIM_LIB_HOST_SORT_SORTER_H
#define PRIM_LIB_HOST_SORT_SORTER_H

#include "board.h"
#include "lib/backend/indices.h"
#include "lib/backend/sort.h"
#include "lib/host/kernels.h"

enum {
  PRIM_DIGIT_BITS = 12,
  PRIM_DIGITS = 1 << PRIM_DIGIT_BITS,
  PRIM_MOST_BUCKETS = 1024,
  PRIM_LEAF_ITEMS = 1 << 16, /* the most that 16-bit indices reach */
  PRIM_BUFFER_BYTES = 256,   /* the most that a scatter gathers for a bucket before it writes */
  PRIM_MOST_PIVOT_THREADS = 4,
  PRIM_MOST_CREWS = 128,
  PRIM_SAMPLED_KEYS = 512,
  PRIM_LEAST_ITEMS_A_THREAD = 1 << 14
};

/* Items move between these. Input and output differ only in an argsort, whose input has no values:
 * an item's value is then its index. */
typedef enum { PRIM_INPUT, PRIM_OUTPUT, PRIM_SPARE, PRIM_SIDES } prim_side;

/* Items that will end in these same places of the output. */
typedef struct {
  size_t start, n;
  prim_side side;
} prim_span;

typedef struct {
  _Alignas(64) char buffers[PRIM_MOST_BUCKETS * PRIM_BUFFER_BYTES];
  size_t counts[PRIM_DIGITS], first[PRIM_MOST_BUCKETS], next[PRIM_MOST_BUCKETS];
} prim_split_space;

/* A thread's own scratch. */
typedef union {
  prim_split_space split;
  struct {
    int64_t words[PRIM_LEAF_ITEMS];
    uint16_t indices[PRIM_LEAF_ITEMS];
  } leaf;
} prim_workspace;

typedef struct {
  const prim_context *ctx;
  prim_board *board; /* if set, its helpers are the threads */
  const prim_kernels *kernels;
  prim_coding coding;
  size_t key_size, value_size;
  char *keys[PRIM_SIDES], *values[PRIM_SIDES];
  uint8_t base;     /* of the indices */
  bool writes_keys; /* if not, the output's keys are only scratch */
} prim_sorter;

/* Some threads, each with its workspace. */
typedef struct {
  size_t threads;
  prim_workspace *workspaces;
} prim_crew;

static inline char *prim_key_at(const prim_sorter *sort, prim_side side, size_t i) {
  return sort->keys[side] + i * sort->key_size;
}

static inline char *prim_value_at(const prim_sorter *sort, prim_side side, size_t i) {
  return sort->values[side] + i * sort->value_size;
}

/* The chunk that follows the span's first `done` items. */
static inline prim_span prim_chunk_of(prim_span span, size_t done) {
  return (prim_span){span.start + done, PRIM_LESSER(span.n - done, PRIM_CHUNK), span.side};
}

/* The bits of one of PRIM_SAMPLED_KEYS keys. The steps are uneven, in case the keys are periodic.
 */
static inline uint64_t prim_sampled_key(const prim_sorter *sort, size_t n, size_t i) {
  size_t step = n / PRIM_SAMPLED_KEYS;
  return prim_bits_at(sort->keys[PRIM_INPUT], sort->key_size, i * step + i * i % step);
}

/* Whether the words hold all that there is to sort. */
static inline bool prim_sorts_words_alone(const prim_sorter *sort) {
  return sort->value_size == 0 && sort->coding.kind != PRIM_CODE_FLOAT_RANK;
}

/* Whether they also fit where the keys lie. */
static inline bool prim_sorts_in_place(const prim_sorter *sort) {
  return prim_sorts_words_alone(sort) && sort->key_size == sort->kernels->word_size;
}

/* sort.c. The plan wants the scratch of the sorter and of the crew's threads, and equipping hands
 * it to them. */
prim_sorter prim_sorter_of(const prim_context *ctx, const prim_sort_job *job);
prim_sorter prim_stable_sorter(const prim_context *ctx, const prim_sort_job *job);
void prim_want_crew(prim_plan *plan, const prim_sorter *sort, size_t n, size_t threads);
void prim_equip_crew(const prim_plan *plan, prim_sorter *sort, prim_crew *crew);

/* For a sorter that sorts in place, on at most PRIM_MOST_PIVOT_THREADS. */
void prim_sort_without_scratch(const prim_sorter *sort, size_t n, size_t threads);

/* schedule.c. Tasks get a thread each, if enough come. */
void prim_run_sort_tasks(const prim_sorter *sort, size_t n_tasks, prim_task *task, void *work);
size_t prim_sort_threads_for(size_t n, size_t most);
bool prim_prefers_pivots(const prim_sorter *sort, size_t threads);
void prim_sort_span(const prim_sorter *sort, prim_span span, prim_crew crew);

/* large.c: of n items, the spans above prim_most_items_alone wait here until there are enough. */
typedef struct {
  const prim_sorter *sort;
  prim_crew crew;
  size_t n;
  prim_span spans[PRIM_MOST_CREWS];
} prim_large_spans;

size_t prim_most_items_alone(size_t n, size_t threads);
void prim_add_large_span(prim_large_spans *large, prim_span span);
void prim_finish_large_spans(prim_large_spans *large);

/* reverse.c and few.c: for a sorter that sorts in place. If the keys do not suit them, they write
 * nothing and return false. */
bool prim_sort_by_reversing(const prim_sorter *sort, size_t n, size_t threads);
bool prim_sort_by_counting(const prim_sorter *sort, size_t n, size_t threads);

/* packed.c: for an argsort. It dispatches a job of its own. */
bool prim_prefers_packing(const prim_sorter *sort, size_t n, size_t threads);
prim_status prim_sort_by_packing(prim_context *ctx, const prim_sorter *sort, size_t n,
                                 size_t threads);

/* spans.c. Its functions that take a number of threads use at most that many. */
prim_span prim_share_of(prim_span span, size_t n_shares, size_t index);
const void *prim_span_words(const prim_sorter *sort, prim_span span, void *room);
const void *prim_span_values(const prim_sorter *sort, prim_span span, void *room);
bool prim_span_is_sorted(const prim_sorter *sort, prim_span span, size_t threads);
prim_range prim_span_range(const prim_sorter *sort, prim_span span, size_t threads);
prim_range prim_span_sampled_range(const prim_sorter *sort, prim_span span);
void prim_move_span(const prim_sorter *sort, prim_span span, prim_side to, size_t threads);

/* split.c: moves a span to the other side, stably, as buckets of ascending keys. */
typedef struct {
  prim_side side;
  size_t n, starts[PRIM_MOST_BUCKETS + 1];
} prim_buckets;

void prim_split(const prim_sorter *sort, prim_span span, prim_range range, size_t n_buckets,
                prim_crew crew, prim_buckets *buckets);

/* pivots.c: for a sorter that sorts in place, with PRIM_LEAST_ITEMS_A_THREAD or more each. */
void prim_sort_by_pivots(const prim_sorter *sort, size_t n, size_t threads);

/* leaf.c: sorts a span into the output. Unless it sorts in place, it has PRIM_LEAF_ITEMS at most.
 */
void prim_finish_span(const prim_sorter *sort, prim_span span, prim_workspace *workspace);

#endif
