/* The warp's collectives, the raking reduce, scans of counts and flags, and striped transfers. */
#include <stdlib.h>

#include <prim/detail/warp/rank.h>
#include <prim/team/scan_counts.h>

#include "tests/support/arrays.h"
#include "ways.h"

enum { ITEMS = 3, START = 1000 };

/* A string of bits behind a leading 1. Joining two does not commute. */
PRIM_INLINE uint64_t join(uint64_t left, uint64_t right) {
  int length = 63 - __builtin_clzll(right);
  uint64_t joined = left << length | (right ^ (uint64_t)1 << length);
  return __builtin_clzll(left) < length ? joined | (uint64_t)1 << 63 : joined;
}

#define PRIM_WARP_NAME bits
#define PRIM_WARP_T uint64_t
#define PRIM_WARP_OP join
#include <prim/warp/reduce.h>

#define PRIM_WARP_NAME bits
#define PRIM_WARP_T uint64_t
#define PRIM_WARP_OP join
#include <prim/warp/scan.h>

#define PRIM_TEAM_NAME word
#define PRIM_TEAM_T unsigned
#define PRIM_TEAM_OP prim_add_counts
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/reduce.h>

#define PRIM_TEAM_NAME word
#define PRIM_TEAM_T unsigned
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/transfer.h>

#define PRIM_TEAM_NAME few
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/scan_flags.h>

/* Too many flags for ballots; and in the second, too many threads to rake. */
#define PRIM_TEAM_NAME many
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS (ITEMS + 1)
#include <prim/team/scan_flags.h>

#define PRIM_TEAM_NAME widest
#define PRIM_TEAM_THREADS PRIM_LARGEST_TEAM
#define PRIM_TEAM_ITEMS (ITEMS + 1)
#include <prim/team/scan_flags.h>

/* What one thread saw. */
typedef struct {
  uint64_t warp_scan, warp_reduction, from_last_lane;
  unsigned from_above, place, sum, flag_total, flag_ranks[ITEMS], wide_flag_total, striped[ITEMS];
  unsigned wide_ranks[ITEMS + 1], widest_ranks[ITEMS + 1], widest_flag_total;
  prim_count_prefix counts;
} findings;

typedef union {
  word_team_reduce_commutative_storage reduce;
  prim_count_storage scan;
  few_team_scan_flags_storage few;
  many_team_scan_flags_storage many;
  widest_team_scan_flags_storage widest;
  uint16_t next_places[PRIM_WARPS_IN(MOST_THREADS)][PRIM_RADIX];
} examine_storage;

typedef struct {
  const unsigned *tile;
  unsigned valid, *copies;
  findings *found;
} examine_args;

PRIM_INLINE unsigned digit_of(unsigned word) { return word & 0x91; }

PRIM_INLINE void examine_warp(uint16_t *next_places, unsigned word, unsigned threads,
                              findings *found) {
  found->warp_scan = bits_warp_scan(2 + word % 2, prim_lanes_among(threads));
  found->warp_reduction = bits_warp_reduce(2 + word % 2, prim_lanes_among(threads));
  found->from_last_lane = (uint64_t)word << 20;
  prim_shuffle(&found->from_last_lane, sizeof(uint64_t), PRIM_FROM_LANE,
               prim_lanes_among(prim_team_size()) - 1);
  found->from_above = word;
  prim_shuffle(&found->from_above, sizeof word, PRIM_FROM_ABOVE, 2);
  next_places[digit_of(word)] = START;
  prim_warp_barrier();
  found->place = prim_take_place(next_places, digit_of(word));
}

PRIM_INLINE void examine(examine_storage *storage, examine_args args, size_t team) {
  findings found = {0};
  unsigned items[ITEMS];
  bool flags[ITEMS + 1] = {[ITEMS] = true};
  for (unsigned i = 0; i < ITEMS; i++)
    flags[i] = (items[i] = args.tile[prim_thread() * ITEMS + i]) % 2;
  examine_warp(storage->next_places[prim_warp()], items[0], PRIM_DIVIDE_UP(args.valid, ITEMS),
               &found);
  prim_team_barrier();
  found.sum = word_team_reduce_commutative(&storage->reduce, items, args.valid);
  prim_team_barrier();
  found.counts = prim_team_count_threads(&storage->scan, items[0]);
  prim_team_barrier();
  found.flag_total = few_team_scan_flags(&storage->few, flags, args.valid, START, found.flag_ranks);
  prim_team_barrier();
  found.widest_flag_total =
      widest_team_scan_flags(&storage->widest, flags, UINT_MAX, 0, found.widest_ranks);
  prim_team_barrier();
  found.wide_flag_total =
      many_team_scan_flags(&storage->many, flags, UINT_MAX, 0, found.wide_ranks);
  word_team_load_striped(args.tile, args.valid, found.striped);
  word_team_store_striped(found.striped, args.valid, args.copies + team * args.valid);
  args.found[team * prim_team_size() + prim_thread()] = found;
}

