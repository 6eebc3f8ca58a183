/* Sections in every call, and the rules for their shapes and overlaps. */
#include "tests/support/sections.h"

#include "tests/support/trials/preparing.h"

static void prepare_on_sections(prim_context *ctx, size_t call, whereabouts where, trial *t) {
  prepare_trial(call_at(call), random_choices_for(12 * (1 + random_below(100))), t);
  for (argument *a = t->arguments; a < t->arguments + t->n_arguments; a++)
    place_as_section(ctx, a, where, random_skew(a->alignment));
  describe_trial(t, "on sections");
}

TEST(every_call_takes_them_anywhere) {
  for (size_t i = 0; i < count_calls() * N_PLACES; i++) {
    trial t;
    prepare_on_sections(ctx, i / N_PLACES, (whereabouts)(i % N_PLACES), &t);
    CHECK_OK(ctx, run_trial(ctx, &t));
    check_results(&t);
    close_trial(&t);
  }
}

TEST(packing_is_measured) {
  for (size_t i = 0; i < count_calls(); i++) {
    trial t;
    prepare_on_sections(ctx, i, ON_DEVICE, &t);
    size_t bytes = measure_trial(ctx, &t);
    check_unchanged(&t);
    CHECK_OK(ctx, prim_scratch_release(ctx));
    CHECK_OK(ctx, prim_scratch_set_limit(ctx, bytes));
    CHECK_OK(ctx, run_trial(ctx, &t));
    check_results(&t);
    CHECK_OK(ctx, prim_scratch_set_limit(ctx, SIZE_MAX));
    close_trial(&t);
  }
}

typedef struct {
  int key, value;
} record;

static void check_records(test_array array, const record *expected) {
  check_items(__FILE__, __LINE__, "records", fetch(array), expected, 4, sizeof *expected);
  release(array);
}

TEST(members_of_one_array_are_apart) {
  test_array array = place(ctx, (record[]){{3, 30}, {1, 10}, {4, 40}, {2, 20}}, 4, 8, 0);
  record *r = array.device;
  CHECK_OK(ctx, prim_sort_pairs(ctx, PRIM_MEMBER(r, 4, key), PRIM_MEMBER(r, 4, value), 3,
                                PRIM_ASCENDING));
  check_records(array, (record[]){{1, 10}, {3, 30}, {4, 40}, {2, 20}});
}

TEST(only_what_is_counted_is_written) {
  test_array array = place(ctx, (record[]){{3, -1}, {1, -2}, {4, -3}, {2, -4}}, 4, 8, 0);
  test_array flags = place(ctx, (char[]){0, 1, 0, 1}, 4, 1, 0);
  record *r = array.device;
  size_t n_kept;
  CHECK_OK(ctx, prim_compact_copy(ctx, PRIM_MEMBER(r, 4, key), (char *)flags.device, 4,
                                  PRIM_MEMBER(r, 4, value), &n_kept));
  CHECK(n_kept == 2);
  check_records(array, (record[]){{3, 1}, {1, 2}, {4, -3}, {2, -4}});
  release(flags);
}

TEST(a_bad_index_writes_nothing) {
  static const record before[] = {{0, -1}, {1, -2}, {4, -3}, {2, -4}};
  test_array array = place(ctx, before, 4, 8, 0), in = place(ctx, (int[]){5, 6, 7, 8}, 4, 4, 0);
  record *r = array.device;
  CHECK_ERROR(
      ctx,
      prim_gather(ctx, (int *)in.device, 4, PRIM_MEMBER(r, 4, key), 4, PRIM_MEMBER(r, 4, value)),
      PRIM_ERROR_ARGUMENT, "indices[2] is 4");
  check_records(array, before);
  release(in);
}

TEST(a_stride_of_zero_repeats_an_input) {
  test_array one = place(ctx, &(int){7}, 1, 4, 0);
  int out[3];
  const int *sevens = PRIM_SECTION((int *)one.device, (&(prim_shape){1, {3}, {0}}));
  CHECK_OK(ctx, prim_inclusive_scan(ctx, sevens, 3, PRIM_SUM, out, NULL));
  CHECK(out[0] == 7 && out[1] == 14 && out[2] == 21);
  release(one);
}

