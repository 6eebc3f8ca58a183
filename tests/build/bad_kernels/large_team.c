/* A team takes a word more than half of an AMD processor's team memory. */
#include <omp.h>

#include <prim/arch/launch.h>

typedef struct {
  int words[8192 + 1];
} half_and_more;

void launch(int n);

void launch(int n) {
#pragma omp target teams
  {
    PRIM_TEAM_LOCAL(half_and_more, storage)
#pragma omp parallel firstprivate(n)
    prim_let_escape(&storage.words[n]);
  }
}
