/* The rounds of lib/backend/brackets.h, with each round's tally summed over the ranks. Every rank
 * then narrows the brackets alike. For many positions, a rank sorts a copy of its codes once, and
 * finds its counts there by searching. */
#include "lib/calls/select.h"

#include "collective.h"

enum { KEYS = PRIM_SELECT_KEYS, POSITIONS = PRIM_SELECT_POSITIONS, OUT = PRIM_SELECT_OUT };

/* Kernels can reach it. The keys that have been found follow it. */
typedef struct {
  prim_tally tally;
  uint64_t bin_ends[PRIM_TALLY_BINS], row_starts[PRIM_MOST_TARGETS]; /* codes of the keys' size */
  uint64_t earlier_rows[PRIM_MOST_TARGETS];
} host_tables;

typedef struct {
  prim_selection from;
  const prim_single_round *round; /* or NULL, for the sorted copy */
  host_tables *tables;
} select_job;

enum { MEMORY };

static void plan_select(collective *call, void *work, prim_plan *plan) {
  select_job *job = work;
  prim_view keys = call->local->views[KEYS], positions = call->local->views[POSITIONS];
  uint64_t digest = positions.count;
  for (size_t i = 0; positions.data && i < positions.count; i++)
    digest = prim_digest(digest, &(uint64_t){prim_position_at(call->local, i)}, sizeof(uint64_t));
  STATE_CHOICE(call, SAME_TYPE, keys.type);
  STATE_CHOICE(call, SAME_POSITIONS, digest);
  job->from = prim_selection_of(keys.data, keys.type, keys.count);
  job->round = prim_steps_round_for(call->ctx, keys.count, positions.count);
  if (job->round) {
    prim_want_piece(plan, MEMORY, job->round->bytes_for(call->ctx, &job->from), 1);
    return;
  }
  prim_sort_job sort = prim_sort_of_codes(keys, NULL);
  prim_want_piece(plan, MEMORY, keys.count, keys.item_size);
  prim_steps_want_sort(call->ctx, plan, &sort);
}

static prim_status prepare(collective *call, void *work) {
  select_job *job = work;
  prim_view keys = call->local->views[KEYS], out = call->local->views[OUT];
  char *pinned;
  PRIM_TRY(prim_steps_pin(call->ctx, sizeof(host_tables) + out.count * out.item_size, &pinned));
  job->tables = (host_tables *)pinned;
  if (job->round || keys.count == 0 || out.count == 0)
    return PRIM_OK;
  return prim_steps_sort_codes(call->ctx, keys, call->plan->pieces[MEMORY]);
}

static void list_bins(const prim_rounds *rounds, size_t size, host_tables *tables) {
  for (size_t row = 0, bin = 0; row < rounds->n_rows; row++) {
    prim_bracket bracket = rounds->targets[row].of_row;
    uint64_t width = bracket.greatest - bracket.least;
    unsigned shift = prim_bin_shift(width, rounds->row_bits);
    prim_set_bits(tables->row_starts, size, row, bracket.least);
    for (uint64_t i = 1; i <= (uint64_t)1 << rounds->row_bits; i++, bin++)
      prim_set_bits(tables->bin_ends, size, bin,
                    bracket.least + PRIM_LESSER((i << shift) - 1, width));
  }
}

static prim_status count_in_sorted(collective *call, select_job *job, const prim_rounds *rounds) {
  host_tables *tables = job->tables;
  prim_sort_job sorted = prim_sort_of_codes(call->local->views[KEYS], call->plan->pieces[MEMORY]);
  size_t n_bins = (size_t)rounds->n_rows << rounds->row_bits;
  uint64_t *counts = tables->tally.counts;
  list_bins(rounds, job->from.key_size, tables);
  PRIM_TRY(prim_lower_bound_raw(call->ctx, sorted.keys, sorted.key_type, sorted.n,
                                tables->row_starts, rounds->n_rows, PRIM_ASCENDING,
                                tables->earlier_rows, PRIM_UINT64, 0));
  PRIM_TRY(prim_upper_bound_raw(call->ctx, sorted.keys, sorted.key_type, sorted.n, tables->bin_ends,
                                n_bins, PRIM_ASCENDING, counts, PRIM_UINT64, 0));
  for (size_t bin = n_bins; bin-- > 0;) {
    size_t row = bin >> rounds->row_bits;
    counts[bin] -= bin == row << rounds->row_bits ? tables->earlier_rows[row] : counts[bin - 1];
  }
  tables->tally.found.not_least = tables->tally.found.greatest = UINT64_MAX;
  return PRIM_OK;
}

