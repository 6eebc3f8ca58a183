/* prim_mpi_redistribute, against a filter of the whole array. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ranks.h"
#include "tests/support/queues.h"
#include "tests/support/watched_pool.h"

enum { MOST_LISTED = 256, UNTOUCHED = 77 };

typedef enum { ANYWHERE, MOSTLY_STAYING, ALL_TO_ONE, ALL_DROPPED, N_PATTERNS } pattern;

static long destination(pattern shape, long source, long favourite, bool may_drop) {
  if (may_drop && (shape == ALL_DROPPED || random_below(20) == 0))
    return -1 - (long)random_below(128);
  if (shape == MOSTLY_STAYING)
    return random_below(10) ? source : (source + 1) % n_ranks();
  return shape == ALL_TO_ONE ? favourite : (long)random_below((size_t)n_ranks());
}

static void *random_ranks(const share *own, prim_type type, pattern shape) {
  void *ranks = allocate(own->starts[n_ranks()], size_of(type));
  long favourite = (long)random_below((size_t)n_ranks());
  for (int source = 0; source < n_ranks(); source++)
    for (size_t i = own->starts[source]; i < own->starts[source + 1]; i++)
      set_number(ranks, type, i, destination(shape, source, favourite, is_signed(type)));
  return ranks;
}

static size_t list_arrivals(const void *ranks, prim_type type, size_t total, int rank,
                            size_t *positions) {
  size_t n = 0;
  for (size_t i = 0; i < total; i++)
    if (number_at(ranks, type, i) == rank)
      positions[n++] = i;
  return n;
}

typedef struct {
  char *whole, *expected; /* the second is this rank's output, to its capacity */
  part in, out;
} moved_array;

/* All ranks draw as many random numbers, whatever their capacities. */
static moved_array place_moved(const share *own, size_t size, size_t capacity) {
  size_t total = own->starts[n_ranks()];
  moved_array array = {.whole = allocate(total, size), .expected = allocate(capacity, size)};
  fill_random_bytes(array.whole, total * size);
  memset(array.expected, UNTOUCHED, capacity * size);
  array.in = place_whole(own, array.whole + own->first * size, own->n, size);
  array.out = place_whole(own, array.expected, capacity, size);
  return array;
}

static void check_moved(const share *own, moved_array array, size_t size, size_t capacity,
                        const size_t *arrivals, size_t n_arrivals) {
  for (size_t i = 0; i < n_arrivals; i++)
    memcpy(array.expected + i * size, array.whole + arrivals[i] * size, size);
  CHECK_ITEMS(contents(array.out), array.expected, capacity, size);
  release_part(array.out);
  check_part(own, array.in, array.whole, size);
  free(array.whole), free(array.expected);
}

/* The rank `cramped`, if there is such a rank and it gets any items, has room for one too few. */
static prim_status check_redistribute(prim_context *ctx, size_t total, size_t n_arrays,
                                      int cramped) {
  static const size_t sizes[] = {1, 2, 3, 4, 8, 8, 8, 12, 24, 100};
  share own = random_share(ctx, total);
  prim_type type = (prim_type)(PRIM_INT8 + (int)random_below(8));
  pattern shape = (pattern)random_below(N_PATTERNS);
  describe_case("rank %d, %zu items, %zu arrays, pattern %d", own_rank(), total, n_arrays, shape);
  void *ranks = random_ranks(&own, type, shape);
  size_t *arrivals = allocate(total, sizeof *arrivals), n_out = SIZE_MAX;
  bool fails = cramped >= 0 && list_arrivals(ranks, type, total, cramped, arrivals) > 0;
  size_t n_arrivals = list_arrivals(ranks, type, total, own_rank(), arrivals);
  size_t capacity = n_arrivals + 5 * random_below(2);
  if (fails && own_rank() == cramped)
    capacity = n_arrivals - 1;

  part own_ranks = place_part(&own, ranks, size_of(type));
  moved_array arrays[MOST_LISTED];
  prim_array in[MOST_LISTED], out[MOST_LISTED];
  for (size_t i = 0; i < n_arrays; i++) {
    size_t size = sizes[random_below(sizeof sizes / sizeof *sizes)];
    arrays[i] = place_moved(&own, size, capacity);
    in[i] = (prim_array){arrays[i].in.given, size};
    out[i] = (prim_array){arrays[i].out.given, size};
  }
  prim_status status = prim_mpi_redistribute_raw(own.ctx, WORLD, own_ranks.given, type, in,
                                                 n_arrays, own.n, capacity, out, &n_out);
  char words[64];
  snprintf(words, sizeof words, "prim_mpi_redistribute: rank %d: it would have", cramped);
  CHECK_ERROR(own.ctx, status, fails ? PRIM_ERROR_MEMORY : PRIM_OK, fails ? words : "");
  CHECK_EQUAL(n_out, n_arrivals);
  for (size_t i = 0; i < n_arrays; i++)
    check_moved(&own, arrays[i], in[i].item_size, capacity, arrivals, fails ? 0 : n_arrivals);
  check_part(&own, own_ranks, ranks, size_of(type));
  free(ranks), free(arrivals);
  return status;
}

