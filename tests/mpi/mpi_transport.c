/* How the library uses its communicator, and which memory it hands to MPI. */
#include <stdio.h>
#include <stdlib.h>

#include "ranks.h"
#include "traffic.h"

TEST(a_receive_of_the_callers_matches_none_of_prims_messages) {
  even_share(ctx, 0);
  int key = -own_rank(), heard = 0, said = 42, is_done;
  MPI_Request request;
  MPI_Irecv(&heard, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &request);
  CHECK_OK(ctx, prim_mpi_sort(ctx, WORLD, &key, 1, PRIM_ASCENDING));
  CHECK_EQUAL(key, own_rank() + 1 - n_ranks());
  MPI_Test(&request, &is_done, MPI_STATUS_IGNORE);
  CHECK(!is_done);
  MPI_Send(&said, 1, MPI_INT, own_rank(), 0, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  CHECK_EQUAL(heard, said);
}

TEST(each_communicator_has_its_own_order_and_one_duplicate) {
  even_share(ctx, 0);
  for (int round = 0; round < 2; round++) {
    MPI_Comm reversed_half;
    MPI_Comm_split(WORLD, own_rank() % 2, -own_rank(), &reversed_half);
    counted = (traffic){0};
    int one = 1, before, members;
    CHECK_OK(ctx, prim_mpi_exclusive_scan(ctx, reversed_half, &one, 1, PRIM_SUM, &before, NULL));
    CHECK_OK(NULL, prim_mpi_reduce(NULL, reversed_half, &one, 1, PRIM_SUM, &members));
    CHECK_EQUAL(before, (n_ranks() - 1 - own_rank()) / 2);
    CHECK_EQUAL(members, before + 1 + own_rank() / 2);
    MPI_Comm_free(&reversed_half);
    CHECK(counted.duplicates == 1 && counted.frees == 2);
  }
}

/* Sorts keys that all go to the rank opposite. Returns whether MPI wrote them where they lie. */
static bool goes_directly(prim_context *ctx, const char *awareness) {
  enum { N = 3000 };
  share own = even_share(ctx, N * (size_t)n_ranks());
  set_variable("PRIM_MPI_GPU_AWARE", awareness);
  uint32_t items[N];
  for (size_t i = 0; i < N; i++)
    items[i] = (uint32_t)(own.starts[n_ranks()] - 1 - own.first - i);
  part keys = place_whole(&own, items, N, sizeof *items);
  counted = (traffic){0};
  CHECK_OK(ctx, prim_context_reset_stats(ctx));
  CHECK_OK(ctx, prim_mpi_sort(ctx, WORLD, (uint32_t *)keys.given, N, PRIM_ASCENDING));
  bool is_direct = counted.last_received == keys.given;
  bool is_copied = !is_direct && counted.last_received;
  CHECK_EQUAL(stats_of(ctx).bytes_staged, is_copied ? 2 * sizeof items : 0);
  for (size_t i = 0; i < N; i++)
    items[i] = (uint32_t)(own.first + i);
  CHECK_ITEMS(contents(keys), items, N, sizeof *items);
  release_part(keys);
  MPI_Bcast(&is_direct, 1, MPI_C_BOOL, 0, WORLD);
  return is_direct;
}

TEST(device_memory_goes_to_mpi_only_if_it_may) {
  if (n_ranks() == 1)
    SKIP("one rank sends nothing");
  bool is_host = info_of(ctx).backend == PRIM_BACKEND_HOST, by_default = goes_directly(ctx, NULL);
  CHECK_EQUAL(goes_directly(ctx, "0"), is_host);
  if (is_on_real_gpu()) {
    printf("(%s) ", by_default ? "this MPI is GPU-aware" : "this MPI is not GPU-aware");
    return;
  }
  CHECK_EQUAL(by_default, is_host);
  CHECK(goes_directly(ctx, "1"));
}
