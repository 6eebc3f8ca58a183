/* Each piece of a line gives a partial result. If a line has several, they are merged in order. */
#include "lib/backend/field_reduce.h"

#include "pieces.h"

typedef struct {
  const prim_field *field;
  const prim_reduction *reduction;
  prim_goal method;
  size_t n_pieces;
  char *partials; /* those of each line's pieces, if it has more than one */
} shared_reduction;

static bool counts_flags(const prim_reduction *reduction) {
  return reduction->goal >= PRIM_FOR_COUNT && reduction->goal <= PRIM_FOR_ALL;
}

static void *partial_of(const shared_reduction *work, size_t line, size_t piece) {
  return work->partials + (line * work->n_pieces + piece) * prim_partial_size(work->method);
}

static void deliver(const shared_reduction *work, size_t line, const prim_partial *partial) {
  prim_deliver_partial(work->method, work->reduction, work->field->axes, work->field->n_inner, line,
                       partial);
}

static void hand_in(const shared_reduction *work, size_t line, size_t piece,
                    const prim_partial *partial) {
  if (work->n_pieces > 1)
    prim_copy_partial(work->method, partial, partial_of(work, line, piece));
  else
    deliver(work, line, partial);
}

static uint64_t fold_reading(const prim_reader *reader, const prim_word_fold *fold) {
  prim_reading_room room;
  uint64_t total;
  reader->kernels->reduce(fold->op, prim_terms_read(reader, fold, &room), reader->n, &total);
  return total;
}

static double sum_of_squares(const prim_reader *reader, const prim_bits_64 *words,
                             prim_reading_room *room) {
  uint64_t total;
  reader->kernels->join_each(PRIM_REAL_PRODUCT, words, words, reader->n, room);
  reader->kernels->reduce(PRIM_REAL_SUM, room, reader->n, &total);
  return prim_double_in(total);
}

static void square_reading(const prim_reader *reader, prim_squares *squares) {
  prim_reading_room taken, room;
  const prim_bits_64 *words = prim_words_or(reader, reader->words, 0, &taken);
  double sum = sum_of_squares(reader, words, &room), scale = prim_scale_for(sum);
  if (scale != 1) {
    reader->kernels->add_carry(PRIM_REAL_PRODUCT, &scale, words, reader->n, &room);
    sum = sum_of_squares(reader, room.words, &room);
  }
  prim_add_squares(scale, sum, squares);
}

static void summarize_reading(const prim_reader *reader, prim_moments *moments) {
  prim_reading_room room;
  size_t n, n_numbers = 0;
  const prim_bits_64 *words = prim_words_taken(reader, &room, &n);
  if (!reader->source->is_floating) {
    for (size_t i = 0; i < n; i++)
      room.words[i] = prim_word_of_double(prim_real_of_word(reader->source, words[i]));
    words = room.words;
  }
  prim_moments found = n ? reader->kernels->find_moments(words, n) : prim_no_moments();
  if (isnan(found.sum)) {
    for (size_t i = 0; i < n; i++) {
      uint64_t word = room.words[n_numbers] = words[i];
      n_numbers += isnan(prim_double_in(word)) ? 0 : 1;
    }
    found = n_numbers ? reader->kernels->find_moments(&room, n_numbers) : prim_no_moments();
    found.nans = n - n_numbers;
  }
  prim_merge_moments(&found, moments);
}

static void reduce_piece(const void *shared, prim_reader *reader, const prim_piece *piece) {
  const shared_reduction *work = shared;
  const prim_word_fold *fold = &work->reduction->fold;
  prim_cursor cursor = prim_cursor_at_item(work->field, piece->offsets, piece->first);
  prim_partial partial = {0};
  prim_open_partial(work->method, fold, &partial);
  for (size_t left = piece->length; left > 0; left -= reader->n) {
    if (counts_flags(work->reduction)) {
      prim_read_flags(reader, &cursor, left, work->reduction->goal == PRIM_FOR_ALL);
      partial.total += prim_count_marks(reader->marks, reader->n);
      continue;
    }
    prim_read(reader, &cursor, left);
    if (work->method == PRIM_FOR_FOLD)
      partial.total = prim_join_terms(fold->op, partial.total, fold_reading(reader, fold));
    else if (work->method == PRIM_FOR_NORM)
      square_reading(reader, &partial.squares);
    else
      summarize_reading(reader, &partial.moments);
  }
  hand_in(work, piece->line, piece->piece, &partial);
}

/* The reading has such an item. */
static size_t first_of_rank(const prim_reader *reader, const prim_word_fold *fold, int64_t rank) {
  size_t i = 0;
  while (prim_rank_of_word(fold, reader->words[i]) != rank ||
         (reader->marks && !(reader->marks[i / MARKS_A_WORD] >> i % MARKS_A_WORD & 1)))
    i++;
  return i;
}