TEST(items_arrive_in_the_order_of_the_whole_array) {
  for (size_t trial = 0; trial < 48; trial++)
    check_redistribute(ctx, trial < 8 ? trial : random_below(3000), random_below(6), -1);
  check_redistribute(ctx, 100000, 2, -1);
  check_redistribute(ctx, 200, MOST_LISTED, -1);
}

TEST(too_little_room_on_one_rank_tells_each_its_count) {
  int failures = 0;
  for (int trial = 0; trial < 24; trial++)
    failures +=
        check_redistribute(ctx, random_below(500), random_below(4), trial % n_ranks()) != PRIM_OK;
  CHECK(failures > 0);
}

enum { N = 9000 };

/* Every item goes to the next rank. */
typedef struct {
  int ranks[N], ids[N], new_ids[N];
  double positions[N][3], new_positions[N][3];
  prim_array in[2], out[2];
  size_t n_out;
} ring;

static ring *fresh_ring(void) {
  static ring items;
  items = (ring){.in = {PRIM_ARRAY(items.ids), PRIM_ROWS(items.positions, 3)},
                 .out = {PRIM_ARRAY(items.new_ids), PRIM_ROWS(items.new_positions, 3)},
                 .n_out = UNTOUCHED};
  for (int i = 0; i < N; i++) {
    items.ranks[i] = (own_rank() + 1) % n_ranks();
    items.positions[i][2] = items.ids[i] = 1 + i + N * own_rank();
  }
  return &items;
}

static prim_status check_turned(const ring *items, prim_status status) {
  int first = 1 + N * ((own_rank() + n_ranks() - 1) % n_ranks());
  CHECK_EQUAL(items->n_out, status == PRIM_OK ? N : UNTOUCHED);
  for (int i = 0; i < N; i++) {
    int id = status == PRIM_OK ? first + i : 0;
    CHECK(items->new_ids[i] == id && items->new_positions[i][2] == id);
  }
  return status;
}

static prim_status turn(prim_context *ctx, ring *items) {
  return check_turned(items, prim_mpi_redistribute(ctx, WORLD, items->ranks, items->in, 2, N, N,
                                                   items->out, &items->n_out));
}

static const char *from_last(const char *cause) {
  static char words[200];
  snprintf(words, sizeof words, "prim_mpi_redistribute: rank %d: %s", n_ranks() - 1, cause);
  return words;
}

static bool is_last(void) { return own_rank() == n_ranks() - 1; }

TEST(a_bad_rank_number_on_one_rank) {
  even_share(ctx, 0);
  int bad[] = {n_ranks(), INT32_MAX};
  for (size_t i = 0; i < 2; i++) {
    ring *items = fresh_ring();
    items->ranks[3] = -1;
    if (is_last())
      items->ranks[17] = bad[i];
    char cause[100];
    snprintf(cause, sizeof cause, "ranks[17] is %d, but the last rank of comm is %d", bad[i],
             n_ranks() - 1);
    CHECK_ERROR(ctx, turn(ctx, items), PRIM_ERROR_ARGUMENT, from_last(cause));
  }
  CHECK_OK(ctx, turn(ctx, fresh_ring()));
}

