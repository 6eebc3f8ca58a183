/* Usage: prim_tests --on host|device|gpu [--huge] [--seed N] [--threads N]
 *                   [--way waiting|queued|graph] [--cases N] [--seconds S] [PREFIX...]
 *
 * Runs the tests whose "file.name" starts with a prefix, or all. `device` takes any device but the
 * host, and `gpu` fails rather than falls back. --cases and --seconds say how long the fuzzer goes
 * on. --way is queued_way.h's. The exit status is 77 if every test was skipped. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <prim/device/tuning.h>

#include "arrays.h"
#include "queued_way.h"
#include "random.h"
#include "run.h"
#include "test.h"
#include "tile_sizes.h"

enum { EXIT_SKIPPED = 77 };

typedef struct {
  char name[128];
  void (*run)(prim_context *);
  bool is_huge;
} test;

static test tests[1024];
static size_t n_tests;

static struct {
  const char *place;
  bool wants_huge;
  uint64_t seed, cases;
  double end;
  int threads; /* of the host */
  prim_backend backend;
  way_of_calling way;
} run = {.seed = 1, .threads = 3}; /* three make uneven shares, on any machine */

void register_test(const char *file, const char *name, void (*body)(prim_context *), bool is_huge) {
  CHECK(n_tests < COUNT_OF(tests));
  const char *slash = strrchr(file, '/'), *stem = slash ? slash + 1 : file;
  test *added = &tests[n_tests++];
  *added = (test){.run = body, .is_huge = is_huge};
  snprintf(added->name, sizeof added->name, "%.*s.%s", (int)strcspn(stem, "."), stem, name);
}

/* Asking where a test runs does not count as a check. */
prim_info info_of(prim_context *ctx) {
  prim_info info;
  if (prim_context_info(ctx, &info) != PRIM_OK)
    FAIL("%s", prim_last_error(ctx));
  return info;
}

prim_stats stats_of(prim_context *ctx) {
  prim_stats stats;
  CHECK_OK(ctx, prim_context_stats(ctx, &stats));
  return stats;
}

prim_context *create_test_context(unsigned flags) {
  CHECK(run.place);
  bool on_host = strcmp(run.place, "host") == 0;
  if (strcmp(run.place, "gpu") == 0)
    flags |= PRIM_REQUIRE_GPU;
  if (run.way != WAITING)
    flags |= PRIM_QUEUED;
  prim_context *ctx;
  prim_status status = prim_context_create(&ctx, on_host ? PRIM_HOST : PRIM_DEFAULT_DEVICE, flags);
  CHECK_OK(ctx, status);
  CHECK((info_of(ctx).backend == PRIM_BACKEND_HOST) == on_host);
  CHECK_OK(ctx, prim_context_set_threads(ctx, run.threads));
  return ctx;
}

bool is_emulated(void) { return run.backend == PRIM_BACKEND_EMULATOR; }
bool is_on_real_gpu(void) {
  return run.backend == PRIM_BACKEND_NVIDIA || run.backend == PRIM_BACKEND_AMD;
}
bool runs_kernels(void) { return is_emulated() || is_on_real_gpu(); }

static bool starts_with(const test *candidate, const char *prefix) {
  return strncmp(candidate->name, prefix, strlen(prefix)) == 0;
}

static bool is_selected(const test *candidate, char **prefixes) {
  bool matches = !*prefixes;
  for (; *prefixes; prefixes++)
    matches |= starts_with(candidate, *prefixes);
  return matches && candidate->is_huge == run.wants_huge;
}

/* A test that is renamed would otherwise drop out of a list of prefixes unnoticed. */
static bool each_names_a_test(char **prefixes) {
  bool all_do = true;
  for (; *prefixes; prefixes++) {
    bool is_found = false;
    for (size_t i = 0; i < n_tests; i++)
      is_found |= starts_with(&tests[i], *prefixes);
    if (!is_found)
      fprintf(stderr, "no test's name starts with \"%s\"\n", *prefixes);
    all_do &= is_found;
  }
  return all_do;
}

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool calls_wait(void) { return run.way == WAITING; }
bool calls_are_graphs(void) { return run.way == AS_GRAPHS; }
way_of_calling way_of_run(void) { return run.way; }
prim_backend backend_of_run(void) { return run.backend; }
uint64_t seed_of_run(void) { return run.seed; }