/* It finds the best reading, and then the item in that one. */
static void search_piece(const void *shared, prim_reader *reader, const prim_piece *piece) {
  const shared_reduction *work = shared;
  const prim_word_fold *fold = &work->reduction->fold;
  prim_cursor cursor = prim_cursor_at_item(work->field, piece->offsets, piece->first);
  prim_partial partial = {0};
  prim_candidate *best = &partial.best;
  prim_open_partial(work->method, fold, &partial);
  size_t end = piece->first + piece->length;
  for (size_t first = piece->first; first < end; first += reader->n) {
    prim_read(reader, &cursor, end - first);
    uint64_t word = prim_word_of_term(fold, fold_reading(reader, fold));
    if (!reader->marks || prim_count_marks(reader->marks, reader->n))
      prim_merge_candidates((prim_candidate){prim_rank_of_word(fold, word), first}, best);
  }
  if (best->index != PRIM_NO_INDEX && best->index != end - reader->n) {
    cursor = prim_cursor_at_item(work->field, piece->offsets, best->index);
    prim_read(reader, &cursor, end - best->index);
  }
  if (best->index != PRIM_NO_INDEX)
    best->index += first_of_rank(reader, fold, best->rank);
  hand_in(work, piece->line, piece->piece, &partial);
}

static const prim_bits_64 *read_terms(const prim_reduction *reduction, prim_reader *reader,
                                      prim_cursor *cursor, size_t most, prim_reading_room *room) {
  if (!counts_flags(reduction)) {
    prim_read(reader, cursor, most);
    return prim_terms_read(reader, &reduction->fold, room);
  }
  prim_read_flags(reader, cursor, most, reduction->goal == PRIM_FOR_ALL);
  for (size_t i = 0, n = reader->n; i < n; i++)
    room->words[i] = 1;
  return prim_words_or(reader, room->words, 0, room);
}

static void fold_abreast(const void *shared, prim_reader *reader, const prim_piece *piece) {
  const shared_reduction *work = shared;
  const prim_reduction *reduction = work->reduction;
  prim_reading_room totals, room;
  for (size_t i = 0; i < piece->n_lines; i++)
    totals.words[i] = reduction->fold.neutral;
  prim_cursor lines = prim_cursor_at_line(work->field, piece->line);
  prim_cursor item = prim_cursor_at_item(work->field, (prim_offsets){{0}}, piece->first);
  for (size_t left = piece->length; left > 0; left--, prim_advance(&item, 1)) {
    prim_cursor cursor = prim_cursor_abreast(&lines, &item);
    for (size_t i = 0; i < piece->n_lines; i += reader->n) {
      const prim_bits_64 *terms = read_terms(reduction, reader, &cursor, piece->n_lines - i, &room);
      reader->kernels->join_each(reduction->fold.op, totals.words + i, terms, reader->n,
                                 totals.words + i);
    }
  }
  size_t size = reduction->fold.out_size;
  if (work->n_pieces > 1 || reduction->stays_partial)
    for (size_t i = 0; i < piece->n_lines; i++)
      hand_in(work, piece->line + i, piece->piece, &(prim_partial){totals.words[i]});
  else
    for (size_t i = 0; i < piece->n_lines; i++)
      prim_set_bits(reduction->out, size, piece->line + i,
                    prim_result_of_total(reduction, totals.words[i]));
}

static void merge_pieces(const shared_reduction *work, size_t line) {
  prim_partial partial = {0}, other = {0};
  prim_copy_partial(work->method, partial_of(work, line, 0), &partial);
  for (size_t piece = 1; piece < work->n_pieces; piece++) {
    prim_copy_partial(work->method, partial_of(work, line, piece), &other);
    prim_merge_partial(work->method, &work->reduction->fold, &other, &partial);
  }
  deliver(work, line, &partial);
}

static bool is_abreast(const prim_field_reduce_job *job) {
  return prim_method_of(job->reduction.goal) == PRIM_FOR_FOLD && prim_reads_abreast(&job->field);
}

static void plan_reduce(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_field_reduce_job *job = work;
  size_t n_pieces = prim_cutting_of(&job->field, is_abreast(job)).n_pieces;
  if (n_pieces > 1)
    prim_want_piece(plan, 0, job->field.n_lines * n_pieces,
                    prim_partial_size(prim_method_of(job->reduction.goal)));
}

static prim_status reduce(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_field_reduce_job *job = work;
  prim_cutting cutting = prim_cutting_of(&job->field, is_abreast(job));
  shared_reduction shared = {&job->field, &job->reduction, prim_method_of(job->reduction.goal),
                             cutting.n_pieces, plan->pieces[0]};
  prim_piece_task *task = shared.method == PRIM_FOR_INDEX ? search_piece : reduce_piece;
  prim_run_pieces(ctx, &job->field, cutting, is_abreast(job), is_abreast(job) ? fold_abreast : task,
                  &shared);
  for (size_t line = 0; cutting.n_pieces > 1 && line < job->field.n_lines; line++)
    merge_pieces(&shared, line);
  return PRIM_OK;
}

const prim_back_end prim_host_field_reduce = {.plan = plan_reduce, .enqueue = reduce};
