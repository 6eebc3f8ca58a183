/* Where each rank's sorted keys must be cut, so that every rank gets back as many as it has.
 *
 * A rank's share starts at a known position of the sorted whole. A bracket holds the place of the
 * key at that position. In each round all ranks count their keys below the same probes, spread over
 * the brackets, and the sums narrow them. Keys that tie with the last probe go out in rank order.
 */
#include "sort.h"

#include "places.h"

/* Seven probes gain three bits a round. A few ranks gain eight, at little more than the latency. */
enum { PROBES_A_RANK = 7, MORE_PROBES = 512 };

typedef struct {
  uint64_t start;           /* the position */
  uint64_t least, greatest; /* places, which meet once the bracket is closed */
  uint64_t below;           /* keys of all ranks before `least` */
} bracket;

typedef struct {
  collective *call;
  const prim_sort_job *sorted;
  prim_status status;
  bracket *brackets; /* one for each rank */
  void *probes;      /* keys */
  uint64_t *counts;  /* one for each probe; the steps before and after the rounds borrow it */
} search;

/* Probe i, from 1 to n, is at least + i * step. */
typedef struct {
  uint64_t n, step;
} probe_row;

static size_t most_probes(size_t ranks) { return PROBES_A_RANK * ranks + MORE_PROBES; }

size_t prim_table_bytes(size_t ranks) {
  return ranks * sizeof(bracket) + 2 * most_probes(ranks) * sizeof(uint64_t);
}

static prim_status open_brackets(search *cuts) {
  collective *call = cuts->call;
  uint64_t n = cuts->sorted->n, start = 0;
  TRY_MPI(call, MPI_Allgather(&n, 1, MPI_UINT64_T, cuts->counts, 1, MPI_UINT64_T, call->comm));
  uint64_t least = call->votes.items.places.least, greatest = call->votes.items.places.greatest;
  for (size_t r = 0; r < call->ranks; start += cuts->counts[r++])
    cuts->brackets[r] = (bracket){start, start == call->votes.n ? greatest : least,
                                  start == 0 ? least : greatest, 0};
  return PRIM_OK;
}

/* Open brackets are alike or apart. This finds the next group of like ones from `*end` on. */
static bool next_group(const search *cuts, size_t *first, size_t *end) {
  const bracket *all = cuts->brackets;
  size_t ranks = cuts->call->ranks, r = *end;
  while (r < ranks && all[r].least == all[r].greatest)
    r++;
  *first = r;
  while (r < ranks && all[r].least == all[*first].least && all[r].greatest == all[*first].greatest)
    r++;
  *end = r;
  return *first < ranks;
}

static size_t count_groups(const search *cuts) {
  size_t groups = 0;
  for (size_t first, end = 0; next_group(cuts, &first, &end);)
    groups++;
  return groups;
}

static probe_row row_for(bracket open, size_t most) {
  uint64_t width = open.greatest - open.least, step = width / (most + 1) + 1;
  return (probe_row){width / step, step};
}

static void set_probe(search *cuts, size_t i, uint64_t place) {
  prim_type type = cuts->sorted->key_type;
  prim_set_bits(cuts->probes, prim_size_of(type), i,
                prim_key_at_place(place, type, cuts->sorted->direction));
}

static size_t spread_probes(search *cuts, size_t most) {
  size_t n = 0;
  for (size_t first, end = 0; next_group(cuts, &first, &end);) {
    probe_row row = row_for(cuts->brackets[first], most);
    for (uint64_t i = 1; i <= row.n; i++)
      set_probe(cuts, n++, cuts->brackets[first].least + i * row.step);
  }
  return n;
}

/* The device reads the probes and writes the counts where they lie. */
static void count_here(search *cuts, size_t n_probes, bool counts_ties, uint64_t *counts) {
  const prim_sort_job *sorted = cuts->sorted;
  if (cuts->status == PRIM_OK)
    cuts->status = (counts_ties ? prim_upper_bound_raw : prim_lower_bound_raw)(
        cuts->call->ctx, sorted->keys, sorted->key_type, sorted->n, cuts->probes, n_probes,
        sorted->direction, counts, PRIM_UINT64, 0);
}

/* `passed` of the row's probes have no more keys below them than the bracket's start. */
static void narrow(bracket *open, probe_row row, const uint64_t *counts, uint64_t passed) {
  open->least += passed * row.step;
  if (passed > 0)
    open->below = counts[passed - 1];
  if (open->below == open->start)
    open->greatest = open->least;
  else if (passed < row.n)
    open->greatest = open->least + row.step - 1;
}