bool wants_another_case(size_t done, size_t usual) {
  if (!run.cases && run.end == 0)
    return done < usual;
  return done < run.cases || seconds_now() < run.end;
}

/* What one launch left there would spoil some later call, far from the fault. */
static void check_counters_are_zero(prim_context *ctx) {
  static const char zeros[PRIM_COUNTER_BYTES];
  char counters[PRIM_COUNTER_BYTES];
  if (!runs_kernels())
    return;
  describe_case("the context's counters, after the test");
  prim_wait(ctx); /* a refusal that the test expected */
  CHECK_OK(ctx, prim_copy_to_host(ctx, prim_counters_of(ctx), sizeof counters, counters));
  CHECK_ITEMS(counters, zeros, sizeof counters, 1);
}

/* Returns false if the test was skipped. */
static bool run_test(const test *chosen) {
  printf("%s ", chosen->name);
  fflush(stdout);
  describe_case("%s", chosen->name);
  seed_random(run.seed);
  double start = seconds_now();
  prim_context *ctx = create_test_context(0);
  forget_placed_arrays();
  let_calls_through(false);
  keep_zeros_from_calls(false);
  begin_test();
  chosen->run(ctx);
  const char *reason = why_skipped();
  check_counters_are_zero(ctx);
  prim_context_destroy(ctx);
  if (reason)
    printf("skipped: %s\n", reason);
  else
    printf("ok (%.1f s)\n", seconds_now() - start);
  return !reason;
}

static bool read_way(const char *word) {
  static const char *const names[] = {[WAITING] = "waiting", "queued", "graph"};
  for (run.way = WAITING; run.way <= AS_GRAPHS; run.way++)
    if (strcmp(word, names[run.way]) == 0)
      return true;
  return false;
}

/* Returns the prefixes, or NULL if the options are wrong. */
static char **read_options(char **word) {
  for (; *word && **word == '-'; word++) {
    if (strcmp(*word, "--huge") == 0)
      run.wants_huge = true;
    else if (strcmp(*word, "--on") == 0 && word[1])
      run.place = *++word;
    else if (strcmp(*word, "--way") == 0 && word[1] && read_way(word[1]))
      word++;
    else if (strcmp(*word, "--seed") == 0 && word[1])
      run.seed = strtoull(*++word, NULL, 10);
    else if (strcmp(*word, "--threads") == 0 && word[1])
      run.threads = (int)strtol(*++word, NULL, 10);
    else if (strcmp(*word, "--cases") == 0 && word[1])
      run.cases = strtoull(*++word, NULL, 10);
    else if (strcmp(*word, "--seconds") == 0 && word[1])
      run.end = seconds_now() + strtod(*++word, NULL);
    else
      return NULL;
  }
  return run.place ? word : NULL;
}

/* Visible, so that loader.c finds it in the suite as a module. */
__attribute__((visibility("default"))) int main(int argc, char **argv) {
  char **prefixes = read_options(argv + 1);
  if (!prefixes) {
    fprintf(stderr,
            "usage: %s --on host|device|gpu [--huge] [--seed N] [--threads N] "
            "[--way waiting|queued|graph] [--cases N] [--seconds S] [PREFIX...]\n",
            argv[0]);
    return EXIT_FAILURE;
  }
  name_case_at_death();
  prim_context *ctx = create_test_context(0);
  run.backend = info_of(ctx).backend;
  find_tile_sizes(prim_architecture_of(ctx));
  printf("on %s, seed %llu\n", info_of(ctx).name, (unsigned long long)run.seed);
  prim_context_destroy(ctx);

  size_t selected = 0, passed = 0;
  for (size_t i = 0; i < n_tests; i++)
    if (is_selected(&tests[i], prefixes)) {
      selected++;
      passed += run_test(&tests[i]);
    }
  printf("%zu tests passed and %zu skipped\n", passed, selected - passed);
  if (!each_names_a_test(prefixes) || !selected)
    return EXIT_FAILURE;
  return passed ? EXIT_SUCCESS : EXIT_SKIPPED;
}
