/* Template: for a struct FOLDED of unsigned FOLDED_PARTs, a kernel that loads, reduces, scans and
 * stores arrays of it, FOLDED_ITEMS a thread, and the check of that kernel. */
#define F(name) PRIM_JOIN(FOLDED, name)

/* Parts 0 and 1 are a map x -> a * x + b, and maps compose. The others add up. */
PRIM_INLINE FOLDED F(compose)(FOLDED left, FOLDED right) {
  FOLDED both;
  both.parts[0] = (FOLDED_PART)(left.parts[0] * right.parts[0]);
  both.parts[1] = (FOLDED_PART)(left.parts[1] * right.parts[0] + right.parts[1]);
  PRIM_UNROLL
  for (size_t i = 2; i < COUNT_OF(both.parts); i++)
    both.parts[i] = (FOLDED_PART)(left.parts[i] + right.parts[i]);
  return both;
}

#define PRIM_TEAM_NAME FOLDED
#define PRIM_TEAM_T FOLDED
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS FOLDED_ITEMS
#include <prim/team/transfer.h>

#define PRIM_TEAM_NAME FOLDED
#define PRIM_TEAM_T FOLDED
#define PRIM_TEAM_OP F(compose)
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS FOLDED_ITEMS
#include <prim/team/reduce.h>

#define PRIM_TEAM_NAME FOLDED
#define PRIM_TEAM_T FOLDED
#define PRIM_TEAM_OP F(compose)
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS FOLDED_ITEMS
#include <prim/team/scan.h>

typedef union {
  F(team_transfer_storage) transfer;
  F(team_reduce_storage) reduce;
  F(team_scan_storage) scan;
} F(fold_storage);

/* The results are the reduction, and then the scan's total as each thread has it. */
typedef struct {
  FOLDED *data, *results;
  size_t n;
  bool is_exclusive;
} F(fold_args);

OUT_OF_LINE void F(fold)(F(fold_storage) * storage, F(fold_args) args, size_t team) {
  FOLDED reduced = {{1}}, running = {{1}}, items[FOLDED_ITEMS] = {{{0}}};
  for (size_t first = 0; first < args.n; first += prim_tile_size(FOLDED_ITEMS)) {
    FOLDED *tile = args.data + team * args.n + first;
    unsigned valid = prim_valid_in_tile(first, args.n, prim_tile_size(FOLDED_ITEMS));
    F(team_load)(&storage->transfer, tile, valid, items);
    prim_team_barrier();
    reduced = F(compose)(reduced, F(team_reduce)(&storage->reduce, items, valid));
    prim_team_barrier();
    running = args.is_exclusive
                  ? F(team_exclusive_scan)(&storage->scan, items, valid, running)
                  : F(team_inclusive_scan)(&storage->scan, items, valid, first ? &running : NULL);
    prim_team_barrier();
    F(team_store)(&storage->transfer, items, valid, tile);
  }
  FOLDED *results = args.results + team * (1 + prim_team_size());
  if (prim_thread() == 0)
    results[0] = reduced;
  results[1 + prim_thread()] = running;
}

static void F(check)(prim_context *ctx, team_shape shape, size_t n, bool is_exclusive,
                     void run(prim_context *, team_shape, F(fold_args))) {
  describe_case("way %d, %u threads, n %zu, exclusive %d", shape.how, shape.threads, n,
                is_exclusive);
  size_t n_results = 1 + threads_granted(ctx, shape);
  FOLDED *items = allocate(TEAMS * n, sizeof *items);
  fill_random_bytes(items, TEAMS * n * sizeof *items);
  for (size_t i = 0; i < TEAMS * n; i++)
    items[i].parts[0] |= 1; /* so that no map forgets what came before */
  test_array data = place(ctx, items, TEAMS * n, sizeof *items, random_skew(sizeof(FOLDED_PART)));
  test_array results = place(ctx, NULL, TEAMS * n_results, sizeof *items, 0);
  run(ctx, shape, (F(fold_args)){data.device, results.device, n, is_exclusive});

  const FOLDED *got = fetch(results);
  for (size_t team = 0; team < TEAMS; team++) {
    FOLDED total = {{1}};
    for (FOLDED *item = items + team * n; item < items + (team + 1) * n; item++) {
      FOLDED before = total;
      total = F(compose)(total, *item);
      *item = is_exclusive ? before : total;
    }
    for (size_t i = 0; i < n_results; i++)
      CHECK_ITEMS(&got[team * n_results + i], &total, 1, sizeof total);
  }
  CHECK_ITEMS(fetch(data), items, TEAMS * n, sizeof *items);
  release(data), release(results), free(items);
}

#undef F
#undef FOLDED
#undef FOLDED_PART
#undef FOLDED_ITEMS
