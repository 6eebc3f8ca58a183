/* Segmented reduce and scan, over blocks of the sequence of offsets and items. A thread folds its
 * block's tail, trades it for the carry in its turn, and then finishes the block.
 *
 * A floating scan's tail must be its own last result, or the next block could begin below that. So
 * the thread finishes the block first, and then adds the carry to the results before the first
 * offset. */
#include "lib/backend/cuts.h"
#include "runs.h"
#include "threads.h"

enum { BLOCK = 16 * PRIM_CHUNK };

typedef struct {
  prim_thread_relay relay;
  prim_total carry;
  const prim_segmented_job *job;
  bool reduces, is_alone; /* on one thread */
  prim_runs runs;
  prim_total identity, neutral; /* they differ in a floating sum: +0.0, and -0.0 */
} sweep;

typedef struct {
  prim_segment_cut from;
  size_t n_items, n_offsets;
  uint16_t places[PRIM_CHUNK]; /* of the offsets, counted from the first item */
  prim_heads heads;
} chunk;

/* A block's carry, which joins the finished results before item `end`. */
typedef struct {
  prim_total total;
  size_t end;
} late_carry;

static size_t offset_at(const sweep *all, size_t s) {
  return prim_index_at(all->job->segments.offsets, s);
}

static void read_offsets(const sweep *all, prim_segment_cut from, prim_segment_cut to,
                         chunk *next) {
  prim_indices offsets = all->job->segments.offsets;
  size_t length = prim_items_a_chunk(&all->runs), k = 0;
  next->heads = (prim_heads){{0}};
  for (; from.offset + k < to.offset; k++) {
    size_t place = prim_index_at(offsets, from.offset + k) - from.item;
    if (place + k >= length)
      break;
    next->places[k] = (uint16_t)place;
    next->heads.words[place / MARKS_A_WORD] |= (uint64_t)1 << place % MARKS_A_WORD;
  }
  next->from = from;
  next->n_offsets = k;
  next->n_items = PRIM_LESSER(length - k, to.item - from.item);
}

/* Takes the total at each offset and leaves the identity: that is what an empty segment then takes,
 * and what an exclusive scan starts with. */
INLINE void take_sized(const chunk *next, size_t size, prim_total identity, char *totals,
                       char *taken) {
  for (size_t k = 0, n = next->n_offsets; k < n; k++) {
    char *total = totals + next->places[k] * size;
    memcpy(taken + k * size, total, size);
    memcpy(total, &identity, size);
  }
}

static void take_totals(const sweep *all, const chunk *next, char *totals, void *taken) {
  size_t size = prim_total_size(&all->runs.folder);
  if (next->from.offset && offset_at(all, next->from.offset - 1) == next->from.item)
    memcpy(totals, &all->identity, size);
  switch (size) {
  case 4: take_sized(next, 4, all->identity, totals, taken); break;
  case 8: take_sized(next, 8, all->identity, totals, taken); break;
  default: take_sized(next, sizeof(prim_total), all->identity, totals, taken);
  }
}

static void write_out(const sweep *all, const char *totals, size_t n, size_t first) {
  const prim_folder *folder = &all->runs.folder;
  if (n)
    folder->kernels->decode(&folder->out, totals, n * folder->parts,
                            (char *)all->job->out + first * prim_size_of(all->job->fold.out_type));
}

/* `late` may be NULL, here and below. */
static void write_scanned(const sweep *all, const char *totals, size_t n, size_t first,
                          const late_carry *late) {
  const prim_folder *folder = &all->runs.folder;
  size_t size = prim_total_size(folder);
  size_t n_open = late && first < late->end ? PRIM_LESSER(late->end - first, n) : 0;
  if (n_open)
    folder->kernels->add_carry(folder->op, &late->total, totals, n_open * folder->parts,
                               (char *)all->job->out + first * size);
  write_out(all, totals + n_open * size, n - n_open, first + n_open);
}

/* Returns the next chunk's carry. */
static prim_total finish_chunk(const sweep *all, const chunk *next, prim_total carry,
                               const late_carry *late) {
  size_t size = prim_total_size(&all->runs.folder), n = next->n_items;
  prim_run_room room;
  prim_chunk taken;
  char *totals = prim_scan_runs(&all->runs, next->from.item, n, &next->heads, carry, &room);
  bool ends_in_offset = next->n_offsets && next->places[next->n_offsets - 1] == n;
  carry = ends_in_offset ? all->runs.opening : prim_total_at(&all->runs, totals, n);
  if (all->reduces || all->job->is_exclusive)
    take_totals(all, next, totals, &taken);
  size_t skipped = next->from.offset == 0; /* the first offset ends no segment */
  if (all->reduces)
    write_out(all, (char *)&taken + skipped * size, next->n_offsets - skipped,
              next->from.offset + skipped - 1);
  else
    write_scanned(all, all->job->is_exclusive ? totals : totals + size, n, next->from.item, late);
  return carry;
}

