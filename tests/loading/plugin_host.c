/* Usage: prim_plugin_host PLUGIN_A PLUGIN_B STEP...
 *
 * A program that links no OpenMP, as an interpreter does not. The steps are +a to load plugin A, a
 * to run it and -a to unload it; and the same for b. Each run is made here and then in a new
 * thread, which outlives all the unloading. */
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RUNS = 32 };

static sem_t has_run, may_end;

static void check(bool holds, const char *what) {
  if (holds)
    return;
  fprintf(stderr, "FAILED: %s\n", what);
  _Exit(EXIT_FAILURE);
}

static void run(void *plugin) {
  void *symbol = dlsym(plugin, "gives_right_answers");
  check(symbol, "the plugin has no entry point");
  bool (*entry)(void);
  memcpy((void *)&entry, (const void *)&symbol, sizeof symbol);
  check(entry(), "the plugin got a wrong answer");
}

static void *run_and_linger(void *plugin) {
  run(plugin);
  sem_post(&has_run);
  sem_wait(&may_end);
  return NULL;
}

int main(int argc, char **argv) {
  void *plugins[2] = {NULL, NULL};
  pthread_t threads[MOST_RUNS];
  size_t runs = 0;
  check(argc > 3 && argc <= 3 + MOST_RUNS, "give two plugins and some steps");
  sem_init(&has_run, 0, 0), sem_init(&may_end, 0, 0);
  for (char **step = argv + 3; *step; step++) {
    size_t which = strchr(*step, 'b') != NULL;
    if (**step == '+') {
      plugins[which] = dlopen(argv[1 + which], RTLD_NOW);
      check(plugins[which], dlerror());
      continue;
    }
    check(plugins[which], "that plugin is not loaded");
    if (**step == '-') {
      check(dlclose(plugins[which]) == 0, "dlclose");
      plugins[which] = NULL;
    } else {
      run(plugins[which]);
      check(pthread_create(&threads[runs++], NULL, run_and_linger, plugins[which]) == 0, "thread");
      sem_wait(&has_run);
    }
  }
  for (size_t i = 0; i < runs; i++)
    sem_post(&may_end);
  for (size_t i = 0; i < runs; i++)
    pthread_join(threads[i], NULL);
  printf("%zu runs were right\n", 2 * runs);
  return EXIT_SUCCESS;
}
