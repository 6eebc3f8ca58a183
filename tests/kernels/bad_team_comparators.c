/* team/merge_sort.h loses no item, whatever its comparator answers. */
#include <stdlib.h>

#include "tests/support/judge.h"
#include "tests/support/permutations.h"
#include "tests/support/tile_lengths.h"
#include "ways.h"

enum { KEY_ITEMS = 4, PAIR_ITEMS = 3 };

typedef struct {
  uint32_t key, id;
  judge *by;
} record;

/* The items from `valid` on have no judge. */
PRIM_INLINE bool is_judged_less(record a, record b) {
  if (!a.by || !b.by)
    __builtin_trap();
  return judges_less(a.by, a.key, b.key);
}

#define PRIM_TEAM_NAME alone
#define PRIM_TEAM_T record
#define PRIM_TEAM_LESS is_judged_less
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS KEY_ITEMS
#include <prim/team/merge_sort.h>

#define PRIM_TEAM_NAME paired
#define PRIM_TEAM_T record
#define PRIM_TEAM_VALUE_T uint32_t
#define PRIM_TEAM_LESS is_judged_less
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS PAIR_ITEMS
#define PRIM_TEAM_NEARLY_SORTED 1
#include <prim/team/merge_sort.h>

typedef union {
  alone_team_merge_sort_storage alone;
  paired_team_merge_sort_storage paired;
} sort_tiles_storage;

typedef struct {
  record *records;
  uint32_t *values; /* or NULL */
  unsigned valid;   /* in each team's tile */
} sort_tiles_args;

OUT_OF_LINE void sort_tiles(sort_tiles_storage *storage, sort_tiles_args args, size_t team) {
  unsigned items = args.values ? PAIR_ITEMS : KEY_ITEMS, own = prim_own_items(args.valid, items);
  size_t first = team * args.valid + (size_t)prim_thread() * items;
  record records[KEY_ITEMS] = {0};
  uint32_t values[KEY_ITEMS] = {0};
  for (unsigned i = 0; i < own; i++) {
    records[i] = args.records[first + i];
    values[i] = args.values ? args.values[first + i] : 0;
  }
  if (args.values)
    paired_team_merge_sort_pairs(&storage->paired, records, values, args.valid);
  else
    alone_team_merge_sort(&storage->alone, records, args.valid);
  for (unsigned i = 0; i < own; i++) {
    args.records[first + i] = records[i];
    if (args.values)
      args.values[first + i] = values[i];
  }
}

#define TEST_KERNEL sort_tiles
#include "each_way-inl.h"

static void check_tiles(prim_context *ctx, team_shape shape, judge chosen, bool has_values,
                        unsigned valid) {
  size_t n = (size_t)TEAMS * valid, disorder = random_below(2) ? n : 10;
  test_array by = place_judge(ctx, chosen, valid);
  record *records = allocate(n, sizeof *records);
  uint32_t *ids = allocate(n, sizeof *ids);
  for (uint32_t i = 0; i < n; i++)
    records[i] = (record){i + (uint32_t)random_below(disorder), ids[i] = i, by.device};
  test_array keys = place(ctx, records, n, sizeof *records, 0);
  test_array values = place(ctx, ids, n, sizeof *ids, 0);
  sort_tiles_run(ctx, shape,
                 (sort_tiles_args){keys.device, has_values ? values.device : NULL, valid});
  const record *found = fetch(keys);
  const uint32_t *found_ids = fetch(values);
  CHECK_PERMUTATION(found, records, n, sizeof *records);
  for (size_t i = 0; has_values && i < n; i++)
    CHECK_EQUAL(found_ids[i], found[i].id);
  for (size_t i = 1; chosen.least_distance == UINT32_MAX && i < n; i++)
    CHECK(i % valid == 0 || found[i - 1].key <= found[i].key);
  release(keys), release(values), release(by), free(records), free(ids);
}

/* The last judge is honest, so that a merge that is wrongly undone shows. */
TEST(at_any_team_size) {
  const judge honest = {.manner = LIES_AT_RANDOM, .least_distance = UINT32_MAX};
  size_t cases = by_back_end(60, 10, 60);
  FOR_EACH_SHAPE (shape)
    for (size_t i = 0; i < 2 * cases; i++) {
      bool has_values = i % 2;
      unsigned tile = threads_granted(ctx, shape) * (has_values ? PAIR_ITEMS : KEY_ITEMS);
      unsigned valid = random_below(2) ? tile : 1 + (unsigned)random_below(tile);
      check_tiles(ctx, shape, i / 2 + 1 < cases ? judge_of_case(i / 2, valid) : honest, has_values,
                  valid);
    }
}
