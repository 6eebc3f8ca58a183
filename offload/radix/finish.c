/* A team finishes the runs that start in its span of the array, a window at a time.
 *
 * In place, it reads keys that its neighbours are moving. Of those it uses only the leading digits,
 * which no move within a run changes. */
#include "sweep.h"
#include "window.h"

typedef struct {
  radix_sort sort;
  uint32_t value_word;
  size_t span_items;
  radix_note *note;
  prim_hints *hints;
} finish_args;

PRIM_INLINE bool lies_in_spare(radix_plan plan) { return radix_passes(plan) % 2; }

PRIM_INLINE radix_finish finish_for(const finish_args *args, unsigned key_size, radix_plan plan) {
  const radix_sort *sort = &args->sort;
  unsigned next_digit = radix_top_digit(plan.varying ^ plan.leading);
  return (radix_finish){.keys = {lies_in_spare(plan) ? sort->keys.spare : sort->keys.home,
                                 sort->discards_keys ? NULL : sort->keys.home, key_size, 0},
                        .values = {lies_in_spare(plan) ? sort->values.spare : sort->values.home,
                                   sort->values.home, sort->value_size, args->value_word},
                        .n = sort->n,
                        .order = sort->order,
                        .run_shift = (unsigned)__builtin_ctz(plan.leading) * PRIM_DIGIT_BITS,
                        .rest_shift = (key_size - 1u - next_digit) * PRIM_DIGIT_BITS};
}

/* Keys that are discarded are sorted again from their source, wherever they lie. */
PRIM_INLINE void report_failure(const finish_args *args) {
  bool is_in_spare = lies_in_spare(args->note->plan) && !args->sort.discards_keys;
  radix_failure failure = is_in_spare ? RADIX_FAILED_IN_SPARE : RADIX_FAILED_AT_HOME;
  prim_device_store_32(&args->note->failure, failure);
  if (args->hints)
    prim_device_store_64(args->hints->words, failure);
}

PRIM_INLINE void put_in_order(window_storage *storage, const radix_window *window,
                              const radix_item *items, unsigned size) {
  prim_team_barrier();
  if (window_needs_warp(window))
    WINDOW_FOR_EACH_ROW (row)
      radix_store(storage->items, size, window->spots[row], items[row]);
  prim_team_barrier();
}

PRIM_INLINE void move_words(window_storage *storage, const radix_window *window,
                            const radix_move *move, unsigned size) {
  radix_item items[RADIX_WINDOW_ROWS];
  window_load(window, move->from, size, window->end, items);
  put_in_order(storage, window, items, size);
  unsigned own = prim_settled(prim_thread());
  char *out = (char *)prim_in_device_memory(move->to) + (window->first + own) * size;
  const char *sorted = (const char *)storage->items + (size_t)own * size;
  WINDOW_FOR_EACH_ROW (row)
    if (own + row * RADIX_WINDOW_THREADS - window->start < window->end - window->start)
      radix_store(out, size, (size_t)row * RADIX_WINDOW_THREADS,
                  radix_load(sorted, size, (size_t)row * RADIX_WINDOW_THREADS));
}

PRIM_INLINE void fetch_values(window_storage *storage, const radix_window *window,
                              const radix_move *move) {
  radix_item positions[RADIX_WINDOW_ROWS];
  unsigned own = window_warp_position() + prim_lane();
  WINDOW_FOR_EACH_ROW (row)
    positions[row] = radix_item_of(own + row * PRIM_LANES);
  put_in_order(storage, window, positions, sizeof(uint32_t));
  PRIM_NO_UNROLL
  for (unsigned place = window->start + prim_thread(); place < window->end;
       place += RADIX_WINDOW_THREADS)
    radix_copy_words(move->from +
                         (window->first + prim_bits_at(storage->items, sizeof(uint32_t), place)) *
                             move->item_size,
                     move->item_size, move->word_size, 0, 1,
                     move->to + (window->first + place) * move->item_size);
}

PRIM_INLINE void move_window(window_storage *storage, const radix_finish *finish,
                             const radix_window *window) {
  if (finish->keys.to)
    move_words(storage, window, &finish->keys, window->key_size);
  if (finish->values.word_size)
    fetch_values(storage, window, &finish->values);
  else if (finish->values.item_size == 4)
    move_words(storage, window, &finish->values, 4);
  else if (finish->values.item_size == 8)
    move_words(storage, window, &finish->values, 8);
}

PRIM_INLINE void finish_span(window_storage *storage, const finish_args *args, unsigned key_size,
                             size_t span) {
  prim_assume_team_size(RADIX_WINDOW_THREADS);
  if (!args->note->plan.leading)
    return;
  const radix_finish planned = finish_for(args, key_size, args->note->plan), *finish = &planned;
  size_t next = span * args->span_items, end = PRIM_LESSER(next + args->span_items, finish->n);
  PRIM_NO_UNROLL
  while (next < end) {
    radix_window window = {.key_size = key_size, .from = next % RADIX_WINDOW_ALIGNMENT};
    window.first = next - window.from;
    window.valid = prim_valid_in_tile(window.first, finish->n, RADIX_WINDOW_ITEMS);
    window.limit = prim_valid_in_tile(window.first, end, RADIX_WINDOW_ITEMS);
    if (!window_sort(storage, finish, &window)) {
      if (prim_thread() == 0)
        report_failure(args);
      return;
    }
    if (window.start < window.end)
      move_window(storage, finish, &window);
    next = window.first + window.end;
  }
}

#define WORD_TEMPLATE "offload/radix/finish-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

/* A span's first window is partly spent on finding a run, so a long array gets long spans. They
 * come in whole rounds of the teams that can run at once. */
static size_t span_for(size_t n, unsigned gpu) {
  enum { LONGEST = 1 << 16, SHORTEST = 512 };
  size_t teams = (size_t)PRIM_TUNED(gpu, processors) * PRIM_TUNED(gpu, finish_teams);
  size_t spans = PRIM_DIVIDE_UP(n, teams * LONGEST) * teams;
  return PRIM_GREATER(PRIM_DIVIDE_UP(n, spans), SHORTEST);
}

prim_status prim_radix_finish(prim_context *ctx, const radix_sort *sort) {
  unsigned gpu = prim_architecture_of(ctx);
  finish_args args = {*sort, radix_value_word(sort), span_for(sort->n, gpu), prim_notes_of(ctx),
                      prim_hints_of(ctx)};
  return (sort->key_size == 4 ? radix_finish_32_launch : radix_finish_64_launch)(
      ctx, PRIM_DIVIDE_UP(sort->n, args.span_items), PRIM_TUNED(gpu, finish_threads), args);
}