/* Returns the total at the block's end. */
static prim_total finish_block(const sweep *all, prim_segment_cut from, prim_segment_cut to,
                               prim_total carry, const late_carry *late) {
  while (from.offset < to.offset || (from.item < to.item && !all->reduces)) {
    chunk next;
    read_offsets(all, from, to, &next);
    carry = finish_chunk(all, &next, carry, late);
    from.offset += next.n_offsets, from.item += next.n_items;
  }
  return carry;
}

/* Returns the block's carry. */
static prim_total take_turn(sweep *all, size_t block, bool has_head, prim_total tail) {
  prim_relay_wait(&all->relay, block);
  prim_total carry = all->carry;
  all->carry = prim_fold_join(&all->runs.folder, has_head ? all->runs.opening : carry, tail);
  prim_relay_pass(&all->relay, block);
  return carry;
}

static void fold_then_finish(sweep *all, size_t block, prim_segment_cut from, prim_segment_cut to) {
  const prim_folder *folder = &all->runs.folder;
  bool has_head = from.offset < to.offset;
  size_t start = has_head ? offset_at(all, to.offset - 1) : from.item;
  prim_total tail =
      prim_fold_all(folder, all->runs.in, start * folder->parts, to.item * folder->parts, 1);
  finish_block(all, from, to, take_turn(all, block, has_head, tail), NULL);
}

/* A thread that is alone knows the carry, and adds it as it writes. */
static void finish_then_add(sweep *all, size_t block, prim_segment_cut from, prim_segment_cut to) {
  const prim_folder *folder = &all->runs.folder;
  bool has_head = from.offset < to.offset;
  late_carry late = {.end = has_head ? offset_at(all, from.offset) : to.item};
  if (all->is_alone)
    late.total = all->carry;
  prim_total tail = finish_block(all, from, to, all->neutral, all->is_alone ? &late : NULL);
  late.total = take_turn(all, block, has_head, tail);
  if (!all->is_alone)
    write_scanned(all, (char *)all->job->out + from.item * prim_total_size(folder),
                  late.end - from.item, from.item, &late);
}

static void sweep_in_relay(void *work, size_t thread) {
  sweep *all = work;
  const prim_segmented_job *job = all->job;
  bool is_monotone = !all->reduces && prim_fold_rounds(&all->runs.folder);
  for (size_t block; (block = prim_relay_draw(&all->relay)) * BLOCK < prim_longest_sequence(job);)
    (is_monotone ? finish_then_add
                 : fold_then_finish)(all, block, prim_segment_cut_at(job->segments, block * BLOCK),
                                     prim_segment_cut_at(job->segments, (block + 1) * BLOCK));
}

static prim_status fold_segments(prim_context *ctx, const prim_segmented_job *job, bool reduces) {
  prim_folder folder = prim_folder_of(ctx, job->fold);
  prim_total identity = {{0}};
  sweep all = {.job = job, .reduces = reduces};
  prim_write_identity(job->fold, &identity);
  folder.kernels->encode(&folder.out, &identity, folder.parts, &all.identity);
  all.neutral = prim_fold_identity(&folder);
  all.carry = job->is_exclusive ? all.identity : all.neutral;
  all.runs = (prim_runs){folder, job->n ? job->in : &identity, all.carry};
  size_t threads = prim_threads_for(ctx, prim_longest_sequence(job) * prim_total_size(&folder));
  all.is_alone = threads == 1;
  prim_run_on(ctx, threads, threads, sweep_in_relay, &all);
  return PRIM_OK;
}

static prim_status reduce_segments(prim_context *ctx, const void *job, const prim_plan *plan) {
  return fold_segments(ctx, job, true);
}

const prim_back_end prim_host_segmented_reduce = {.enqueue = reduce_segments};

static prim_status scan_segments(prim_context *ctx, const void *job, const prim_plan *plan) {
  return fold_segments(ctx, job, false);
}

const prim_back_end prim_host_segmented_scan = {.enqueue = scan_segments};