static prim_status count_here(collective *call, select_job *job, const prim_rounds *rounds) {
  prim_tally *tally = memset(&job->tables->tally, 0, sizeof *tally);
  if (job->from.n == 0)
    return PRIM_OK;
  return job->round
             ? job->round->run(call->ctx, &job->from, call->plan->pieces[MEMORY], rounds, tally)
             : count_in_sorted(call, job, rounds);
}

/* A failure travels with the bounds, so that all ranks stop in the same round. */
static prim_status run_round(collective *call, select_job *job, prim_rounds *rounds) {
  prim_tally *tally = &job->tables->tally;
  prim_status status = count_here(call, job, rounds);
  uint64_t most[] = {tally->found.not_least, tally->found.greatest, status != PRIM_OK};
  TRY_MPI(call, MPI_Allreduce(MPI_IN_PLACE, most, 3, MPI_UINT64_T, MPI_MAX, call->comm));
  if (most[2])
    return prim_agree_on(call, status);
  TRY_MPI(call, MPI_Allreduce(MPI_IN_PLACE, tally->counts, PRIM_TALLY_BINS, MPI_UINT64_T, MPI_SUM,
                              call->comm));
  tally->found.not_least = most[0], tally->found.greatest = most[1];
  prim_selection of_all = job->from;
  of_all.room = call->votes.n / PRIM_KEYS_A_KEPT_ONE; /* a rank may still overflow */
  prim_end_round(&of_all, rounds, tally);
  return PRIM_OK;
}

static prim_status find_group(collective *call, select_job *job, size_t first, void *found) {
  prim_wish wishes[PRIM_MOST_TARGETS];
  size_t n_wishes = prim_steps_list_wishes(call->local, first, wishes);
  prim_rounds rounds;
  prim_open_rounds(&rounds, call->votes.n, (unsigned)n_wishes, false);
  for (size_t i = 0; i < n_wishes; i++)
    prim_open_target(&job->from, &rounds.targets[i], wishes[i]);
  rounds.targets[0].of_row = rounds.targets[0].bracket;
  while (rounds.stage != PRIM_FOUND)
    PRIM_TRY(run_round(call, job, &rounds));
  for (size_t i = 0; i < n_wishes; i++)
    prim_write_found(&job->from, &rounds.targets[i], found);
  return PRIM_OK;
}

static prim_status finish(collective *call, void *work) {
  select_job *job = work;
  prim_view out = call->local->views[OUT];
  prim_status status = prim_steps_check_positions(call->ctx, call->local, call->votes.n);
  call->is_over = status != PRIM_OK;
  PRIM_TRY(status);
  char *found = (char *)(job->tables + 1);
  for (size_t first = 0; first < out.count; first += PRIM_MOST_TARGETS)
    PRIM_TRY(find_group(call, job, first, found + first * out.item_size));
  return prim_copy_to_device(call->ctx, found, out.count * out.item_size, out.data);
}

prim_status prim_select_across(prim_context *ctx, MPI_Comm comm, const char *name,
                               prim_call local) {
  static const collective_course course = {plan_select, prepare, NULL, finish,
                                           .writes_arrays = true};
  return prim_run_collective(ctx, comm, name, &course, local, &(select_job){0});
}

prim_status prim_mpi_select_raw(prim_context *ctx, MPI_Comm comm, const void *keys,
                                prim_type key_type, size_t n, const size_t *positions,
                                size_t n_positions, void *out) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_positions(positions, n_positions),
                       prim_view_of_numbers(out, n_positions, key_type)};
  return RUN_ACROSS(ctx, comm, prim_select_call, views, 0);
}
