#include "scene.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SCENES = 64, MOST_SECONDS = 60 };

static struct {
  const char *name;
  void (*play)(void);
} scenes[MOST_SCENES];
static size_t n_scenes;

void add_scene(const char *name, void (*play)(void)) {
  scenes[n_scenes].name = name;
  scenes[n_scenes++].play = play;
}

void check(bool holds, const char *what, int line) {
  if (holds)
    return;
  fprintf(stderr, "line %d: %s is false\n", line, what);
  _Exit(EXIT_FAILURE);
}

void check_outcome(prim_context *ctx, prim_status got, prim_status expected, const char *words,
                   int line) {
  if (got == expected && (got == PRIM_OK || strstr(prim_last_error(ctx), words)))
    return;
  fprintf(stderr, "line %d: got %d \"%s\", expected %d \"%s\"\n", line, (int)got,
          prim_last_error(ctx), (int)expected, words);
  _Exit(EXIT_FAILURE);
}

prim_context *new_context(int device, unsigned flags) {
  prim_context *ctx;
  prim_status status = prim_context_create(&ctx, device, flags);
  CHECK_ERROR(ctx, status, PRIM_OK, "");
  return ctx;
}

prim_info info_of(prim_context *ctx) {
  prim_info info;
  CHECK_ERROR(ctx, prim_context_info(ctx, &info), PRIM_OK, "");
  return info;
}

uint64_t bytes_staged(prim_context *ctx) {
  prim_stats stats;
  CHECK_ERROR(ctx, prim_context_stats(ctx, &stats), PRIM_OK, "");
  return stats.bytes_staged;
}

void fill(int *items, size_t n, int value) {
  for (size_t i = 0; i < n; i++)
    items[i] = value;
}

typedef struct {
  void (*body)(void *);
  void *argument;
} errand;

static void *run_errand(void *work) {
  const errand *given = work;
  given->body(given->argument);
  return NULL;
}

void in_a_thread(void (*body)(void *), void *argument) {
  pthread_t thread;
  errand given = {body, argument};
  CHECK(pthread_create(&thread, NULL, run_errand, &given) == 0);
  CHECK(pthread_join(thread, NULL) == 0);
}

/* Its wait status, which is 0 for a success. The alarm ends one that hangs. */
static int status_of_child(void (*body)(void *), void *argument) {
  fflush(stdout);
  pid_t child = fork();
  if (child == 0) {
    alarm(MOST_SECONDS);
    body(argument);
    _Exit(EXIT_SUCCESS);
  }
  int status;
  return child > 0 && waitpid(child, &status, 0) == child ? status : -1;
}

void in_a_child(void (*body)(void *), void *argument) {
  CHECK(status_of_child(body, argument) == 0);
}

static void become_scene(void *name) {
  execl("/proc/self/exe", "scene", (const char *)name, (char *)NULL);
  _Exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
  size_t n_passed = 0, n_failed = 0;
  for (size_t i = 0; i < n_scenes; i++) {
    if (argc > 1 && strcmp(argv[1], scenes[i].name) == 0) {
      scenes[i].play();
      return EXIT_SUCCESS;
    }
    if (argc > 1)
      continue;
    int status = status_of_child(become_scene, (void *)scenes[i].name);
    printf("%s: %s (%#x)\n", scenes[i].name, status ? "FAILED" : "ok", (unsigned)status);
    ++*(status ? &n_failed : &n_passed);
  }
  return n_passed && !n_failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
