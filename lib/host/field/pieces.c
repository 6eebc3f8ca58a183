#include "pieces.h"

#include "lib/host/threads.h"

enum {
  ITEMS_A_TASK = 1 << 16,
  ENOUGH_TASKS = 256,
  LONGEST_PIECE = 1 << 29, /* which no digit of an exact sum overflows in */
  FEW_LINES = 16,
  SHORT_LINE = 48
};

bool prim_reads_abreast(const prim_field *field) {
  return field->n_lines >= FEW_LINES && field->source.factor != PRIM_COMPLEX_FACTOR &&
         (field->length < SHORT_LINE || prim_lies_across(field));
}

prim_cutting prim_cutting_of(const prim_field *field, bool is_abreast) {
  size_t length = PRIM_GREATER(field->length, 1);
  size_t lines = is_abreast ? PRIM_LESSER(field->n_lines, PRIM_READING)
                            : PRIM_GREATER(ITEMS_A_TASK / 4 / length, 1);
  size_t groups = PRIM_DIVIDE_UP(field->n_lines, lines);
  size_t grain = is_abreast ? PRIM_GREATER(ITEMS_A_TASK / lines, PRIM_SHORT_ROW) : ITEMS_A_TASK;
  size_t wanted = PRIM_DIVIDE_UP(length, PRIM_GREATER(ENOUGH_TASKS / groups, 1));
  size_t piece = PRIM_DIVIDE_UP(PRIM_LESSER(wanted, LONGEST_PIECE), grain) * grain;
  return (prim_cutting){lines, groups, piece, PRIM_DIVIDE_UP(length, piece)};
}

typedef struct {
  const prim_context *ctx;
  const prim_field *field;
  prim_cutting cutting;
  bool is_abreast;
  prim_piece_task *task;
  const void *work;
} shared_pieces;

static void run_group(void *work, size_t index) {
  const shared_pieces *shared = work;
  const prim_field *field = shared->field;
  prim_cutting cutting = shared->cutting;
  prim_piece piece = {index / cutting.n_pieces * cutting.lines_a_group,
                      .piece = index % cutting.n_pieces};
  size_t end = PRIM_LESSER(piece.line + cutting.lines_a_group, field->n_lines);
  piece.n_lines = shared->is_abreast ? end - piece.line : 1;
  piece.first = piece.piece * cutting.piece_length;
  piece.length = PRIM_LESSER(field->length - piece.first, cutting.piece_length);
  prim_reader reader;
  prim_open_reader(shared->ctx, &field->source, &reader);
  for (prim_cursor lines = prim_cursor_at_line(field, piece.line); piece.line < end;
       piece.line += piece.n_lines, prim_advance(&lines, 1)) {
    piece.offsets = lines.offsets;
    reader.turns_factors = field->source.factor == PRIM_COMPLEX_FACTOR && piece.line % 2;
    shared->task(shared->work, &reader, &piece);
  }
}

size_t prim_threads_for_field(const prim_context *ctx, const prim_field *field) {
  return prim_threads_for(ctx, field->n_lines * (field->length + 1) * sizeof(uint64_t));
}

void prim_run_pieces(const prim_context *ctx, const prim_field *field, prim_cutting cutting,
                     bool is_abreast, prim_piece_task *task, const void *work) {
  prim_run_on(ctx, prim_threads_for_field(ctx, field), cutting.n_groups * cutting.n_pieces,
              run_group, &(shared_pieces){ctx, field, cutting, is_abreast, task, work});
}

prim_cursor prim_cursor_abreast(const prim_cursor *lines, const prim_cursor *item) {
  prim_cursor cursor = *lines;
  cursor.offsets = prim_step_by(cursor.offsets, item->offsets, 1);
  return cursor;
}
