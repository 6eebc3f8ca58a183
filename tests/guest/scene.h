/* A scene is a test that needs a process to itself, in which nothing has started. A program runs
 * each of its scenes in a new copy of itself, or the one that it is given by name. */
#ifndef PRIM_TESTS_SCENE_H
#define PRIM_TESTS_SCENE_H

#include <stdbool.h>

#include <prim/prim.h>

#define SCENE(name)                                                                                \
  static void play_##name(void);                                                                   \
  __attribute__((constructor)) static void add_##name(void) { add_scene(#name, play_##name); }     \
  static void play_##name(void)

#define CHECK(condition) check(condition, #condition, __LINE__)
#define CHECK_OK(call) check_outcome(NULL, call, PRIM_OK, "", __LINE__)
#define CHECK_ERROR(ctx, call, status, words) check_outcome(ctx, call, status, words, __LINE__)

void add_scene(const char *name, void (*play)(void));
void check(bool holds, const char *what, int line);
void check_outcome(prim_context *ctx, prim_status got, prim_status expected, const char *words,
                   int line);

prim_context *new_context(int device, unsigned flags);
prim_info info_of(prim_context *ctx);
uint64_t bytes_staged(prim_context *ctx);

/* These wait for it, and fail if it fails. */
void in_a_thread(void (*body)(void *), void *argument);
void in_a_child(void (*body)(void *), void *argument);

/* Long enough for staging to read it with the host's threads. */
enum { LONG = 1 << 18 };

void fill(int *items, size_t n, int value);

#endif