#define TEST_KERNEL examine
#include "each_way-inl.h"

static void check_warp(const unsigned *words, const findings *found, size_t lanes, size_t valid) {
  uint64_t joined = 1;
  unsigned taken[PRIM_RADIX] = {0};
  for (size_t lane = 0; lane < lanes; lane++) {
    CHECK_EQUAL(found[lane].from_last_lane, (uint64_t)words[(lanes - 1) * ITEMS] << 20);
    CHECK_EQUAL(found[lane].place, START + taken[digit_of(words[lane * ITEMS])]++);
    if (lane + 2 < lanes)
      CHECK_EQUAL(found[lane].from_above, words[(lane + 2) * ITEMS]);
    if (lane * ITEMS < valid)
      CHECK_EQUAL(found[lane].warp_scan, joined = join(joined, 2 + words[lane * ITEMS] % 2));
  }
  if (valid > 0)
    CHECK_EQUAL(found[0].warp_reduction, joined);
}

/* A thread's last flag is always set. */
static void check_many_flags(const unsigned *words, const findings *found, size_t threads) {
  unsigned flags = 0;
  for (size_t thread = 0; thread < threads; thread++)
    for (size_t i = 0; i <= ITEMS; i++) {
      CHECK(found[thread].wide_ranks[i] == flags && found[thread].widest_ranks[i] == flags);
      flags += i == ITEMS || words[thread * ITEMS + i] % 2;
    }
  for (size_t thread = 0; thread < threads; thread++)
    CHECK(found[thread].wide_flag_total == flags && found[thread].widest_flag_total == flags);
}

static void check_team(const unsigned *words, const findings *found, size_t threads, size_t valid) {
  unsigned sum = 0, flags = START, counted = 0;
  for (size_t i = 0; i < threads * ITEMS; i++) {
    CHECK_EQUAL(found[i % threads].striped[i / threads], i < valid ? words[i] : 0);
    CHECK_EQUAL(found[i / ITEMS].flag_ranks[i % ITEMS], flags);
    if (i < valid)
      sum += words[i], flags += words[i] % 2;
  }
  CHECK_EQUAL(found[0].sum, sum);
  check_many_flags(words, found, threads);
  for (size_t thread = 0; thread < threads; counted += words[thread++ * ITEMS])
    CHECK_EQUAL(found[thread].counts.before, counted);
  for (size_t thread = 0; thread < threads; thread++)
    CHECK(found[thread].counts.total == counted && found[thread].flag_total == flags);
}

static void check_tile(prim_context *ctx, team_shape shape, size_t valid) {
  describe_case("way %d, %u threads, %zu valid", shape.how, shape.threads, valid);
  size_t threads = threads_granted(ctx, shape), lanes = (size_t)info_of(ctx).lanes;
  unsigned words[MOST_THREADS * ITEMS];
  fill_random_bytes(words, sizeof words);
  test_array tile = place(ctx, words, threads * ITEMS, sizeof *words, 0);
  test_array copies = place(ctx, NULL, TEAMS * valid, sizeof *words, 0);
  test_array all_found = place(ctx, NULL, TEAMS * threads, sizeof(findings), 0);
  examine_run(ctx, shape,
              (examine_args){tile.device, (unsigned)valid, copies.device, all_found.device});
  for (size_t team = 0; team < TEAMS; team++) {
    const findings *found = (findings *)fetch(all_found) + team * threads;
    CHECK_ITEMS((unsigned *)fetch(copies) + team * valid, words, valid, sizeof *words);
    check_team(words, found, threads, valid);
    for (size_t first = 0; first < threads; first += lanes)
      check_warp(words + first * ITEMS, found + first, PRIM_LESSER(lanes, threads - first),
                 valid - PRIM_LESSER(valid, first * ITEMS));
  }
  release(tile), release(copies), release(all_found);
}

TEST(in_every_way) {
  FOR_EACH_SHAPE (shape) {
    size_t tile = (size_t)threads_granted(ctx, shape) * ITEMS;
    for (int round = 0; round < N_LENGTHS; round++)
      check_tile(ctx, shape, (length_for(ctx, shape, ITEMS, round) - 1) % tile + 1);
  }
}
