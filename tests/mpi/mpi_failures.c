/* One rank's failure comes back on all, with the data as it was. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ranks.h"
#include "tests/support/watched_pool.h"
#include "traffic.h"

enum { N = 40000, BINS = 8 };

typedef enum { REDUCE, ARGMIN, SCAN, HISTOGRAM, EDGES, SORT, SORT_PAIRS, N_CALLS } call_name;

typedef struct {
  call_name call;
  prim_type type, out_type;
  prim_op op;
  prim_direction direction;
  size_t n, value_size, n_bins;
  double lo, hi;
  bool has_no_input, has_carry;
  int32_t last_edge, carry;
} arguments;

static arguments good_arguments(call_name call) {
  return (arguments){call, PRIM_INT32, PRIM_INT32, PRIM_SUM, PRIM_ASCENDING,    N,
                     4,    BINS,       0,          8,        .has_carry = true, .last_edge = BINS};
}

static prim_status make_call(prim_context *ctx, MPI_Comm comm, arguments *a, void *in, void *out) {
  int32_t edges[BINS + 1] = {0, 1, 2, 3, 4, 5, 6, 7, a->last_edge};
  switch (a->call) {
  case REDUCE: return prim_mpi_reduce_raw(ctx, comm, in, a->type, a->n, a->op, out, a->out_type);
  case ARGMIN: return prim_mpi_argmin_raw(ctx, comm, in, a->type, a->n, out);
  case SCAN:
    return prim_mpi_inclusive_scan_raw(ctx, comm, in, a->type, a->n, a->op, out, a->out_type,
                                       a->has_carry ? &a->carry : NULL);
  case HISTOGRAM:
    return prim_mpi_histogram_raw(ctx, comm, in, a->type, a->n, a->lo, a->hi, a->n_bins, out,
                                  a->out_type);
  case EDGES:
    return prim_mpi_histogram_edges_add_raw(ctx, comm, in, a->type, a->n, edges, PRIM_INT32, BINS,
                                            out, a->out_type);
  case SORT: return prim_mpi_sort_raw(ctx, comm, in, a->type, a->n, a->direction);
  default:
    return prim_mpi_sort_pairs_raw(ctx, comm, in, a->type, out, a->value_size, a->n, a->direction);
  }
}

/* Checks that a call that fails has changed nothing. */
static prim_status try_call(prim_context *ctx, MPI_Comm comm, arguments a) {
  static _Alignas(8) uint32_t in[N], out[N], before[N];
  describe_case("rank %d, call %d", own_rank(), a.call);
  for (uint32_t i = 0; i < N; i++)
    in[i] = out[i] = before[i] = (i + (uint32_t)own_rank() * N) * 2654435761U >> i % 32;
  int32_t carry = a.carry;
  prim_status status = make_call(ctx, comm, &a, a.has_no_input ? NULL : in, out);
  if (status != PRIM_OK) {
    CHECK_ITEMS(in, before, N, sizeof *in);
    CHECK_ITEMS(out, before, N, sizeof *out);
    CHECK_EQUAL(a.carry, carry);
  }
  return status;
}

static const char *from_rank(int rank, const char *cause) {
  static char words[200];
  snprintf(words, sizeof words, ": rank %d: %s", rank, cause);
  return words;
}

/* `odd` are one rank's arguments. */
static void check_bad(prim_context *ctx, arguments odd, const char *cause) {
  int culprit = (int)random_below((size_t)n_ranks());
  CHECK_ERROR(ctx, try_call(ctx, WORLD, own_rank() == culprit ? odd : good_arguments(odd.call)),
              PRIM_ERROR_ARGUMENT, from_rank(culprit, cause));
}

static void check_differing(prim_context *ctx, call_name usual, arguments odd, const char *words) {
  int culprit = (int)random_below((size_t)n_ranks());
  CHECK_ERROR(ctx, try_call(ctx, WORLD, own_rank() == culprit ? odd : good_arguments(usual)),
              n_ranks() > 1 ? PRIM_ERROR_ARGUMENT : PRIM_OK, n_ranks() > 1 ? words : "");
  char rank[32];
  snprintf(rank, sizeof rank, " rank %d", culprit);
  CHECK(n_ranks() == 1 || strstr(prim_last_error(ctx), rank));
}

