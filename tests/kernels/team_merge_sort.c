#include <stdlib.h>

#include <prim/arch/launch.h>

#include "tests/support/pairs.h"
#include "tests/support/random.h"

enum { MOST_THREADS = 200, KEY_ITEMS = 4, PAIR_ITEMS = 3 };

/* Keys alone show their stability in the half that is not compared. */
PRIM_INLINE bool has_lower_half(uint32_t a, uint32_t b) { return (uint16_t)a < (uint16_t)b; }

typedef struct {
  uint8_t bytes[3];
} label;

#define PRIM_TEAM_NAME alone
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_LESS has_lower_half
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS KEY_ITEMS
#include <prim/team/merge_sort.h>

#define PRIM_TEAM_NAME labelled
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_VALUE_T label
#define PRIM_TEAM_LESS has_lower_half
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS PAIR_ITEMS
#define PRIM_TEAM_NEARLY_SORTED 1
#include <prim/team/merge_sort.h>

typedef union {
  alone_team_merge_sort_storage alone;
  labelled_team_merge_sort_storage labelled;
} sort_one_tile_storage;

typedef struct {
  uint32_t *keys;
  label *labels; /* or NULL */
  unsigned valid;
} sort_one_tile_args;

PRIM_INLINE void sort_one_tile(sort_one_tile_storage *storage, sort_one_tile_args args,
                               size_t team) {
  unsigned items = args.labels ? PAIR_ITEMS : KEY_ITEMS, first = prim_thread() * items;
  unsigned own = prim_own_items(args.valid, items);
  uint32_t keys[KEY_ITEMS] = {0}; /* the least key: the rest of a partial tile must stay behind */
  label labels[KEY_ITEMS] = {0};
  for (unsigned i = 0; i < own; i++) {
    keys[i] = args.keys[first + i];
    if (args.labels)
      labels[i] = args.labels[first + i];
  }
  if (args.labels)
    labelled_team_merge_sort_pairs(&storage->labelled, keys, labels, args.valid);
  else
    alone_team_merge_sort(&storage->alone, keys, args.valid);
  for (unsigned i = 0; i < own; i++) {
    args.keys[first + i] = keys[i];
    if (args.labels)
      args.labels[first + i] = labels[i];
  }
}

#define PRIM_KERNEL sort_one_tile
#include <prim/arch/kernel.h>

static void check_tile(prim_context *ctx, sort_call call, unsigned threads, unsigned valid) {
  describe_case("call %d, %u threads, %u valid", call, threads, valid);
  sort_case halves = {.type = PRIM_UINT16, .n = valid};
  sort_case sort = {.call = call, .type = PRIM_UINT32, .n = valid, .value_size = sizeof(label)};
  uint16_t *low = random_numbers(PRIM_UINT16, valid, (distribution)random_below(N_DISTRIBUTIONS));
  uint32_t *keys = allocate(valid, sizeof *keys);
  for (unsigned i = 0; i < valid; i++)
    keys[i] = (uint32_t)random_bits() << 16 | low[i];
  label *labels = random_values(sort);
  size_t *order = stable_order(halves, low);
  test_pairs tile = place_pairs(ctx, sort, keys, labels, 0, valid);
  sort_one_tile_args args = {tile.keys, call == PAIRS ? tile.values : NULL, valid};
  CHECK_OK(ctx, sort_one_tile_launch(ctx, 1, threads, args));
  check_pairs_gathered(sort, tile, keys, labels, order);
  free(low), free(keys), free(labels), free(order);
}

TEST(sorts_whole_and_partial_tiles_at_any_team_size) {
  static const unsigned sizes[] = {1, 2, 3, 7, 31, 32, 33, 64, 65, 96, 128, 129, MOST_THREADS};
  for (size_t i = 0; i < COUNT_OF(sizes); i++)
    for (sort_call call = KEYS_ALONE; call <= PAIRS; call++) {
      unsigned tile = (runs_kernels() ? sizes[i] : 1) * (call == PAIRS ? PAIR_ITEMS : KEY_ITEMS);
      for (unsigned round = 0; round < 8; round++)
        check_tile(ctx, call, sizes[i],
                   round < 3 ? tile - round : (unsigned)random_below(tile + 1));
    }
}
