/* Spans that are too large for one thread. Those that cannot keep all threads busy are sorted side
 * by side, each by a part of the crew, so skewed keys make no long chain of small steps. */
#include "lib/host/threads.h"
#include "sorter.h"

size_t prim_most_items_alone(size_t n, size_t threads) {
  return threads == 1 ? SIZE_MAX : PRIM_GREATER(n / (2 * threads), PRIM_LEAF_ITEMS);
}

typedef struct {
  const prim_large_spans *large;
  size_t leaders[PRIM_MOST_CREWS + 1];
  prim_board boards[PRIM_MOST_CREWS];
} crews;

static void lead_or_help(void *work, size_t thread) {
  crews *all = work;
  const prim_large_spans *large = all->large;
  size_t i = 0;
  while (all->leaders[i + 1] <= thread)
    i++;
  if (thread > all->leaders[i]) {
    prim_board_help(&all->boards[i]);
    return;
  }
  prim_sorter sort = *large->sort;
  sort.board = &all->boards[i];
  prim_sort_span(&sort, large->spans[i],
                 (prim_crew){all->leaders[i + 1] - thread, large->crew.workspaces + thread});
  prim_board_close(sort.board);
}

/* Each span has a leader, and the other threads are dealt out by the spans' lengths. */
static void sort_side_by_side(const prim_large_spans *large) {
  crews all = {.large = large};
  size_t helpers = large->crew.threads - large->n, total = 0, before = 0;
  for (size_t i = 0; i < large->n; i++)
    total += large->spans[i].n;
  for (size_t i = 1; i <= large->n; i++) {
    before += large->spans[i - 1].n;
    all.leaders[i] = i + helpers * before / total;
  }
  prim_run_sort_tasks(large->sort, large->crew.threads, lead_or_help, &all);
}

void prim_finish_large_spans(prim_large_spans *large) {
  if (large->n == 1)
    prim_sort_span(large->sort, large->spans[0], large->crew);
  else if (large->n > 1)
    sort_side_by_side(large);
  large->n = 0;
}

/* At least half of the threads are dealt out, so none has more than twice an even share. */
void prim_add_large_span(prim_large_spans *large, prim_span span) {
  if (span.n >= large->crew.threads * PRIM_LEAF_ITEMS) {
    prim_sort_span(large->sort, span, large->crew);
    return;
  }
  large->spans[large->n++] = span;
  if (large->n == PRIM_LESSER(large->crew.threads / 2, PRIM_MOST_CREWS))
    prim_finish_large_spans(large);
}
