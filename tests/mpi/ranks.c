#include "ranks.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef PRIM_TESTS_HAVE_DEVICES
#include <omp.h>
#endif

static prim_context *pointer_context;

static void check_refused_outside_mpi(const char *words) {
  prim_context *ctx;
  int keys[] = {2, 1};
  CHECK(prim_context_create(&ctx, PRIM_HOST, 0) == PRIM_OK);
  CHECK_ERROR(ctx, prim_mpi_sort(ctx, WORLD, keys, 2, PRIM_ASCENDING), PRIM_ERROR_ARGUMENT, words);
  CHECK_EQUAL(keys[0], 2);
  prim_context_destroy(ctx);
}

static void stop_mpi(void) {
  prim_context_destroy(pointer_context);
  MPI_Finalize();
  check_refused_outside_mpi("comm cannot be used after MPI_Finalize");
}

/* The harness has the main function, so MPI starts at its first use. */
static void start_mpi(void) {
  if (pointer_context)
    return;
  check_refused_outside_mpi("comm cannot be used before MPI_Init");
  pointer_context = create_test_context(PRIM_DEVICE_POINTERS);
  int provided;
  MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
  atexit(stop_mpi);
  CHECK(n_ranks() <= MOST_RANKS);
}

int own_rank(void) {
  int rank;
  start_mpi();
  MPI_Comm_rank(WORLD, &rank);
  return rank;
}

int n_ranks(void) {
  int ranks;
  start_mpi();
  MPI_Comm_size(WORLD, &ranks);
  return ranks;
}

/* Each rank gets its own of a row of random numbers. */
static size_t own_random_below(size_t limit) {
  size_t own = 0;
  for (int rank = 0; rank < n_ranks(); rank++) {
    size_t drawn = random_below(limit);
    if (rank == own_rank())
      own = drawn;
  }
  return own;
}

static share take_own(share all) {
  all.first = all.starts[own_rank()];
  all.n = all.starts[own_rank() + 1] - all.first;
  return all;
}

share even_share(prim_context *ctx, size_t total) {
  share all = {.where = ALLOCATED, .owner = ctx, .ctx = ctx};
  for (int rank = 0; rank <= n_ranks(); rank++)
    all.starts[rank] = total * (size_t)rank / (size_t)n_ranks();
  set_variable("PRIM_MPI_GPU_AWARE", NULL);
  set_variable("PRIM_MPI_MESSAGE_BYTES", NULL);
  return take_own(all);
}

/* A real GPU's addresses go to MPI only where the library finds that they may. */
static void choose_transport(size_t total) {
  char bytes[32];
  snprintf(bytes, sizeof bytes, "%zu", 8 + total / 16 + own_random_below(total + 1));
  set_variable("PRIM_MPI_MESSAGE_BYTES", random_below(2) ? bytes : NULL);
  set_variable("PRIM_MPI_GPU_AWARE", own_random_below(2) ? "0" : is_on_real_gpu() ? NULL : "1");
}

/* OpenMP may show no GPU to a program that has no kernels of its own. */
static bool can_map_on(prim_context *ctx) {
#ifdef PRIM_TESTS_HAVE_DEVICES
  return info_of(ctx).device != PRIM_HOST && info_of(ctx).device < omp_get_num_devices();
#else
  return false;
#endif
}

share random_share(prim_context *ctx, size_t total) {
  share all = even_share(ctx, total);
  size_t style = random_below(4); /* even; uneven; some ranks empty; most ranks empty */
  for (int rank = 1; style > 0 && rank < n_ranks(); rank++) {
    size_t start = all.starts[rank - 1], left = total - start;
    size_t n = random_below(2 * left / (size_t)(n_ranks() - rank + 1) + 1);
    all.starts[rank] = start + (random_below(style) ? 0 : style == 3 ? left : n);
  }
  choose_transport(total);
  all.where = (placement)own_random_below(N_PLACEMENTS);
  if (all.where == DEVICE_POINTERS)
    all.ctx = pointer_context;
  else if (all.where == MAPPED && !can_map_on(ctx))
    all.where = STAGED;
  return take_own(all);
}

static void set_mapping(part placed, bool is_mapped) {
#ifdef PRIM_TESTS_HAVE_DEVICES
  test_array array = placed.array;
  int device = info_of(array.ctx).device;
  if (placed.where == MAPPED && array.bytes > 0)
    CHECK((is_mapped ? omp_target_associate_ptr(array.host, array.device, array.bytes, 0, device)
                     : omp_target_disassociate_ptr(array.host, device)) == 0);
#endif
}

part place_whole(const share *own, const void *items, size_t n, size_t item_size) {
  part placed = {.array = place(own->owner, items, n, item_size, random_skew(item_size)),
                 .where = own->where};
  placed.given =
      own->where == STAGED || own->where == MAPPED ? placed.array.host : placed.array.device;
  set_mapping(placed, true);
  return placed;
}

part place_part(const share *own, const void *whole, size_t item_size) {
  return place_whole(own, whole ? (const char *)whole + own->first * item_size : NULL, own->n,
                     item_size);
}

void *contents(part placed) {
  return placed.where == STAGED ? placed.array.host : fetch(placed.array);
}

void release_part(part placed) {
  set_mapping(placed, false);
  release(placed.array);
}

void check_part(const share *own, part placed, const void *whole, size_t item_size) {
  CHECK_ITEMS(contents(placed), (const char *)whole + own->first * item_size, own->n, item_size);
  release_part(placed);
}
