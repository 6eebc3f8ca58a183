/* The calls on fields beside the Fortran compiler's intrinsics, on one thread. It prints the least
 * of several times, and fails if the results differ. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <prim/prim.h>

typedef enum {
  SUM,
  MASKED_SUM,
  MAX,
  MASKED_MAX,
  FLOAT_SUM,
  FLOAT_MAX,
  SUM_1,
  SUM_2,
  SUM_3,
  MASKED_MAX_3,
  DOT,
  NORM,
  COUNT,
  MAXLOC,
  MASKED_MAXLOC,
  SUMMARY,
  N_CASES
} contest;

static const char *const names[N_CASES] = {"sum",           "sum, mask",
                                           "maxval",        "maxval, mask",
                                           "sum of floats", "maxval of floats",
                                           "sum, dim=1",    "sum, dim=2",
                                           "sum, dim=3",    "maxval, dim=3, mask",
                                           "dot_product",   "norm2",
                                           "count",         "maxloc",
                                           "maxloc, mask",  "summary"};

void run_intrinsic(contest which, int nx, int ny, int nz, const double *t, const double *u,
                   const float *f, const bool *wet, double *out);

typedef struct {
  size_t nx, ny, nz, padded;
  double *t, *u;
  float *f;
  bool *wet;
} fields;

static prim_shape interior_of(const fields *all, size_t size) {
  size_t row = (all->nx + 2) * size;
  return (prim_shape){3,
                      {all->nx, all->ny, all->nz},
                      {(ptrdiff_t)size, (ptrdiff_t)row, (ptrdiff_t)(row * (all->ny + 2))}};
}

static size_t results_of(const fields *all, contest which) {
  switch (which) {
  case SUM_1: return all->ny * all->nz;
  case SUM_2: return all->nx * all->nz;
  case SUM_3:
  case MASKED_MAX_3: return all->nx * all->ny;
  case MAXLOC:
  case MASKED_MAXLOC: return 3;
  default: return which == SUMMARY ? 4 : 1;
  }
}

static prim_status run_prim(prim_context *ctx, contest which, const fields *all, double *out) {
  size_t n = all->nx * all->ny * all->nz, first = all->nx + 3, n_out = results_of(all, which);
  prim_shape of_t = interior_of(all, sizeof *all->t), of_f = interior_of(all, sizeof *all->f),
             of_wet = interior_of(all, sizeof *all->wet);
  const double *t = PRIM_SECTION(all->t + first, &of_t);
  const float *f = PRIM_SECTION(all->f + first, &of_f);
  const bool *wet = PRIM_SECTION(all->wet + first, &of_wet);
  prim_scope scope = {.dims = which >= SUM_1 && which <= SUM_3 ? PRIM_DIM(which - SUM_1)
                              : which == MASKED_MAX_3          ? PRIM_DIM(2)
                                                               : 0};
  if (which == MASKED_SUM || which == MASKED_MAX || which == MASKED_MAX_3 || which == MASKED_MAXLOC)
    scope.mask = PRIM_MASK(wet, n);
  float single = 0;
  int whole[3] = {0};
  prim_summary summary = {0};
  prim_status status;
  switch (which) {
  case MAX:
  case MASKED_MAX:
  case MASKED_MAX_3: return prim_reduce_over(ctx, t, n, &scope, PRIM_MAX, out, n_out);
  case DOT: return prim_dot(ctx, all->t, all->u, all->padded, PRIM_SUM, out);
  case NORM: return prim_norm2(ctx, t, n, out);
  case FLOAT_SUM:
  case FLOAT_MAX:
    status = prim_reduce(ctx, f, n, which == FLOAT_SUM ? PRIM_SUM : PRIM_MAX, &single);
    *out = (double)single;
    return status;
  case COUNT:
    status = prim_count(ctx, wet, n, whole);
    *out = *whole;
    return status;
  case MAXLOC:
  case MASKED_MAXLOC:
    status = prim_maxloc(ctx, t, n, &scope, whole, 3);
    for (size_t d = 0; d < 3; d++)
      out[d] = whole[d] + 1;
    return status;
  case SUMMARY:
    status = prim_summarize(ctx, t, n, &summary);
    out[0] = summary.min, out[1] = summary.max, out[2] = summary.mean, out[3] = summary.variance;
    return status;
  default: return prim_reduce_over(ctx, t, n, &scope, PRIM_SUM, out, n_out);
  }
}

static double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void *allocate(size_t n, size_t size) {
  void *memory = calloc(n, size);
  if (!memory)
    abort();
  return memory;
}

/* Land lies in blocks, so the intrinsics' branches are predictable. The floats add up exactly. */
static fields make_fields(size_t nx, size_t ny, size_t nz) {
  size_t n = (nx + 2) * (ny + 2) * nz;
  fields all = {nx,
                ny,
                nz,
                n,
                allocate(n, sizeof(double)),
                allocate(n, sizeof(double)),
                allocate(n, sizeof(float)),
                allocate(n, sizeof(bool))};
  uint64_t state = 1;
  for (size_t i = 0; i < n; i++) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    all.t[i] = all.u[n - 1 - i] = (double)(state >> 11) * 0x1p-53;
    all.f[i] = (float)(state >> 62) - 1;
    all.wet[i] = i / 37 % 4 != 0;
  }
  return all;
}

static bool compete(prim_context *ctx, const fields *all, contest which) {
  size_t n_out = results_of(all, which);
  double *ours = allocate(n_out, sizeof *ours), *theirs = allocate(n_out, sizeof *theirs);
  double least[2] = {INFINITY, INFINITY};
  bool agree = true;
  for (size_t round = 0; round < 5 + 20000000 / all->padded; round++) {
    double start = microseconds();
    agree &= run_prim(ctx, which, all, ours) == PRIM_OK;
    double middle = microseconds();
    run_intrinsic(which, (int)all->nx, (int)all->ny, (int)all->nz, all->t, all->u, all->f, all->wet,
                  theirs);
    least[1] = fmin(least[1], microseconds() - middle);
    least[0] = fmin(least[0], middle - start);
  }
  for (size_t i = 0; i < n_out; i++) /* the max of nothing is not infinite in Fortran */
    agree &= ours[i] == -INFINITY ? theirs[i] < -1e308
                                  : fabs(ours[i] - theirs[i]) <= 1e-9 * fabs(ours[i]);
  printf("%-20s %10.1f %10.1f %6.2f%s\n", names[which], least[0], least[1], least[1] / least[0],
         agree ? "" : " FAILED");
  free(ours), free(theirs);
  return agree;
}

int main(void) {
  static const size_t shapes[][3] = {{64, 48, 20}, {368, 296, 75}};
  prim_context *ctx;
  if (prim_context_create(&ctx, PRIM_HOST, 0) != PRIM_OK ||
      prim_context_set_threads(ctx, 1) != PRIM_OK)
    return 1;
  bool agree = true;
  for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
    fields all = make_fields(shapes[i][0], shapes[i][1], shapes[i][2]);
    printf("%4zu x %3zu x %-7zu %10s %10s %6s\n", all.nx, all.ny, all.nz, "prim us", "Fortran us",
           "ratio");
    for (contest which = 0; which < N_CASES; which++)
      agree &= compete(ctx, &all, which);
    free(all.t), free(all.u), free(all.f), free(all.wet);
  }
  prim_context_destroy(ctx);
  return !agree;
}