#define WITH(call, member, value) (odd = good_arguments(call), odd.member = (value), odd)

TEST(a_bad_argument_on_one_rank) {
  even_share(ctx, 0);
  arguments odd;
  for (call_name call = 0; call < N_CALLS; call++) {
    check_bad(ctx, WITH(call, has_no_input, true), call >= SORT ? "keys is NULL" : "in is NULL");
    check_bad(ctx, WITH(call, type, (prim_type)99), call >= SORT ? "keys has the" : "in has the");
    CHECK_OK(ctx, try_call(ctx, WORLD, good_arguments(call)));
  }
  check_bad(ctx, WITH(REDUCE, op, (prim_op)0), "op is 0");
  check_bad(ctx, WITH(REDUCE, op, PRIM_EXACT_SUM), "in is int32");
  check_bad(ctx, WITH(SCAN, op, PRIM_EXACT_SUM), "op is PRIM_EXACT_SUM");
  check_bad(ctx, WITH(HISTOGRAM, n_bins, 0), "n_bins is 0");
  check_bad(ctx, WITH(HISTOGRAM, hi, -1), "");
  check_bad(ctx, WITH(EDGES, last_edge, 0), "edges[8]");
  check_bad(ctx, WITH(SORT, direction, (prim_direction)2), "direction is 2");
  check_bad(ctx, WITH(SORT_PAIRS, value_size, 0), "values has items of 0 bytes");
  CHECK_ERROR(ctx, try_call(ctx, WORLD, WITH(ARGMIN, n, 0)), PRIM_ERROR_ARGUMENT,
              "prim_mpi_argmin: n is 0 on every rank");
  CHECK_ERROR(ctx, try_call(ctx, WORLD, WITH(SORT, has_no_input, own_rank() >= n_ranks() / 2)),
              PRIM_ERROR_ARGUMENT, from_rank(n_ranks() / 2, "keys is NULL"));
}

/* From four ranks on, the last one joins the totals of lower ranks, which have not failed. */
TEST(a_wild_argument_is_not_used_to_join_the_totals_of_others) {
  even_share(ctx, 0);
  int last = n_ranks() - 1;
  prim_op op = own_rank() == last ? (prim_op)INT32_MAX : PRIM_SUM;
  arguments odd;
  CHECK_ERROR(ctx, try_call(ctx, WORLD, WITH(REDUCE, op, op)), PRIM_ERROR_ARGUMENT,
              from_rank(last, "op is 2147483647"));
  CHECK_ERROR(ctx, try_call(ctx, WORLD, WITH(SCAN, op, op)), PRIM_ERROR_ARGUMENT,
              from_rank(last, "op is 2147483647"));
}

static void check_refusal(prim_context *ctx, const char *name, const char *cause,
                          const char *words) {
  CHECK_ERROR(ctx,
              own_rank() == 0 ? prim_mpi_refuse(ctx, WORLD, name, cause)
                              : try_call(ctx, WORLD, good_arguments(SORT)),
              PRIM_ERROR_ARGUMENT, from_rank(0, words));
}

TEST(a_binding_refuses_on_one_rank) {
  even_share(ctx, 0);
  check_refusal(ctx, "sort", "keys is a list", "keys is a list");
  check_refusal(ctx, NULL, "keys is a list", "keys is a list");
  check_refusal(ctx, "sort", NULL, "refused, and cause is NULL");
  CHECK(prim_sort(ctx, (int *)NULL, 5, PRIM_ASCENDING) == PRIM_ERROR_ARGUMENT);
  check_refusal(ctx, "sort", prim_last_error(ctx), "prim_sort: keys is NULL, but its length is 5");
}

