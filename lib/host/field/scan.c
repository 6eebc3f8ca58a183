/* Each piece of a line is scanned as if it were alone. Its results then take in the total of the
 * pieces before it, and last the carry, as detail/warp/monotone.h asks. Threads that share a line
 * read it twice: first for the pieces' totals. */
#include "lib/backend/field_scan.h"

#include "pieces.h"

typedef struct {
  const prim_field_scan_job *job;
  prim_cutting cutting;
  uint64_t starts[2];
  uint64_t *before; /* for each piece of each line, if threads share the lines */
} shared_scan;

static uint64_t start_of(const shared_scan *work, size_t line) {
  return work->job->carry ? work->starts[line] : prim_start_of(&work->job->fold);
}

/* It returns the piece's own total. Without `before` it writes nothing. */
static uint64_t scan_piece(const shared_scan *work, prim_reader *reader, const prim_piece *piece,
                           const uint64_t *before) {
  const prim_field_scan_job *job = work->job;
  const prim_word_fold *fold = &job->fold;
  bool rounds = fold->op >= PRIM_REAL_SUM;
  uint64_t start = start_of(work, piece->line);
  uint64_t outer = before ? *before : fold->neutral, total = fold->neutral, of_reading;
  if (!rounds)
    outer = prim_join_terms(fold->op, start, outer);
  prim_cursor cursor = prim_cursor_at_item(&job->field, piece->offsets, piece->first);
  prim_reading_room room;
  for (size_t left = piece->length; left > 0; left -= reader->n) {
    prim_cursor place = cursor;
    prim_read(reader, &cursor, left);
    uint64_t inner = rounds ? total : prim_join_terms(fold->op, outer, total);
    reader->kernels->scan(fold->op, prim_terms_read(reader, fold, &room), reader->n, &inner,
                          rounds ? &outer : NULL, job->is_exclusive, &room, &of_reading);
    total = prim_join_terms(fold->op, total, of_reading);
    if (before && rounds && start != fold->neutral)
      reader->kernels->add_carry(fold->op, &start, &room, reader->n, &room);
    if (before)
      prim_write_terms(reader, place, fold, room.words, reader->n);
  }
  return total;
}

static void write_carry(const shared_scan *work, size_t line, uint64_t total) {
  const prim_word_fold *fold = &work->job->fold;
  if (!work->job->carry)
    return;
  prim_set_bits(work->job->carry, fold->out_size, line,
                prim_output_of(fold, prim_join_terms(fold->op, work->starts[line], total)));
}

static void scan_line(const void *shared, prim_reader *reader, const prim_piece *line) {
  const shared_scan *work = shared;
  const prim_word_fold *fold = &work->job->fold;
  uint64_t before = fold->neutral;
  for (prim_piece piece = *line; piece.first < line->length; piece.first += piece.length) {
    piece.length = PRIM_LESSER(line->length - piece.first, work->cutting.piece_length);
    before = prim_join_terms(fold->op, before, scan_piece(work, reader, &piece, &before));
  }
  write_carry(work, line->line, before);
}

static uint64_t *slot_of(const shared_scan *work, const prim_piece *piece) {
  return &work->before[piece->line * work->cutting.n_pieces + piece->piece];
}

static void find_total(const void *work, prim_reader *reader, const prim_piece *piece) {
  *slot_of(work, piece) = scan_piece(work, reader, piece, NULL);
}

static void finish_piece(const void *work, prim_reader *reader, const prim_piece *piece) {
  scan_piece(work, reader, piece, slot_of(work, piece));
}

static void scan_shared_lines(const prim_context *ctx, const shared_scan *work) {
  const prim_field_scan_job *job = work->job;
  prim_run_pieces(ctx, &job->field, work->cutting, false, find_total, work);
  uint64_t *slot = work->before;
  for (size_t line = 0; line < job->field.n_lines; line++) {
    uint64_t before = job->fold.neutral;
    for (size_t piece = 0; piece < work->cutting.n_pieces; piece++) {
      uint64_t total = *slot;
      *slot++ = before;
      before = prim_join_terms(job->fold.op, before, total);
    }
    write_carry(work, line, before);
  }
  prim_run_pieces(ctx, &job->field, work->cutting, false, finish_piece, work);
}

/* Each line is then added up item by item, as by a serial loop. */
static void scan_abreast(const void *shared, prim_reader *reader, const prim_piece *piece) {
  const prim_field_scan_job *job = ((const shared_scan *)shared)->job;
  prim_reading_room totals, terms, results;
  for (size_t i = 0; i < piece->n_lines; i++)
    totals.words[i] = prim_start_of(&job->fold);
  prim_cursor lines = prim_cursor_at_line(&job->field, piece->line);
  prim_cursor item = prim_cursor_at_item(&job->field, (prim_offsets){{0}}, 0);
  for (size_t left = piece->length; left > 0; left--, prim_advance(&item, 1)) {
    prim_cursor cursor = prim_cursor_abreast(&lines, &item);
    for (size_t i = 0; i < piece->n_lines; i += reader->n) {
      prim_cursor place = cursor;
      prim_bits_64 *own = totals.words + i;
      prim_read(reader, &cursor, piece->n_lines - i);
      if (job->is_exclusive)
        memcpy(&results, own, reader->n * sizeof *own);
      reader->kernels->join_each(job->fold.op, own, prim_terms_read(reader, &job->fold, &terms),
                                 reader->n, own);
      if (!job->is_exclusive)
        memcpy(&results, own, reader->n * sizeof *own);
      prim_write_terms(reader, place, &job->fold, results.words, reader->n);
    }
  }
}

static void plan_scan(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_field *field = &((const prim_field_scan_job *)work)->field;
  size_t n_pieces = prim_cutting_of(field, false).n_pieces;
  if (n_pieces > 1 && !prim_reads_abreast(field))
    prim_want_piece(plan, 0, field->n_lines * n_pieces, sizeof(uint64_t));
}

static prim_status scan(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_field_scan_job *job = work;
  const prim_field *field = &job->field;
  bool is_abreast = prim_reads_abreast(field);
  shared_scan shared = {job, prim_cutting_of(field, is_abreast), .before = plan->pieces[0]};
  for (size_t line = 0; job->carry && line < field->n_lines; line++)
    shared.starts[line] = prim_term_of_output(
        &job->fold, prim_bits_at(job->start ? job->start : job->carry, job->fold.out_size, line));
  prim_cutting whole_lines = {shared.cutting.lines_a_group, shared.cutting.n_groups, field->length,
                              1};
  if (shared.before && prim_threads_for_field(ctx, field) > field->n_lines)
    scan_shared_lines(ctx, &shared);
  else
    prim_run_pieces(ctx, field, whole_lines, is_abreast, is_abreast ? scan_abreast : scan_line,
                    &shared);
  return PRIM_OK;
}

const prim_back_end prim_host_field_scan = {.plan = plan_scan, .enqueue = scan};
