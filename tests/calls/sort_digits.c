/* The radix sorts on keys whose digits are constant or lopsided, which they treat specially. */
#include <string.h>

#include <prim/device/tuning.h>

#include "offload/radix/args.h"
#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/sort_checks.h"
#include "tests/support/tile_lengths.h"

static sort_case any_call(prim_type type, size_t n) {
  return random_sort_case((sort_call)random_below(N_SORT_CALLS), type, n);
}

static size_t usual_length(void) {
  return random_below(2) ? random_tiled_length(by_back_end(5000, 5000, 100000))
                         : by_back_end(17000, 17000, 100000) + random_below(1000);
}

static void set_bits(void *keys, prim_type type, size_t i, uint64_t bits) {
  memcpy((char *)keys + i * size_of(type), &bits, size_of(type));
}

/* Outside the mask, all keys are alike. */
static void *masked_keys(sort_case sort, uint64_t mask) {
  void *keys = allocate(sort.n, size_of(sort.type));
  uint64_t common = random_below(2) ? random_bits() & ~mask : 0;
  for (size_t i = 0; i < sort.n; i++)
    set_bits(keys, sort.type, i, common | (random_bits() & mask));
  return keys;
}

static uint64_t mask_of_bytes(uint64_t set) {
  uint64_t mask = 0;
  for (unsigned byte = 0; byte < 8; byte++)
    mask |= (set >> byte & 1) * 0xff << 8 * byte;
  return mask;
}

TEST(every_set_of_constant_bytes) {
  const prim_type types[] = {PRIM_INT16, PRIM_UINT32, PRIM_FLOAT};
  for (size_t t = 0; t < COUNT_OF(types); t++)
    for (uint64_t set = 0; set < 1u << size_of(types[t]); set++)
      for (sort_call call = 0; call < N_SORT_CALLS; call++) {
        if (is_emulated() && types[t] == PRIM_FLOAT && call != set % N_SORT_CALLS)
          continue; /* the integers have had every call */
        sort_case sort = random_sort_case(call, types[t], usual_length());
        check_sort_case(ctx, sort, masked_keys(sort, mask_of_bytes(set)));
      }
}

TEST(constant_bytes_in_wide_keys) {
  const prim_type types[] = {PRIM_INT64, PRIM_UINT64, PRIM_DOUBLE};
  for (unsigned round = 0; round < by_back_end(24, 48, 48); round++) {
    uint64_t set = round < 8 ? 1u << round : round < 16 ? ~(1u << round % 8) : random_bits();
    sort_case sort = any_call(types[round % 3], usual_length());
    check_sort_case(ctx, sort, masked_keys(sort, mask_of_bytes(set)));
  }
}

TEST(any_span_of_varying_bits) {
  FOR_EACH_TYPE (type) {
    for (int round = 0; round < 4; round++) {
      size_t bits = 8 * size_of(type), width = 1 + random_below(bits);
      uint64_t mask = UINT64_MAX >> (64 - width) << random_below(bits - width + 1);
      sort_case sort = any_call(type, usual_length());
      check_sort_case(ctx, sort, masked_keys(sort, mask));
    }
  }
}

TEST(one_key_breaks_a_constant_digit) {
  FOR_EACH_TYPE (type) {
    for (int round = 0; round < 4; round++) {
      size_t n = round == 3 ? by_back_end(17000, 150000, 1000000) : usual_length();
      sort_case sort = any_call(type, n);
      void *keys = masked_keys(sort, random_below(2) ? 0x3f0 : 0);
      set_bits(keys, type, round == 0 ? 0 : round == 1 ? n - 1 : random_below(n), random_bits());
      check_sort_case(ctx, sort, keys);
    }
  }
}

static uint64_t lopsided_bits(int kind, size_t bits) {
  uint64_t any = random_bits() >> (64 - bits);
  switch (kind) {
  case 0: return any & random_bits() & random_bits() & random_bits();
  case 1: return any >> random_below(bits);
  case 2: return random_below(10) ? 0x4545454545454545u : any;
  default: return random_below(2) ? any & 0xfff : any | ~(uint64_t)0xfff;
  }
}