/* The last rank calls with these arguments, and the others with good ones. */
#define CHECK_REFUSED(words, ranks, in, n_arrays, out, n_out)                                      \
  CHECK_ERROR(ctx,                                                                                 \
              is_last() ? check_turned(items, prim_mpi_redistribute(ctx, WORLD, ranks, in,         \
                                                                    n_arrays, N, N, out, n_out))   \
                        : turn(ctx, items),                                                        \
              PRIM_ERROR_ARGUMENT, words)

TEST(bad_lists_on_one_rank) {
  even_share(ctx, 0);
  ring *items = fresh_ring();
  const int *ranks = items->ranks;
  const prim_array *in = items->in, *out = items->out;
  size_t *n_out = &items->n_out;
  CHECK_REFUSED(from_last("in is NULL"), ranks, NULL, 2, out, n_out);
  CHECK_REFUSED(from_last("out is NULL"), ranks, in, 2, NULL, n_out);
  CHECK_REFUSED(from_last("n_out is NULL"), ranks, in, 2, out, NULL);
  CHECK_REFUSED(from_last("n_arrays is 257"), ranks, in, MOST_LISTED + 1, out, n_out);
  CHECK_REFUSED(from_last("out[0] overlaps in[0]"), ranks, in, 2, in, n_out);
  CHECK_REFUSED(from_last("out[0] has items of 24 bytes"), ranks, in, 1, out + 1, n_out);
  CHECK_REFUSED(from_last("ranks is floating"), items->positions[0], in, 2, out, n_out);
  if (n_ranks() == 1)
    return;
  prim_array swapped_in[] = {in[1], in[0]}, swapped_out[] = {out[1], out[0]};
  const char *differs = "n_arrays or the size of an array's items differs between rank";
  CHECK_REFUSED(differs, ranks, in, 1, out, n_out);
  CHECK_REFUSED(differs, ranks, swapped_in, 2, swapped_out, n_out);
}

TEST(every_allocation_fails_in_turn) {
  even_share(ctx, 0);
  size_t failing = 0;
  for (prim_status status = PRIM_ERROR_MEMORY; status != PRIM_OK;) {
    watched_pool pool;
    open_pool(&pool, ctx);
    failing++;
    pool.failing = is_last() ? failing : 0;
    status = turn(ctx, fresh_ring());
    if (status != PRIM_OK) {
      CHECK_ERROR(ctx, status, PRIM_ERROR_MEMORY, from_last("out of memory"));
    } else {
      pool.failing = pool.requests + 1; /* a repeated call asks for nothing */
      CHECK_OK(ctx, turn(ctx, fresh_ring()));
    }
    close_pool(&pool, ctx);
  }
  CHECK(failing > 2);
}

TEST(measured_scratch_is_enough) {
  even_share(ctx, 0);
  size_t bytes;
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_EQUAL(turn(ctx, fresh_ring()), PRIM_MEASURED);
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, is_last() ? bytes - 1 : bytes));
  CHECK_ERROR(ctx, turn(ctx, fresh_ring()), PRIM_ERROR_MEMORY, from_last(""));
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, bytes));
  CHECK_OK(ctx, turn(ctx, fresh_ring()));
}

TEST(a_count_on_the_device_is_written_for_want_of_room_too) {
  even_share(ctx, 0);
  prim_context *queue = create_queue();
  test_array ranks = place_filled(queue, N, 0, 0), count = place(queue, NULL, 1, sizeof(size_t), 0);
  size_t *n_out = count.device, all = N * (size_t)n_ranks();
  const int *zeros = ranks.device;
  CHECK_ERROR(queue, prim_mpi_redistribute(queue, WORLD, zeros, NULL, 0, N, all - 1, NULL, n_out),
              PRIM_ERROR_MEMORY, "rank 0: it would have");
  CHECK_ERROR(queue, prim_wait(queue), PRIM_ERROR_MEMORY, "rank 0: it would have");
  CHECK_EQUAL(*(size_t *)fetch(count), own_rank() ? 0 : all);
  CHECK_OK(queue, prim_mpi_redistribute(queue, WORLD, zeros, NULL, 0, 1, all, NULL, n_out));
  CHECK_EQUAL(*(size_t *)fetch(count), own_rank() ? 0 : n_ranks());
  release(ranks), release(count);
  prim_context_destroy(queue);
}