TEST(copies_take_them_at_both_ends) {
  for (size_t round = 0; round < 20; round++) {
    size_t n = round ? 1 + random_below(300) : 70, size = round ? 1 + random_below(20) : 1 << 18;
    cutting here = random_cutting(n, size, 1), there = random_cutting(n, size, 1);
    char *items = allocate(n, size), *from = allocate(here.bytes, 1);
    char *back = allocate(here.bytes, 1), *found = allocate(n, size);
    if (round == 0) /* this one is long enough to cross in pieces, and too long to emulate */
      there = (cutting){{1, {n}, {(ptrdiff_t)size}}, .bytes = n * size};
    fill_random_bytes(items, n * size);
    spread_items(&here, items, n, size, from);
    test_array array = place(ctx, NULL, there.bytes, 1, 0);
    char *on_device = PRIM_SECTION((char *)array.device + there.first, &there.shape);
    CHECK_OK(ctx, prim_copy_to_device(ctx, PRIM_SECTION(from + here.first, &here.shape), n * size,
                                      on_device));
    collect_items(&there, fetch(array), n, size, found);
    CHECK(memcmp(found, items, n * size) == 0);
    CHECK_OK(ctx, prim_copy_to_host(ctx, on_device, n * size,
                                    PRIM_SECTION(back + here.first, &here.shape)));
    CHECK(memcmp(back, from, here.bytes) == 0);
    release(array), free(items), free(from), free(back), free(found);
  }
}

/* A gather may not write where it reads. */
TEST(overlaps_are_judged_byte_by_byte) {
  enum { ROOM = 4096, MOST = 12 };
  prim_context *host;
  CHECK(prim_context_create(&host, PRIM_HOST, 0) == PRIM_OK);
  static char memory[ROOM];
  const int zeros[MOST] = {0};
  size_t n_interleaved = 0;
  for (int round = 0; round < 5000; round++) {
    size_t size = 1 + random_below(3), n[2], at[2];
    cutting cuts[2];
    unsigned char users[ROOM] = {0};
    for (size_t k = 0; k < 2; k++) {
      n[k] = 1 + random_below(MOST);
      cuts[k] = random_cutting(n[k], size, 1 + random_below(9));
      at[k] = random_below(24);
      for (size_t i = 0; i < n[k] * size; i++)
        users[(ptrdiff_t)(at[k] + cuts[k].first + i % size) +
              offset_of_item(&cuts[k].shape, i / size)] |= 1u << k;
    }
    bool share = memchr(users, 3, ROOM);
    prim_status status = prim_gather_raw(
        host, PRIM_SECTION(memory + at[0] + cuts[0].first, &cuts[0].shape), size, n[0], zeros,
        PRIM_INT32, 0, n[1], PRIM_SECTION(memory + at[1] + cuts[1].first, &cuts[1].shape));
    CHECK(status == (share ? PRIM_ERROR_ARGUMENT : PRIM_OK));
    n_interleaved += !share && at[0] < at[1] + cuts[1].bytes && at[1] < at[0] + cuts[0].bytes;
  }
  CHECK(n_interleaved > 100);
  prim_context_destroy(host);
}

TEST(bad_shapes_are_refused) {
  static const struct {
    prim_shape shape;
    const char *words;
  } faults[] = {{{8, {4}, {8}}, "of rank 8"},
                {{1, {3}, {8}}, "a section of 3 items, but its length is 4"},
                {{1, {4}, {6}}, "a stride of 6 bytes"},
                {{1, {4}, {0}}, "run into each other"},
                {{2, {2, 2}, {8, 8}}, "run into each other"},
                {{1, {4}, {PTRDIFF_MIN / 2}}, "strides that overflow"},
                {{2, {SIZE_MAX, 2}, {4, 4}}, "extents that overflow"}};
  test_array array = place(ctx, NULL, 8, 4, 0);
  int *keys = array.device, total;
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  for (size_t i = 0; i < COUNT_OF(faults); i++)
    CHECK_ERROR(ctx, prim_sort(ctx, PRIM_SECTION(keys, &faults[i].shape), 4, PRIM_ASCENDING), bad,
                faults[i].words);
  prim_shape too_far = {1, {4}, {400}}, backwards = {1, {8}, {-4}};
  CHECK_ERROR(ctx, prim_sort(ctx, PRIM_SECTION(keys, &too_far), 4, PRIM_ASCENDING), bad,
              "ends after");
  CHECK_ERROR(ctx, prim_sort(ctx, PRIM_SECTION(keys, NULL), 4, PRIM_ASCENDING), bad,
              "shape is NULL");
  CHECK_ERROR(ctx, prim_reduce(ctx, keys, 8, PRIM_SUM, PRIM_SECTION(&total, &backwards)), bad,
              "a single item");
  CHECK_ERROR(ctx,
              prim_inclusive_scan(ctx, keys, 4, PRIM_SUM,
                                  PRIM_SECTION(keys, (&(prim_shape){1, {4}, {8}})), NULL),
              bad, "overlaps in");
  release(array);
}
