#include "example.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The examples count in 32 bits. */
static const int LARGEST_COUNT = 2000000000;

options read_options(char **argv, const char *file_kind, size_t default_count) {
  options chosen = {.count = default_count};
  const char *input = NULL;
  for (char **word = argv + 1; *word; word++) {
    if (strcmp(*word, "--gpu") == 0)
      chosen.needs_gpu = true;
    else if (input || **word == '-')
      die("usage: %s [--gpu] [%s%sCOUNT]\n--gpu fails rather than runs on the host", argv[0],
          file_kind ? file_kind : "", file_kind ? " | " : "");
    else
      input = *word;
  }
  if (!input)
    return chosen;
  char *end;
  double count = strtod(input, &end);
  if (*end && file_kind)
    chosen.file = input;
  else if (!*end && count >= 1 && count <= LARGEST_COUNT && count == (double)(size_t)count)
    chosen.count = (size_t)count;
  else
    die("the count is %s, but must be a whole number from 1 to %d", input, LARGEST_COUNT);
  return chosen;
}

prim_context *open_device(options chosen) {
  prim_context *ctx;
  prim_status status =
      prim_context_create(&ctx, PRIM_DEFAULT_DEVICE, chosen.needs_gpu ? PRIM_REQUIRE_GPU : 0);
  must(ctx, status);
  prim_info info;
  must(ctx, prim_context_info(ctx, &info));
  printf("Running on: %s (%s)\n", info.name, info.reason);
  return ctx;
}

void die(const char *format, ...) {
  fflush(stdout);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  exit(EXIT_FAILURE);
}

void must(prim_context *ctx, prim_status status) {
  if (status != PRIM_OK)
    die("%s", prim_last_error(ctx));
}

void check(bool holds, const char *claim) {
  if (!holds)
    die("Wrong result: it is not true that %s", claim);
}

void check_all_stayed_on_device(prim_context *ctx) {
  prim_stats stats;
  must(ctx, prim_context_stats(ctx, &stats));
  printf("After the first: %llu launches, %llu allocations, %llu bytes to or from the host\n",
         (unsigned long long)stats.launches, (unsigned long long)stats.allocations,
         (unsigned long long)stats.bytes_staged);
  check(stats.allocations == 0 && stats.bytes_staged == 0, "everything stayed on the device");
}

static void *unless_null(void *array, size_t count, size_t item_size) {
  if (!array)
    die("the host has no memory for %zu items of %zu bytes", count, item_size);
  return array;
}

void *host_array(size_t count, size_t item_size) {
  return unless_null(calloc(count ? count : 1, item_size), count, item_size);
}

void *resize(void *array, size_t count, size_t item_size) {
  return unless_null(realloc(array, count * item_size), count, item_size);
}

void *device_array(prim_context *ctx, size_t count, size_t item_size) {
  void *device;
  must(ctx, prim_alloc(ctx, count * item_size, &device));
  return device;
}

void *upload(prim_context *ctx, const void *host, size_t count, size_t item_size) {
  void *device = device_array(ctx, count, item_size);
  must(ctx, prim_copy_to_device(ctx, host, count * item_size, device));
  return device;
}

void *download(prim_context *ctx, const void *device, size_t count, size_t item_size) {
  void *host = host_array(count, item_size);
  must(ctx, prim_copy_to_host(ctx, device, count * item_size, host));
  return host;
}

double seconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void print_speed(const char *what, double elapsed, size_t count, const char *items) {
  printf("%-14s %10.3f ms %10.1f million %s/s\n", what, elapsed * 1e3,
         elapsed > 0 ? (double)count / elapsed * 1e-6 : 0, items);
}

float random_fraction(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (float)(state >> 40) * 0x1p-24F;
}