TEST(arguments_that_differ) {
  even_share(ctx, 0);
  arguments odd;
  for (call_name call = 0; call < N_CALLS; call++)
    check_differing(ctx, call, good_arguments((call + 1) % N_CALLS), "the call differs");
  check_differing(ctx, REDUCE, WITH(REDUCE, op, PRIM_MAX), "op differs between rank ");
  check_differing(ctx, REDUCE, WITH(REDUCE, out_type, PRIM_INT64), "output's type differs");
  check_differing(ctx, ARGMIN, WITH(ARGMIN, type, PRIM_FLOAT), "input's type differs");
  check_differing(ctx, SCAN, WITH(SCAN, op, PRIM_XOR), "op differs");
  check_differing(ctx, SCAN, WITH(SCAN, carry, 1), "carry differs");
  check_differing(ctx, SCAN, WITH(SCAN, has_carry, false), "whether carry is NULL differs");
  check_differing(ctx, HISTOGRAM, WITH(HISTOGRAM, type, PRIM_INT8), "input's type differs");
  check_differing(ctx, HISTOGRAM, WITH(HISTOGRAM, out_type, PRIM_INT64), "output's type differs");
  check_differing(ctx, HISTOGRAM, WITH(HISTOGRAM, n_bins, 9), "n_bins differs");
  check_differing(ctx, HISTOGRAM, WITH(HISTOGRAM, lo, 1), "lo differs");
  check_differing(ctx, HISTOGRAM, WITH(HISTOGRAM, hi, 9), "hi differs");
  check_differing(ctx, EDGES, WITH(EDGES, last_edge, 9), "an edge differs");
  check_differing(ctx, SORT, WITH(SORT, type, PRIM_UINT32), "input's type differs");
  check_differing(ctx, SORT, WITH(SORT, direction, PRIM_DESCENDING), "direction differs");
  check_differing(ctx, SORT_PAIRS, WITH(SORT_PAIRS, value_size, 2), "size of the values differs");
}

TEST(a_bad_variable_on_one_rank) {
  even_share(ctx, 0);
  int last = n_ranks() - 1;
  set_variable("PRIM_MPI_GPU_AWARE", own_rank() == last ? "yes" : NULL);
  CHECK_ERROR(ctx, try_call(ctx, WORLD, good_arguments(SORT)), PRIM_ERROR_ARGUMENT,
              from_rank(last, "PRIM_MPI_GPU_AWARE is \"yes\""));
  even_share(ctx, 0);
  set_variable("PRIM_MPI_MESSAGE_BYTES", own_rank() == last ? "2147483648" : NULL);
  CHECK_ERROR(ctx, try_call(ctx, WORLD, good_arguments(SORT)), PRIM_ERROR_ARGUMENT,
              from_rank(last, "PRIM_MPI_MESSAGE_BYTES is"));
}

TEST(a_refused_context_on_one_rank) {
  even_share(ctx, 0);
  int last = n_ranks() - 1;
  prim_context *refused;
  CHECK(prim_context_create(&refused, 1000, 0) == PRIM_ERROR_DEVICE);
  prim_context *own = own_rank() == last ? refused : ctx;
  const char *cause = "prim_context_create: device 1000 does not exist";
  for (call_name call = 0; call < N_CALLS; call++)
    CHECK_ERROR(own, try_call(own, WORLD, good_arguments(call)), PRIM_ERROR_DEVICE,
                own == refused ? cause : from_rank(last, cause));
  prim_context_destroy(refused);
}

TEST(every_allocation_fails_in_turn_on_one_rank) {
  even_share(ctx, 0);
  int failures = 0;
  for (call_name call = 0; call < N_CALLS; call++) {
    int culprit = (int)random_below((size_t)n_ranks());
    prim_status status = PRIM_ERROR_MEMORY;
    for (size_t failing = 1; status != PRIM_OK; failing++) {
      watched_pool pool;
      open_pool(&pool, ctx);
      pool.failing = own_rank() == culprit ? failing : 0;
      status = try_call(ctx, WORLD, good_arguments(call));
      if (status != PRIM_OK) {
        CHECK_ERROR(ctx, status, PRIM_ERROR_MEMORY, from_rank(culprit, "out of memory"));
        failures++;
      } else {
        pool.failing = pool.requests + 1; /* a repeated call asks for nothing */
        CHECK_OK(ctx, try_call(ctx, WORLD, good_arguments(call)));
      }
      close_pool(&pool, ctx);
    }
  }
  CHECK(failures >= 5);
}

