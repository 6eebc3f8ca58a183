/* PRIM_LOG: one line on stderr for each call. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/test.h"
#include "tests/support/variables.h"

typedef void calls(prim_context *ctx, size_t n);

/* What the calls print on a new context, after the line that its creation prints. */
static const char *log_of(const char *setting, calls *make, size_t n) {
  static char text[8192];
  FILE *file = tmpfile();
  int terminal = dup(STDERR_FILENO);
  CHECK(file && terminal >= 0 && dup2(fileno(file), STDERR_FILENO) >= 0);
  set_variable("PRIM_LOG", setting);
  prim_context *ctx = create_test_context(0);
  set_variable("PRIM_LOG", NULL);
  make(ctx, n);
  prim_context_destroy(ctx);
  CHECK(dup2(terminal, STDERR_FILENO) >= 0 && close(terminal) == 0);
  CHECK_EQUAL(fseek(file, 0, SEEK_SET), 0);
  text[fread(text, 1, sizeof text - 1, file)] = '\0';
  fclose(file);
  describe_case("the log is\n%s", text);
  CHECK(!*text || strstr(text, "prim: prim_context_create on ") == text);
  return *text ? strchr(text, '\n') + 1 : text;
}

static void scan_twice(prim_context *ctx, size_t n) {
  int items[1000] = {0};
  prim_inclusive_scan(ctx, items, n / 2, PRIM_SUM, items, NULL);
  prim_inclusive_scan(ctx, items, n, PRIM_SUM, items, NULL);
}

TEST(a_line_says_what_ran_where_and_at_what_cost) {
  SKIP_AS_GRAPHS();
  prim_info info = info_of(ctx);
  char start[200];
  snprintf(start, sizeof start,
           "\nprim: prim_inclusive_scan on %s: items=1000 launches=%d bytes_staged=%d us=",
           info.name, runs_kernels(), info.device == PRIM_HOST ? 0 : 8000);
  const char *line = strstr(log_of("1", scan_twice, 1000), start);
  CHECK(line);
  char *end;
  double time = strtod(line + strlen(start), &end);
  CHECK(time > 0 && time < 600e6 && strcmp(end, "\n") == 0);
}

TEST(nothing_is_printed_unless_asked) {
  CHECK(!*log_of(NULL, scan_twice, 1000) && !*log_of("0", scan_twice, 1000));
}

static void sort_nothing(prim_context *ctx, size_t n) {
  prim_sort(ctx, (int *)NULL, n, PRIM_ASCENDING);
}

TEST(a_failure_is_a_line) {
  SKIP_AS_GRAPHS();
  CHECK(strcmp(log_of("1", sort_nothing, 5),
               "prim: prim_sort: keys is NULL, but its length is 5: status=1\n") == 0);
}

static size_t n_made;

static void make_one_of_each_family(prim_context *ctx, size_t n) {
  int a[2] = {0}, b[2] = {0}, c[2] = {0}, zeros[3] = {0}, bounds[] = {0, (int)n}, scalar = 0;
  size_t count;
  prim_status statuses[] = {prim_reduce(ctx, a, n, PRIM_SUM, &scalar),
                            prim_argmin(ctx, a, n, &count),
                            prim_exclusive_scan(ctx, a, n, PRIM_SUM, b, NULL),
                            prim_histogram(ctx, a, n, 0, 1, 2, b),
                            prim_histogram_edges_add(ctx, a, n, zeros, 2, b),
                            prim_sort(ctx, a, n, PRIM_ASCENDING),
                            prim_argsort(ctx, a, n, PRIM_ASCENDING, b),
                            prim_merge(ctx, a, n, b, 0, PRIM_ASCENDING, c),
                            prim_merge_sort(ctx, a, n, PRIM_ASCENDING),
                            prim_lower_bound(ctx, a, n, b, n, PRIM_ASCENDING, c),
                            prim_bin_offsets(ctx, a, n, 1, c),
                            prim_compact(ctx, a, b, n, &count),
                            prim_compact_arrays(ctx, &PRIM_ARRAY(a), 1, b, n, &count),
                            prim_partition(ctx, a, b, n, &count),
                            prim_unique(ctx, a, n, &count),
                            prim_remove(ctx, a, n, &scalar, &count),
                            prim_flagged_indices(ctx, a, n, b, &count),
                            prim_pad(ctx, a, 1, n / 2, n, &scalar),
                            prim_run_length_encode(ctx, a, n, b, c, &count),
                            prim_reduce_by_key(ctx, a, b, n, PRIM_SUM, a, b, &count),
                            prim_segmented_reduce(ctx, a, n, bounds, n / 2, PRIM_SUM, b),
                            prim_segmented_inclusive_scan(ctx, a, n, bounds, 1, PRIM_SUM, b),
                            prim_segmented_sort(ctx, a, n, bounds, 1, PRIM_ASCENDING),
                            prim_gather(ctx, a, n, zeros, n, b),
                            prim_scatter(ctx, a, zeros, n, b, n),
                            prim_permute(ctx, &PRIM_ARRAY(a), 1, zeros, n),
                            prim_copy_to_device(ctx, a, 0, b),
                            prim_copy_to_host(ctx, a, 0, b)};
  n_made = COUNT_OF(statuses);
}

TEST(every_call_is_one_line_even_with_nothing_to_do) {
  SKIP_AS_GRAPHS();
  for (size_t n = 0; n <= 2; n++) {
    size_t lines = 0;
    for (const char *letter = log_of("1", make_one_of_each_family, n); *letter; letter++)
      lines += *letter == '\n';
    CHECK_EQUAL(lines, n_made);
  }
}
