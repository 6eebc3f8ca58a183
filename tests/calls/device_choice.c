/* Where a context runs, and the reason that it gives. */
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/variables.h"

static void check_choice(int wanted, int expected, const char *reason) {
  prim_context *ctx;
  prim_status status = prim_context_create(&ctx, wanted, 0);
  CHECK_OK(ctx, status);
  prim_info info = info_of(ctx);
  describe_case("device %d gave \"%s\", since \"%s\"", wanted, info.name, info.reason);
  CHECK_EQUAL(info.device, expected);
  CHECK_EQUAL(info.backend == PRIM_BACKEND_HOST, expected == PRIM_HOST);
  CHECK(strstr(info.reason, reason));
  prim_context_destroy(ctx);
}

static int count_devices(void) {
  for (int count = 0;; count++) {
    prim_context *ctx;
    bool exists = prim_context_create(&ctx, count, 0) == PRIM_OK && info_of(ctx).device == count;
    prim_context_destroy(ctx);
    if (!exists)
      return count;
  }
}

TEST(by_name_and_by_number) {
  int count = count_devices();
  CHECK_EQUAL(prim_device_count(), count);
  check_choice(PRIM_HOST, PRIM_HOST, "PRIM_HOST was asked for");
  if (count == 0) {
    check_choice(PRIM_DEFAULT_DEVICE, PRIM_HOST, "GPU");
    check_choice(0, PRIM_HOST, "GPU");
  } else {
    check_choice(PRIM_DEFAULT_DEVICE, 0, "OpenMP's default device");
    check_choice(count - 1, count - 1, "by number");
  }
  prim_context *beyond;
  prim_status status = prim_context_create(&beyond, count ? count : 1, 0);
  CHECK_ERROR(beyond, status, PRIM_ERROR_DEVICE, count ? "the devices are 0 to" : "GPU");
  prim_context_destroy(beyond);
}

TEST(the_description_fits_the_back_end) {
  static const char *const names[] = {[PRIM_BACKEND_HOST] = "host",
                                      [PRIM_BACKEND_NVIDIA] = "NVIDIA sm_",
                                      [PRIM_BACKEND_AMD] = "AMD",
                                      [PRIM_BACKEND_CPU_DEVICE] = "CPU device 0",
                                      [PRIM_BACKEND_EMULATOR] = "emulator"};
  prim_info info = info_of(ctx);
  CHECK(strstr(info.name, names[info.backend]) == info.name);
  CHECK(runs_kernels() ? info.lanes == 32 || info.lanes == 64 : info.lanes == 1);
}

TEST(require_gpu_names_the_cause) {
  prim_context *relaxed, *strict;
  CHECK_EQUAL(prim_context_create(&relaxed, PRIM_DEFAULT_DEVICE, 0), PRIM_OK);
  prim_info found = info_of(relaxed);
  prim_status status = prim_context_create(&strict, PRIM_DEFAULT_DEVICE, PRIM_REQUIRE_GPU);
  if (found.backend == PRIM_BACKEND_HOST)
    CHECK_ERROR(strict, status, PRIM_ERROR_DEVICE, found.reason);
  else if (found.backend == PRIM_BACKEND_CPU_DEVICE)
    CHECK_ERROR(strict, status, PRIM_ERROR_DEVICE, "this build's devices are CPUs");
  else
    CHECK_OK(strict, status);
  prim_context_destroy(strict);
  prim_context_destroy(relaxed);
}

TEST(each_launcher_wins_over_those_that_it_may_run_under) {
  static const char *const outermost_first[] = {
      "SLURM_LOCALID",   "FLUX_TASK_LOCAL_ID",        "PALS_LOCAL_RANKID",
      "MPI_LOCALRANKID", "MV2_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_RANK"};
  if (count_devices() == 0)
    SKIP("there is no device to choose");
  for (size_t i = 0; i < COUNT_OF(outermost_first); i++) {
    set_variable(outermost_first[i], (char[]){(char)('1' + i), 0});
    check_choice(PRIM_RANK_DEVICE, (int)(i + 1) % count_devices(), outermost_first[i]);
  }
  for (size_t i = 0; i < COUNT_OF(outermost_first); i++)
    set_variable(outermost_first[i], NULL);
}

TEST(by_rank_on_the_node) {
  static const struct {
    const char *open_mpi, *mpich, *slurm;
    int rank;
  } cases[] = {{"1", NULL, NULL, 1}, {NULL, "2", NULL, 2}, {NULL, NULL, "3", 3},
               {"6", NULL, "1", 6},  {"", "-1", "2", 2},   {"1x", "99999999999", NULL, 0},
               {NULL, NULL, NULL, 0}};
  int count = count_devices();
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    set_variable("OMPI_COMM_WORLD_LOCAL_RANK", cases[i].open_mpi);
    set_variable("MPI_LOCALRANKID", cases[i].mpich);
    set_variable("SLURM_LOCALID", cases[i].slurm);
    check_choice(PRIM_RANK_DEVICE, count ? cases[i].rank % count : PRIM_HOST,
                 count ? "rank" : "GPU");
    CHECK_EQUAL(prim_device_of_rank(), count ? cases[i].rank % count : 0);
  }
}