TEST(lopsided_keys) {
  const prim_type types[] = {PRIM_UINT32, PRIM_FLOAT, PRIM_INT64, PRIM_DOUBLE};
  for (int kind = 0; kind < 4; kind++)
    for (size_t t = 0; t < COUNT_OF(types); t++) {
      size_t n = by_back_end(20000, 140000, 1000000);
      sort_case sort = any_call(types[t], n + random_below(n));
      void *keys = allocate(sort.n, size_of(sort.type));
      for (size_t i = 0; i < sort.n; i++)
        set_bits(keys, sort.type, i, lopsided_bits(kind, 8 * size_of(sort.type)));
      check_sort_case(ctx, sort, keys);
    }
}

/* With these, a value of a digit has no keys, a few, or more than a tile. */
static uint64_t gappy_digit(unsigned kind) {
  switch (kind) {
  case 0: return random_below(256);
  case 1: return random_below(2) * 255;
  case 2: return random_below(200) ? 0x45 : random_below(256);
  default: return 1 + random_below(3) * 100;
  }
}

/* Between passes on a GPU, such keys lack a digit, which is found again from their positions. */
TEST(keys_of_three_digits) {
  for (unsigned round = 0; round < 16; round++) {
    size_t n = round % 5 ? usual_length() : by_back_end(17000, 17000, 6000000) + random_below(999);
    sort_case sort = random_sort_case((sort_call)((round + round / 4) % N_SORT_CALLS),
                                      random_below(2) ? PRIM_INT32 : PRIM_UINT32, n);
    void *keys = allocate(n, size_of(sort.type));
    uint64_t top = random_below(256) << 24;
    for (size_t i = 0; i < n; i++)
      set_bits(keys, sort.type, i,
               top | random_below(32) << 16 | gappy_digit(round / 4) << 8 | gappy_digit(round % 4));
    check_sort_case(ctx, sort, keys);
  }
}

/* Tiles reach their full size only where each processor gets one. */
TEST(the_largest_tiles_of_wide_items) {
  unsigned gpu = prim_architecture_of(ctx);
  static const radix_shape shapes[] = {{8, 4}, {8, 8}, {4, 8}};
  for (size_t i = 0; i < 3 * COUNT_OF(shapes); i += by_back_end(4, 4, 1)) {
    radix_shape shape = shapes[i / 3];
    size_t tile =
        (size_t)PRIM_TUNED_FOR(gpu, radix_threads, shape.key_size) * radix_rows_on(gpu, shape);
    sort_case sort = random_sort_case(PAIRS, shape.key_size == 8 ? PRIM_UINT64 : PRIM_UINT32,
                                      PRIM_TUNED(gpu, processors) * tile + 1 - i % 3);
    sort.value_size = shape.value_size;
    check_sort_case(ctx, sort, masked_keys(sort, is_emulated() ? mask_of_bytes(2) : UINT64_MAX));
  }
}

/* Full tiles have any number of runs just short enough for one warp to write, or just too long. */
TEST(runs_around_the_longest_for_a_warp) {
  unsigned gpu = prim_architecture_of(ctx);
  size_t tile = (size_t)PRIM_TUNED(gpu, radix_threads) * PRIM_TUNED(gpu, radix_rows);
  size_t stride = PRIM_TUNED(gpu, radix_even_run) + 1;
  sort_case sort =
      random_sort_case(PAIRS, PRIM_UINT32, PRIM_TUNED(gpu, processors) * tile + stride + 1);
  sort.value_size = sizeof(uint32_t);
  uint32_t *keys = allocate(sort.n, sizeof *keys);
  for (size_t i = 0; i < sort.n; i++) {
    size_t run = i % tile / stride, runs = i / tile % (tile / stride + 1);
    bool is_in_run = run < runs && (run % 3 || i % tile % stride > 0);
    keys[i] = (uint32_t)(!is_in_run ? 128 + random_below(128) : run % 9 == 2 ? 127 : run);
  }
  check_sort_case(ctx, sort, keys);
}