TEST(measured_scratch_is_enough_and_a_limit_holds) {
  even_share(ctx, 0);
  int last = n_ranks() - 1;
  for (call_name call = 0; call < N_CALLS; call++) {
    size_t bytes;
    CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
    CHECK_EQUAL(try_call(ctx, WORLD, good_arguments(call)), PRIM_MEASURED);
    CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
    CHECK_OK(ctx, prim_scratch_set_limit(ctx, bytes));
    CHECK_OK(ctx, try_call(ctx, WORLD, good_arguments(call)));
    CHECK_OK(ctx, prim_scratch_set_limit(ctx, own_rank() == last ? 0 : bytes));
    CHECK_ERROR(ctx, try_call(ctx, WORLD, good_arguments(call)),
                bytes ? PRIM_ERROR_MEMORY : PRIM_OK, bytes ? from_rank(last, "") : "");
    CHECK_OK(ctx, prim_scratch_set_limit(ctx, PRIM_NO_LIMIT));
  }
}

TEST(one_rank_measures_alone) {
  even_share(ctx, 0);
  if (own_rank() == 0)
    CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_ERROR(ctx, try_call(ctx, WORLD, good_arguments(SORT)),
              n_ranks() > 1 ? PRIM_ERROR_ARGUMENT : PRIM_MEASURED, "measur");
  size_t bytes;
  if (own_rank() == 0)
    CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
}

TEST(mpi_itself_fails) {
  even_share(ctx, 0);
  counted.fails_allreduce = true;
  CHECK_ERROR(ctx, try_call(ctx, WORLD, good_arguments(HISTOGRAM)), PRIM_ERROR_DEVICE,
              "prim_mpi_histogram: MPI failed: ");
  counted.fails_allreduce = false;
}

TEST(an_unmapped_array_on_one_rank) {
  even_share(ctx, 0);
  prim_context *strict = create_test_context(own_rank() ? 0 : PRIM_REQUIRE_MAPPED);
  bool is_host = info_of(ctx).backend == PRIM_BACKEND_HOST;
  CHECK_ERROR(strict, try_call(strict, WORLD, good_arguments(SORT)),
              is_host ? PRIM_OK : PRIM_ERROR_MAPPING, is_host ? "" : "rank 0: keys is not mapped");
  prim_context_destroy(strict);
}

TEST(a_null_communicator) {
  even_share(ctx, 0);
  CHECK_ERROR(ctx, try_call(ctx, MPI_COMM_NULL, good_arguments(SORT)), PRIM_ERROR_ARGUMENT,
              "comm is MPI_COMM_NULL");
}

TEST(an_intercommunicator) {
  if (n_ranks() == 1)
    SKIP("it needs two ranks");
  even_share(ctx, 0);
  MPI_Comm half, between;
  MPI_Comm_split(WORLD, own_rank() % 2, 0, &half);
  MPI_Intercomm_create(half, 0, WORLD, !(own_rank() % 2), 0, &between);
  CHECK_ERROR(ctx, try_call(ctx, between, good_arguments(SORT)), PRIM_ERROR_ARGUMENT,
              "comm is an intercommunicator");
  MPI_Comm_free(&between);
  MPI_Comm_free(&half);
}

/* Each rank's samples fit the counts, and all together do not. */
HUGE_TEST(counts_too_narrow_for_the_whole) {
  size_t n = (size_t)INT32_MAX / (size_t)n_ranks() + 1;
  uint8_t *zeros = allocate(n, 1);
  int32_t narrow = 7;
  uint32_t wide;
  CHECK_ERROR(ctx, prim_mpi_histogram(ctx, WORLD, zeros, n, 0, 1, 1, &narrow), PRIM_ERROR_ARGUMENT,
              "counts is int32, which is too narrow");
  CHECK_EQUAL(narrow, 7);
  CHECK_OK(ctx, prim_mpi_histogram(ctx, WORLD, zeros, n, 0, 1, 1, &wide));
  CHECK_EQUAL(wide, n * (size_t)n_ranks());
  free(zeros);
}
