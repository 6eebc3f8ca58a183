/* The start and the end of a lean sort, where each team takes one page.
 *
 * At the end the pages go home in groups. First the group's places are cleared, and then they are
 * filled. Both trade a page with a blank one, so the teams of one launch never meet. */
#include <prim/detail/device/copy.h>

#include "lib/backend/indices.h"
#include "pages.h"

typedef enum { OPEN, CLEAR, FILL } page_task;

typedef struct {
  radix_sort sort;
  lean_pages pages;
  page_task task;
  uint32_t first, end; /* of the group */
} lean_places_args;

/* It is no move if the places are the same. */
typedef struct {
  uint32_t page, from, to;
} page_move;

typedef page_move lean_places_storage;

enum { REST = LEAN_STAMP }; /* stands for the place after an array's whole pages */

PRIM_INLINE void put(const lean_pages *pages, uint32_t *table, uint32_t page, uint32_t place) {
  table[page] = lean_entry_for(place);
  ((uint32_t *)prim_in_device_memory(pages->owners))[place] = page;
}

PRIM_INLINE bool is_partial(const lean_pages *pages, uint32_t page) {
  return page >= pages->n_whole && page < pages->n_filled;
}

PRIM_INLINE page_move open_page(const lean_pages *pages, uint32_t page) {
  put(pages, lean_table_after(pages, 0), page, page);
  lean_table_after(pages, 1)[page] = LEAN_NO_PLACE;
  return (page_move){page, is_partial(pages, page) ? REST : page, page};
}

PRIM_INLINE page_move trade(const lean_pages *pages, uint32_t *table, uint32_t page,
                            uint32_t blank) {
  page_move move = {page, lean_place_in(table[page]), lean_place_in(table[blank])};
  put(pages, table, page, move.to);
  put(pages, table, blank, move.from);
  return move;
}

PRIM_INLINE uint32_t owner_of(const lean_pages *pages, uint32_t place) {
  return ((const uint32_t *)prim_in_device_memory(pages->owners))[place];
}

/* A group has no more places than there are blank pages, so enough of those lie beyond it. */
PRIM_INLINE page_move clear_place(const lean_places_args *args, uint32_t *table, uint32_t place) {
  const lean_pages *pages = &args->pages;
  uint32_t page = owner_of(pages, place);
  if (page == place || page >= pages->n_filled)
    return (page_move){page, place, place};
  for (;;) {
    uint32_t blank = pages->n_filled + prim_device_add_32(&pages->note->blanks_taken, 1);
    if (lean_place_in(table[blank]) >= args->end)
      return trade(pages, table, page, blank);
  }
}

PRIM_INLINE page_move fill_place(const lean_pages *pages, uint32_t *table, uint32_t place) {
  prim_device_store_32(&pages->note->blanks_taken, 0);
  return is_partial(pages, place) ? (page_move){place, lean_place_in(table[place]), REST}
                                  : trade(pages, table, place, owner_of(pages, place));
}

PRIM_INLINE page_move choose_move(const lean_places_args *args, uint32_t own) {
  const lean_pages *pages = &args->pages;
  if (args->task == OPEN)
    return open_page(pages, own);
  unsigned passes = (unsigned)__builtin_popcount(prim_device_load_32(&pages->note->varying));
  uint32_t *table = lean_table_after(pages, passes);
  return args->task == CLEAR ? clear_place(args, table, own) : fill_place(pages, table, own);
}

PRIM_INLINE size_t items_in(const lean_places_args *args, uint32_t page) {
  size_t first = (size_t)page << args->pages.shift;
  return PRIM_LESSER(args->sort.n - first, (size_t)1 << args->pages.shift);
}

PRIM_INLINE char *start_of(const lean_pages *pages, radix_route route, size_t size,
                           uint32_t place) {
  if (place != REST)
    return lean_address(pages, route, size, place, 0);
  size_t first = (size_t)pages->n_whole << pages->shift;
  return (char *)prim_in_device_memory(route.home) + first * size;
}

PRIM_INLINE void copy_page(const lean_places_args *args, page_move move, bool has_values) {
  const radix_sort *sort = &args->sort;
  PRIM_NO_UNROLL
  for (unsigned is_values = 0; is_values <= has_values; is_values++) {
    radix_route route = {.spare = is_values ? sort->values.spare : sort->keys.spare,
                         .home = is_values ? sort->values.home : sort->keys.home};
    size_t size = is_values ? sort->value_size : sort->key_size;
    prim_team_copy(start_of(&args->pages, route, size, move.from), items_in(args, move.page) * size,
                   start_of(&args->pages, route, size, move.to));
  }
}

PRIM_INLINE void write_positions(const lean_places_args *args, uint32_t page) {
  const radix_sort *sort = &args->sort;
  char *values = lean_address(&args->pages, sort->values, sort->value_size, page, 0);
  size_t first = ((size_t)page << args->pages.shift) + sort->base;
  for (size_t i = prim_thread(); i < items_in(args, page); i += prim_team_size())
    prim_set_bits(values, sort->value_size, i, first + i);
}

PRIM_INLINE void lean_places(page_move *move, lean_places_args args, size_t team) {
  if (prim_thread() == 0)
    *move = choose_move(&args, args.first + (uint32_t)team);
  prim_team_barrier();
  bool lacks_values = args.task == OPEN && !args.sort.values.source;
  if (move->from != move->to)
    copy_page(&args, *move, args.sort.value_size && !lacks_values);
  if (lacks_values && args.sort.value_size && move->page < args.pages.n_filled)
    write_positions(&args, move->page);
}

#define PRIM_KERNEL lean_places
#include <prim/arch/kernel.h>

static prim_status launch(prim_context *ctx, const radix_sort *sort, const lean_pages *pages,
                          page_task task, uint32_t first, uint32_t end) {
  enum { BYTES_A_THREAD = 64, FEWEST = 64, MOST = 256 };
  size_t bytes = (size_t)sort->key_size << pages->shift;
  unsigned threads =
      task == OPEN ? FEWEST : (unsigned)PRIM_CLAMP(bytes / BYTES_A_THREAD, FEWEST, MOST);
  return lean_places_launch(ctx, end - first, threads,
                            (lean_places_args){*sort, *pages, task, first, end});
}

prim_status prim_lean_open(prim_context *ctx, const radix_sort *sort, const lean_pages *pages) {
  return launch(ctx, sort, pages, OPEN, 0, pages->n_filled + pages->n_blank);
}

prim_status prim_lean_close(prim_context *ctx, const radix_sort *sort, const lean_pages *pages) {
  for (uint32_t first = 0; first < pages->n_filled; first += pages->n_blank) {
    uint32_t end = PRIM_LESSER(first + pages->n_blank, pages->n_filled);
    if (first < pages->n_whole)
      PRIM_TRY(launch(ctx, sort, pages, CLEAR, first, PRIM_LESSER(end, pages->n_whole)));
    PRIM_TRY(launch(ctx, sort, pages, FILL, first, end));
  }
  return PRIM_OK;
}
