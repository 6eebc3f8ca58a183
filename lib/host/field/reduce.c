/* Each piece of a line gives a partial result. If a line has several, they are merged in order. */
#include "fold.h"

typedef struct {
  const prim_field *field;
  const prim_reduction *reduction;
  prim_goal method;
  size_t n_pieces;
  char *partials; /* those of each line's pieces, if it has more than one */
} shared_reduction;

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
  prim_partial partial = {.words = {0}};
  prim_open_partial(work->method, fold, &partial);
  if (work->method == PRIM_FOR_FOLD)
    partial.total = prim_fold_items(work->reduction, reader, &cursor, piece->length);
  for (size_t left = piece->length; work->method != PRIM_FOR_FOLD && left > 0; left -= reader->n) {
    prim_read(reader, &cursor, left);
    if (work->method == PRIM_FOR_NORM)
      square_reading(reader, &partial.squares);
    else
      summarize_reading(reader, &partial.moments);
  }
  hand_in(work, piece->line, piece->piece, &partial);
}

/* Of the first item from `first` on that is taken and has this rank. */
static uint64_t index_of_rank(const shared_reduction *work, prim_reader *reader,
                              const prim_piece *piece, size_t first, int64_t rank) {
  enum { FEW = 256 };
  const prim_word_fold fold = work->reduction->fold;
  prim_cursor cursor = prim_cursor_at_item(work->field, piece->offsets, first);
  for (size_t end = piece->first + piece->length; first < end; first += reader->n) {
    prim_read(reader, &cursor, PRIM_LESSER(end - first, FEW));
    for (size_t i = 0; i < reader->n; i++)
      if (prim_rank_of_word(&fold, reader->words[i]) == rank &&
          (!reader->marks || reader->marks[i / MARKS_A_WORD] >> i % MARKS_A_WORD & 1))
        return first + i;
  }
  return PRIM_NO_INDEX;
}

/* It finds the best stretch of items by folding, and then the item in that one. */
static void search_piece(const void *shared, prim_reader *reader, const prim_piece *piece) {
  enum { STRETCH = 1024 };
  const shared_reduction *work = shared;
  const prim_word_fold *fold = &work->reduction->fold;
  prim_cursor cursor = prim_cursor_at_item(work->field, piece->offsets, piece->first);
  prim_candidate best = {INT64_MAX, piece->first};
  for (size_t first = piece->first, end = first + piece->length; first < end; first += STRETCH) {
    uint64_t term =
        prim_fold_items(work->reduction, reader, &cursor, PRIM_LESSER(end - first, STRETCH));
    prim_merge_candidates(
        (prim_candidate){prim_rank_of_word(fold, prim_word_of_term(fold, term)), first}, &best);
  }
  best.index = index_of_rank(work, reader, piece, best.index, best.rank);
  best.rank = best.index == PRIM_NO_INDEX ? INT64_MAX : best.rank;
  hand_in(work, piece->line, piece->piece, &(prim_partial){.best = best});
}

static void fold_abreast(const void *shared, prim_reader *reader, const prim_piece *piece) {
  const shared_reduction *work = shared;
  const prim_reduction reduction = *work->reduction;
  size_t size = reduction.fold.out_size, n = piece->n_lines;
  prim_reading_room totals;
  prim_fold_abreast(work->field, &reduction, reader, piece, totals.words);
  if (work->n_pieces > 1 || reduction.stays_partial || reduction.goal > PRIM_FOR_COUNT) {
    for (size_t i = 0; i < n; i++)
      hand_in(work, piece->line + i, piece->piece, &(prim_partial){totals.words[i]});
    return;
  }
  if (reduction.fold.adds_to_zero)
    reader->kernels->add_carry(PRIM_REAL_SUM, &(double){0}, &totals, n, &totals);
  prim_decode_terms(reader, &reduction.fold, totals.words, n);
  prim_store_words(totals.words, n, reduction.fold.is_floating, size, (ptrdiff_t)size,
                   (char *)reduction.out + piece->line * size);
}

static void merge_pieces(const shared_reduction *work, size_t line) {
  prim_partial partial = {.words = {0}}, other = {.words = {0}};
  prim_copy_partial(work->method, partial_of(work, line, 0), &partial);
  for (size_t piece = 1; piece < work->n_pieces; piece++) {
    prim_copy_partial(work->method, partial_of(work, line, piece), &other);
    prim_merge_partial(work->method, &work->reduction->fold, &other, &partial);
  }
  deliver(work, line, &partial);
}

static bool is_abreast(const prim_field_reduce_job *job) {
  return prim_folds_abreast(&job->field, &job->reduction);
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
