/* Lets a few threads of a parallel region work as a team, without nesting regions: one leads, and
 * posts tasks that it and the others draw. Nobody waits for a helper that has not come. */
#ifndef PRIM_LIB_HOST_SORT_BOARD_H
#define PRIM_LIB_HOST_SORT_BOARD_H

#include <prim/api/call.h>

/* Starts zeroed. The counts run on from one posting to the next. */
typedef struct {
  _Alignas(64) _Atomic size_t posted;
  _Atomic size_t done;
  _Atomic bool is_closed;
  size_t drawn, first; /* the second is the number of this posting's task 0 */
  prim_task *task;
  void *work;
} prim_board;

/* The leader's: runs the tasks, which begin in their order, and waits for them. */
void prim_board_run(prim_board *board, size_t n_tasks, prim_task *task, void *work);
void prim_board_close(prim_board *board);

/* The others': runs tasks until the board is closed. */
void prim_board_help(prim_board *board);

#endif
