/* Usage: prim_loader MODULE [ARGUMENT...]
 *
 * Runs the `main` of a program that was linked as a module. A program with kernels from Clang
 * starts CUDA as it is loaded, and compute-sanitizer checks nothing if that came before it was
 * ready. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
  if (argc < 2) {
    fprintf(stderr, "usage: %s MODULE [ARGUMENT...]\n", argv[0]);
    return EXIT_FAILURE;
  }
  void *module = dlopen(argv[1], RTLD_NOW), *symbol = module ? dlsym(module, "main") : NULL;
  if (!symbol) {
    fprintf(stderr, "%s\n", dlerror());
    return EXIT_FAILURE;
  }
  int (*its_main)(int, char **);
  memcpy((void *)&its_main, (const void *)&symbol, sizeof symbol);
  return its_main(argc - 1, argv + 1);
}
