/* A team finishes the runs that start in its share of the array, a window at a time.
 *
 * In place, it reads keys that its neighbours are moving. Of those it uses only the leading digits,
 * which no move within a run changes. */
#include "sweep.h"
#include "window.h"

typedef struct {
  radix_sort sort;
  uint32_t value_word;
  size_t share_items;
  radix_note *note;
  prim_hints *hints;
} finish_args;

PRIM_INLINE radix_finish finish_for(const finish_args *args, unsigned key_size,
                                    radix_schedule schedule) {
  const radix_sort *sort = &args->sort;
  unsigned next_digit = radix_top_digit(schedule.varying ^ schedule.leading);
  return (radix_finish){
      .keys = {radix_lies_in_spare(schedule) ? sort->keys.spare : sort->keys.home,
               sort->discards_keys ? NULL : sort->keys.home, key_size, 0},
      .values = {radix_lies_in_spare(schedule) ? sort->values.spare : sort->values.home,
                 sort->values.home, sort->value_size, args->value_word},
      .n = sort->n,
      .order = sort->order,
      .run_shift = radix_run_shift(schedule),
      .rest_shift = (key_size - 1u - next_digit) * PRIM_DIGIT_BITS};
}

PRIM_INLINE void list_long_run(const finish_args *args, size_t start) {
  radix_long_runs(&args->sort)[prim_device_add_32(&args->note->n_long_runs, 1)] = start;
  if (args->hints)
    prim_device_store_64(args->hints->words, true);
}

PRIM_INLINE void put_in_order(window_storage *storage, const radix_window *window,
                              const radix_item *items, unsigned size) {
  prim_team_barrier();
  if (window_needs_warp(window))
    WINDOW_FOR_EACH_ROW (row)
      radix_store(storage->items, size, window_item_index(window->spots[row]), items[row]);
  prim_team_barrier();
}

PRIM_INLINE void move_words(window_storage *storage, const radix_window *window,
                            const radix_move *move, unsigned size) {
  radix_item items[RADIX_WINDOW_ROWS];
  window_load(window, move->from, size, window->end, items);
  put_in_order(storage, window, items, size);
  unsigned own = prim_settled(prim_thread());
  char *out = (char *)prim_in_device_memory(move->to) + (window->first + own) * size;
  WINDOW_FOR_EACH_ROW (row)
    if (own + row * RADIX_WINDOW_THREADS - window->start < window->end - window->start)
      radix_store(
          out, size, (size_t)row * RADIX_WINDOW_THREADS,
          radix_load(storage->items, size, window_item_index(own + row * RADIX_WINDOW_THREADS)));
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
    radix_copy_words(move->from + (window->first + prim_bits_at(storage->items, sizeof(uint32_t),
                                                                window_item_index(place))) *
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

PRIM_INLINE void finish_share(window_storage *storage, const finish_args *args, unsigned key_size,
                              size_t share) {
  prim_assume_team_size(RADIX_WINDOW_THREADS);
  if (!args->note->schedule.leading)
    return;
  const radix_finish scheduled = finish_for(args, key_size, args->note->schedule),
                     *finish = &scheduled;
  size_t next = share * args->share_items, end = PRIM_LESSER(next + args->share_items, finish->n);
  PRIM_NO_UNROLL
  while (next < end) {
    radix_window window = {.key_size = key_size, .from = next % RADIX_WINDOW_ALIGNMENT};
    window.first = next - window.from;
    window.valid = prim_valid_in_tile(window.first, finish->n, RADIX_WINDOW_ITEMS);
    window.limit = prim_valid_in_tile(window.first, end, RADIX_WINDOW_ITEMS);
    if (window_sort(storage, finish, &window) && prim_thread() == 0)
      list_long_run(args, next);
    if (window.start < window.end)
      move_window(storage, finish, &window);
    next = window.first + window.end;
  }
}

#define WORD_TEMPLATE "offload/radix/finish-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

/* A share's first window is partly spent on finding a run, so a long array gets long shares. They
 * come in whole rounds of the teams that can run at once. */
static size_t share_for(size_t n, unsigned gpu) {
  enum { LONGEST = 1 << 16, SHORTEST = 512 };
  size_t teams = (size_t)PRIM_TUNED(gpu, processors) * PRIM_TUNED(gpu, finish_teams);
  size_t shares = PRIM_DIVIDE_UP(n, teams * LONGEST) * teams;
  return PRIM_GREATER(PRIM_DIVIDE_UP(n, shares), SHORTEST);
}

prim_status prim_radix_finish(prim_context *ctx, const radix_sort *sort) {
  unsigned gpu = prim_architecture_of(ctx);
  finish_args args = {*sort, radix_value_word(sort), share_for(sort->n, gpu), prim_notes_of(ctx),
                      prim_hints_of(ctx)};
  return (sort->key_size == 4 ? radix_finish_32_launch : radix_finish_64_launch)(
      ctx, PRIM_DIVIDE_UP(sort->n, args.share_items), PRIM_TUNED(gpu, finish_threads), args);
}
