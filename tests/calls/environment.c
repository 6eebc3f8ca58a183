/* What PRIM_DEVICE, PRIM_REQUIRE_GPU and a job's share of the CPUs do to a new context. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/variables.h"

static prim_status create_with(const char *variable, const char *value, prim_context **ctx,
                               int device, unsigned flags) {
  describe_case("%s=%s, device %d", variable, value, device);
  set_variable(variable, value);
  prim_status status = prim_context_create(ctx, device, flags);
  set_variable(variable, NULL);
  return status;
}

static void check_device(const char *variable, const char *value, int asked, int expected) {
  prim_context *ctx;
  prim_status status = create_with(variable, value, &ctx, asked, 0);
  CHECK_OK(ctx, status);
  CHECK_EQUAL(info_of(ctx).device, prim_device_count() ? expected : PRIM_HOST);
  prim_context_destroy(ctx);
}

static void check_refused(const char *variable, const char *value, unsigned flags,
                          prim_status expected, const char *words) {
  prim_context *ctx;
  prim_status status = create_with(variable, value, &ctx, PRIM_DEFAULT_DEVICE, flags);
  CHECK_ERROR(ctx, status, expected, words);
  prim_context_destroy(ctx);
}

TEST(prim_device_replaces_only_the_default) {
  int count = prim_device_count();
  check_device("PRIM_DEVICE", "", PRIM_DEFAULT_DEVICE, 0);
  check_device("PRIM_DEVICE", "default", PRIM_DEFAULT_DEVICE, 0);
  check_device("PRIM_DEVICE", "host", PRIM_DEFAULT_DEVICE, PRIM_HOST);
  check_device("PRIM_DEVICE", count > 1 ? "1" : "0", PRIM_DEFAULT_DEVICE, count > 1);
  set_variable("OMPI_COMM_WORLD_LOCAL_RANK", "7");
  check_device("PRIM_DEVICE", "rank", PRIM_DEFAULT_DEVICE, count ? 7 % count : 0);
  set_variable("OMPI_COMM_WORLD_LOCAL_RANK", NULL);

  check_device("PRIM_DEVICE", "0", PRIM_HOST, PRIM_HOST);
  check_device("PRIM_DEVICE", "host", 0, 0);
  check_device("PRIM_DEVICE", "host", PRIM_RANK_DEVICE, 0);
}

TEST(the_host_is_not_handed_device_pointers) {
  if (prim_device_count())
    check_refused("PRIM_DEVICE", "host", PRIM_DEVICE_POINTERS, PRIM_ERROR_DEVICE,
                  "PRIM_DEVICE is host, but flags has PRIM_DEVICE_POINTERS");
  else
    check_device("PRIM_DEVICE", "host", PRIM_DEFAULT_DEVICE, PRIM_HOST);
}

TEST(prim_require_gpu_spares_only_a_context_that_asks_for_the_host) {
  check_device("PRIM_REQUIRE_GPU", "1", PRIM_HOST, PRIM_HOST);
  check_device("PRIM_REQUIRE_GPU", "0", PRIM_DEFAULT_DEVICE, 0);
  if (runs_kernels())
    check_device("PRIM_REQUIRE_GPU", "1", PRIM_RANK_DEVICE, 0);
  else if (prim_device_count() == 0 || strcmp(prim_architectures(), "cpu") == 0)
    check_refused("PRIM_REQUIRE_GPU", "1", 0, PRIM_ERROR_DEVICE, "PRIM_REQUIRE_GPU is set, but");
  set_variable("PRIM_DEVICE", "host");
  check_refused("PRIM_REQUIRE_GPU", "1", 0, PRIM_ERROR_DEVICE, "is set, but PRIM_DEVICE is host");
  set_variable("PRIM_DEVICE", NULL);
}

TEST(bad_values_are_named) {
  static const char *const devices[] = {
      "gpu", "-1", "1 ", " 1", "0x1", "4294967296", "99999999999999999999"};
  for (size_t i = 0; i < COUNT_OF(devices); i++)
    check_refused("PRIM_DEVICE", devices[i], 0, PRIM_ERROR_ARGUMENT, "\", not default, host, rank");
  check_refused("PRIM_DEVICE", "999", 0, PRIM_ERROR_DEVICE,
                "PRIM_DEVICE's device 999 does not exist");
  check_refused("PRIM_REQUIRE_GPU", "yes", 0, PRIM_ERROR_ARGUMENT,
                "PRIM_REQUIRE_GPU is \"yes\", not 0 or 1");
  check_refused("PRIM_LOG", "2", 0, PRIM_ERROR_ARGUMENT, "PRIM_LOG is \"2\", not 0 or 1");
}

static int threads_with(const char *job_cpus, int asked) {
  prim_context *ctx;
  CHECK_EQUAL(create_with("SLURM_CPUS_PER_TASK", job_cpus, &ctx, PRIM_HOST, 0), PRIM_OK);
  CHECK_OK(ctx, prim_context_set_threads(ctx, asked));
  int threads = info_of(ctx).host_threads;
  prim_context_destroy(ctx);
  return threads;
}

TEST(a_job_bounds_the_default_threads_but_not_a_choice) {
  set_variable("OMP_NUM_THREADS", NULL); /* OpenMP has read it already */
  int by_default = threads_with("", 0);
  CHECK_EQUAL(threads_with("1", 0), 1);
  CHECK_EQUAL(threads_with("100000", 0), by_default);
  CHECK_EQUAL(threads_with("0", 0), by_default);
  CHECK_EQUAL(threads_with("1", 3), 3);
  set_variable("OMP_NUM_THREADS", "2");
  CHECK_EQUAL(threads_with("1", 0), by_default);
  set_variable("OMP_NUM_THREADS", NULL);
}