static void narrow_brackets(search *cuts, size_t most) {
  const uint64_t *counts = cuts->counts;
  for (size_t first, end = 0; next_group(cuts, &first, &end);) {
    probe_row row = row_for(cuts->brackets[first], most);
    for (uint64_t r = first, passed = 0; r < end; r++) {
      while (passed < row.n && counts[passed] <= cuts->brackets[r].start)
        passed++;
      narrow(&cuts->brackets[r], row, counts, passed);
    }
    counts += row.n;
  }
}

static prim_status close_brackets(search *cuts) {
  collective *call = cuts->call;
  for (size_t groups; (groups = count_groups(cuts)) > 0;) {
    size_t most = most_probes(call->ranks) / groups, n_probes = spread_probes(cuts, most);
    count_here(cuts, n_probes, false, cuts->counts);
    TRY_MPI(call, MPI_Allreduce(MPI_IN_PLACE, cuts->counts, (int)n_probes, MPI_UINT64_T, MPI_SUM,
                                call->comm));
    narrow_brackets(cuts, most);
  }
  return PRIM_OK;
}

static void add_rows(const void *ranks, const void *left, const void *right, void *out) {
  for (size_t r = 0; r < *(const size_t *)ranks; r++)
    ((uint64_t *)out)[r] = ((const uint64_t *)left)[r] + ((const uint64_t *)right)[r];
}

/* Row i of the counts, with a word for each rank and one more. */
static uint64_t *borrowed_row(const search *cuts, size_t i) {
  return cuts->counts + i * (cuts->call->ranks + 1);
}

static prim_status share_out_ties(search *cuts, uint64_t *sent) {
  size_t ranks = cuts->call->ranks;
  uint64_t *upper = borrowed_row(cuts, 1), *ties = borrowed_row(cuts, 2);
  uint64_t *earlier = borrowed_row(cuts, 3), *spare = borrowed_row(cuts, 4);
  for (size_t r = 0; r < ranks; r++)
    set_probe(cuts, r, cuts->brackets[r].least);
  count_here(cuts, ranks, false, sent);
  count_here(cuts, ranks, true, upper);
  for (size_t r = 0; r < ranks; r++) {
    ties[r] = upper[r] - sent[r];
    earlier[r] = 0;
  }
  PRIM_TRY(prim_run_butterfly(
      cuts->call, &(butterfly){ranks * sizeof *ties, add_rows, &ranks, ties, earlier, spare}));
  for (size_t r = 0; r < ranks; r++) {
    uint64_t wanted = cuts->brackets[r].start - cuts->brackets[r].below;
    if (wanted > earlier[r])
      sent[r] = PRIM_LESSER(sent[r] + (wanted - earlier[r]), upper[r]);
  }
  sent[ranks] = cuts->sorted->n;
  return PRIM_OK;
}

static prim_status tell_lengths(search *cuts, const uint64_t *sent, uint64_t *received) {
  collective *call = cuts->call;
  uint64_t *lengths = borrowed_row(cuts, 2);
  for (size_t r = 0; r < call->ranks; r++)
    lengths[r] = sent[r + 1] - sent[r];
  TRY_MPI(call, MPI_Alltoall(lengths, 1, MPI_UINT64_T, received + 1, 1, MPI_UINT64_T, call->comm));
  received[0] = 0;
  for (size_t r = 0; r < call->ranks; r++)
    received[r + 1] += received[r];
  return PRIM_OK;
}

prim_status prim_find_routes(collective *call, const prim_sort_job *sorted, void *tables,
                             routes *found) {
  search cuts = {call, sorted, PRIM_OK, .brackets = tables};
  cuts.counts = (uint64_t *)(cuts.brackets + call->ranks);
  cuts.probes = cuts.counts + most_probes(call->ranks);
  uint64_t *sent = borrowed_row(&cuts, 0), *received = borrowed_row(&cuts, 1);
  *found = (routes){sent, received};
  PRIM_TRY(open_brackets(&cuts));
  PRIM_TRY(close_brackets(&cuts));
  PRIM_TRY(share_out_ties(&cuts, sent));
  PRIM_TRY(prim_agree_on(call, cuts.status));
  return tell_lengths(&cuts, sent, received);
}
