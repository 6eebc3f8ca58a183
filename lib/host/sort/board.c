#include "board.h"

#include "lib/host/threads.h"

/* A posting stands until all its tasks are done, so it is safe to read once one has been drawn. */
static bool run_a_task(prim_board *board) {
  size_t number = __atomic_load_n(&board->drawn, __ATOMIC_RELAXED);
  if (number >= board->posted ||
      !__atomic_compare_exchange_n(&board->drawn, &number, number + 1, false, __ATOMIC_ACQ_REL,
                                   __ATOMIC_RELAXED))
    return false;
  board->task(board->work, number - board->first);
  board->done++;
  return true;
}

void prim_board_run(prim_board *board, size_t n_tasks, prim_task *task, void *work) {
  board->first = board->posted;
  board->task = task;
  board->work = work;
  board->posted += n_tasks;
  for (size_t spins = 0; board->done < board->posted;)
    if (!run_a_task(board))
      prim_spin(&spins);
}

void prim_board_close(prim_board *board) { board->is_closed = true; }

void prim_board_help(prim_board *board) {
  for (size_t spins = 0; !board->is_closed;)
    if (!run_a_task(board))
      prim_spin(&spins);
}
