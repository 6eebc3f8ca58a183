/* Says what the library holds, where this process would run its calls and why, and tests them. */
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "self_test.h"

enum { MOST_CPUS = 8 * CPU_SETSIZE };
static cpu_set_t allowed[MOST_CPUS / CPU_SETSIZE]; /* empty if they are not known */

static void find_cpus(void) { sched_getaffinity(0, sizeof allowed, allowed); }

/* It runs before any library starts: under OMP_PROC_BIND, OpenMP binds this thread to one place. */
__attribute__((section(".preinit_array"), used)) static void (*const run_first)(void) = find_cpus;

/* As ranges, such as 0-3,8. */
static void print_cpus(void) {
  const char *separator = ", on CPUs ";
  for (size_t first = 0, end; first < MOST_CPUS; first = end + 1) {
    for (end = first; CPU_ISSET_S(end, sizeof allowed, allowed);)
      end++;
    if (end == first)
      continue;
    printf("%s%zu", separator, first);
    if (end - first > 1)
      printf("-%zu", end - 1);
    separator = ",";
  }
}

/* The context is made either way. A failure is printed. */
static bool open_device(int device, prim_context **ctx, prim_info *info) {
  if (prim_context_create(ctx, device, 0) == PRIM_OK && prim_context_info(*ctx, info) == PRIM_OK)
    return true;
  printf("FAILED: %s\n", prim_last_error(*ctx));
  return false;
}

static void describe(int device) {
  prim_context *ctx;
  prim_info info;
  bool is_open = open_device(device, &ctx, &info);
  if (is_open && device == PRIM_HOST) {
    printf("threads %d, vectors %s", info.host_threads, prim_host_vectors(ctx));
    print_cpus();
    printf("\n");
  } else if (is_open) {
    printf("%s, lanes %d\n", info.name, info.lanes);
  }
  prim_context_destroy(ctx);
}

static bool choose_and_test(const char *label, int device) {
  prim_context *ctx;
  prim_info info;
  printf("%-15s", label);
  bool works = open_device(device, &ctx, &info);
  if (works) {
    printf("%s\n  why:         %s\n", info.name, info.reason);
    fflush(stdout); /* a launch that fails ends the process */
    const char *fault = self_test(ctx);
    printf("  self-test:   %s%s\n", fault ? "FAILED: " : "passed", fault ? fault : "");
    works = !fault;
  }
  prim_context_destroy(ctx);
  return works;
}

int main(int argc, char **argv) {
  if (argc > 1) {
    fprintf(
        stderr,
        "usage: %s\nIt takes no arguments, and obeys PRIM_DEVICE, PRIM_REQUIRE_GPU and PRIM_LOG.\n",
        argv[0]);
    return 2;
  }
  printf("version:       %d.%d.%d\n", PRIM_VERSION_MAJOR, PRIM_VERSION_MINOR, PRIM_VERSION_PATCH);
  printf("architectures: %s\n", prim_architectures());
  printf("host:          ");
  describe(PRIM_HOST);
  printf("devices:       %d\n", prim_device_count());
  for (int device = 0; device < prim_device_count(); device++) {
    printf("  ");
    describe(device);
  }
  bool works = choose_and_test("by default:", PRIM_DEFAULT_DEVICE);
  works &= choose_and_test("by rank:", PRIM_RANK_DEVICE);
  return works ? EXIT_SUCCESS : EXIT_FAILURE;
}
