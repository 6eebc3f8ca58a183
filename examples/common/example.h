/* What the examples share. None of these returns from a failure: it prints why, and exits. */
#ifndef PRIM_EXAMPLES_COMMON_EXAMPLE_H
#define PRIM_EXAMPLES_COMMON_EXAMPLE_H

#include <stdbool.h>

#include <prim/prim.h>

/* PROGRAM [--gpu] [FILE | COUNT], where a NULL `file_kind` allows no FILE. */
typedef struct {
  bool needs_gpu;
  const char *file; /* or NULL, for `count` generated items */
  size_t count;
} options;

options read_options(char **argv, const char *file_kind, size_t default_count);

/* Opens the default device, and prints which it is. */
prim_context *open_device(options chosen);

_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
void must(prim_context *ctx, prim_status status);
void check(bool holds, const char *claim);

/* Fails if anything was allocated or copied since the statistics were reset. */
void check_all_stayed_on_device(prim_context *ctx);

void *host_array(size_t count, size_t item_size);
void *resize(void *array, size_t count, size_t item_size);

/* Device arrays last as long as their context. */
void *device_array(prim_context *ctx, size_t count, size_t item_size);
void *upload(prim_context *ctx, const void *host, size_t count, size_t item_size);
void *download(prim_context *ctx, const void *device, size_t count, size_t item_size);

double seconds(void);
void print_speed(const char *what, double elapsed, size_t count, const char *items);

/* In [0, 1), and the same on every run. */
float random_fraction(void);

#endif
