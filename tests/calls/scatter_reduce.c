#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/exact_terms.h"
#include "tests/support/numbers.h"
#include "tests/support/particles.h"
#include "tests/support/random.h"

/* The caller frees the grid, which starts as `old`. */
static void *deposit(prim_context *ctx, particles p, const void *values, prim_type type,
                     size_t width, prim_op op, const void *old) {
  size_t size = size_of(type) * width;
  test_array in = place(ctx, values, p.n, size, 0),
             cells = place(ctx, p.cells, p.n, sizeof *p.cells, 0),
             out = place(ctx, old, p.n_cells, size, 0);
  CHECK_OK(ctx, prim_scatter_reduce_raw(ctx, in.device, type, width, cells.device, PRIM_INT32, 0,
                                        p.n, op, out.device, type, p.n_cells));
  void *grid = duplicate(fetch(out), p.n_cells, size);
  release(in), release(cells), release(out);
  return grid;
}

static void shuffle(particles p, char *values, size_t size) {
  for (size_t i = p.n; i > 1; i--) {
    size_t j = random_below(i);
    char value[3 * sizeof(double)];
    int32_t cell = p.cells[j];
    p.cells[j] = p.cells[i - 1], p.cells[i - 1] = cell;
    memcpy(value, values + j * size, size);
    memmove(values + j * size, values + (i - 1) * size, size);
    memcpy(values + (i - 1) * size, value, size);
  }
}

static void *terms_across(prim_type type, size_t n, int exponents) {
  void *terms = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++)
    set_number(terms, type, i,
               ldexp((double)(int64_t)random_bits(),
                     (int)random_below((size_t)exponents) - exponents / 2 - 64));
  return terms;
}

TEST(sums_have_the_hosts_bits_in_any_order) {
  prim_context *host;
  CHECK_OK(NULL, prim_context_create(&host, PRIM_HOST, 0));
  for (particle_layout layout = 0; layout < N_LAYOUTS; layout++) {
    prim_type type = layout % 3 == 1 ? PRIM_FLOAT : PRIM_DOUBLE;
    size_t width = layout == MANY_MOVED || layout >= ANYWHERE_IN_SMALL_CELLS || layout == ONE_CELL
                       ? 3
                       : 1,
           size = size_of(type) * width;
    int exponents = layout != ANYWHERE ? 30 : 2000;
    describe_case("layout %d", (int)layout);
    particles p = lay_out_particles(layout, many_particles(), false);
    void *values = terms_across(type, p.n * width, exponents),
         *old = terms_across(type, p.n_cells * width, exponents);
    void *expected = deposit(host, p, values, type, width, PRIM_SUM, old);
    for (int round = 0; round < 2; round++) {
      void *grid = deposit(ctx, p, values, type, width, PRIM_SUM, old);
      CHECK_ITEMS(grid, expected, p.n_cells, size);
      shuffle(p, values, size), free(grid);
    }
    free(values), free(old), free(expected), free(p.cells);
  }
  prim_context_destroy(host);
}

/* Small whole numbers add up exactly, in a plain loop too. */
TEST(sums_and_maxima_in_every_layout) {
  for (particle_layout layout = 0; layout < N_LAYOUTS; layout++) {
    describe_case("layout %d", (int)layout);
    size_t n = many_particles() * (layout == ANYWHERE_IN_SMALL_CELLS && is_on_real_gpu() ? 4 : 1);
    particles p = lay_out_particles(layout, n, false);
    prim_op op = random_below(3) || layout == ANYWHERE_IN_SMALL_CELLS ? PRIM_SUM : PRIM_MAX;
    double *values = allocate(n, sizeof *values), *old = allocate(p.n_cells, sizeof *old);
    for (size_t cell = 0; cell < p.n_cells; cell++)
      old[cell] = (double)(cell % 7) - 3;
    double *expected = duplicate(old, p.n_cells, sizeof *old);
    for (size_t i = 0; i < n; i++) {
      double *slot = &expected[p.cells[i]];
      values[i] = (double)random_below(2000) - 1000;
      *slot = op == PRIM_SUM ? *slot + values[i] : fmax(*slot, values[i]);
    }
    void *grid = deposit(ctx, p, values, PRIM_DOUBLE, 1, op, old);
    CHECK_ITEMS(grid, expected, p.n_cells, sizeof *old);
    free(values), free(old), free(expected), free(grid), free(p.cells);
  }
}

/* An item that is masked out has any index. */
TEST(masked_rows_of_floats_into_doubles) {
  enum { WIDTH = 3 };
  for (int round = 0; round < 2; round++) {
    size_t n = 1000 + random_below(many_particles() / 4), n_cells = round ? 9 * n : n / 20;
    float *values = allocate(n * WIDTH, sizeof *values);
    int64_t *cells = allocate(n, sizeof *cells);
    short *mask = allocate(n, sizeof *mask);
    double *grid = allocate(n_cells * WIDTH, sizeof *grid),
           *expected = allocate(n_cells * WIDTH, sizeof *grid);
    for (size_t i = 0; i < n * WIDTH; i++) {
      if (i % WIDTH == 0) {
        mask[i / WIDTH] = (short)(random_below(3) << 8);
        cells[i / WIDTH] = (int64_t)random_below(n_cells) - (mask[i / WIDTH] ? 0 : 5);
      }
      values[i] = (float)random_below(2000) - 1000;
      if (mask[i / WIDTH])
        expected[(size_t)cells[i / WIDTH] * WIDTH + i % WIDTH] += values[i];
    }
    CHECK_OK(ctx, prim_scatter_reduce_rows_masked(ctx, values, WIDTH, cells, mask, n, PRIM_SUM,
                                                  grid, n_cells));
    CHECK_ITEMS(grid, expected, n_cells * WIDTH, sizeof *grid);
    free(values), free(cells), free(mask), free(grid), free(expected);
  }
}

TEST(a_slot_that_holds_a_nan_keeps_its_bits) {
  enum { N_CELLS = 100 };
  uint64_t old[N_CELLS];
  int32_t cells[N_CELLS] = {0};
  double values[N_CELLS] = {1, -NAN};
  for (size_t cell = 0; cell < N_CELLS; cell++)
    old[cell] = 0xfff8000000000000 + cell;
  for (size_t n = 2; n <= N_CELLS; n *= 7) {
    void *grid =
        deposit(ctx, (particles){cells, n, N_CELLS}, values, PRIM_DOUBLE, 1, PRIM_SUM, old);
    CHECK_ITEMS(grid, old, N_CELLS, sizeof *old);
    free(grid);
  }
}

/* Each term is off by less than 2^-61 of the largest, and the total is rounded once. */
static void check_accuracy(prim_context *ctx, prim_type type, size_t n, size_t n_cells) {
  enum { WIDTH = 2 };
  term_pool pool = random_pool(type);
  particles p = {allocate(n, sizeof *p.cells), n, n_cells};
  size_t n_slots = n_cells * WIDTH;
  void *values = allocate(n * WIDTH, size_of(type)), *old = allocate(n_slots, size_of(type));
  for (size_t i = 0; i < n * WIDTH; i++) {
    p.cells[i / WIDTH] = (int32_t)random_below(n_cells);
    set_number(values, type, i, pool.values[random_below(POOL_SIZE)] * (random_below(2) ? 1 : -1));
  }
  for (size_t slot = 0; slot < n_slots; slot += 2)
    set_number(old, type, slot, pool.values[random_below(POOL_SIZE)]);
  void *exact = deposit(ctx, p, values, type, WIDTH, PRIM_EXACT_SUM, old),
       *quick = deposit(ctx, p, values, type, WIDTH, PRIM_SUM, old);
  for (size_t slot = 0; slot < n_slots; slot++) {
    decimal_sum sum = {0};
    long double largest = fabsl(number_at(old, type, slot)), terms = 0;
    add_decimal((double)number_at(old, type, slot), 1, &sum);
    for (size_t i = slot % WIDTH; i < n * WIDTH; i += WIDTH)
      if ((size_t)p.cells[i / WIDTH] == slot / WIDTH) {
        add_decimal((double)number_at(values, type, i), 1, &sum);
        largest = fmaxl(largest, fabsl(number_at(values, type, i))), terms++;
      }
    long double rounded = round_decimal(&sum, type), got = number_at(quick, type, slot);
    check_same_bits((double)number_at(exact, type, slot), (double)rounded);
    CHECK(got == rounded ||
          fabsl(got - rounded) <=
              terms * largest * 0x1p-61L +
                  fabsl(rounded) * (type == PRIM_FLOAT ? FLT_EPSILON : DBL_EPSILON));
  }
  free(values), free(old), free(exact), free(quick), free(p.cells);
}

TEST(sums_against_decimal_arithmetic) {
  for (size_t round = 0; round < 8; round++) {
    describe_case("round %zu", round);
    check_accuracy(ctx, round % 2 ? PRIM_FLOAT : PRIM_DOUBLE, round < 2 ? 1500 : 200,
                   round < 2 ? 1 + round : 20);
  }
}

TEST(one_term_rounds_as_one_addition) {
  static const double specials[] = {0.0,
                                    -0.0,
                                    INFINITY,
                                    -INFINITY,
                                    NAN,
                                    DBL_MAX,
                                    -DBL_MAX,
                                    DBL_TRUE_MIN,
                                    -DBL_MIN,
                                    1,
                                    0x1p-53,
                                    -0x1p-54,
                                    0x1.0000000000001p-53,
                                    0x1p970};
  enum { N = 2000, N_SPECIALS = COUNT_OF(specials) };
  particles p = {allocate(N, sizeof *p.cells), N, N};
  double *values = terms_across(PRIM_DOUBLE, N, 80), *old = terms_across(PRIM_DOUBLE, N, 80);
  for (size_t i = 0; i < N; i++) {
    p.cells[i] = (int32_t)i;
    if (i < (size_t)N_SPECIALS * N_SPECIALS)
      values[i] = specials[i % N_SPECIALS], old[i] = specials[i / N_SPECIALS];
  }
  for (int is_exact = 0; is_exact < 2; is_exact++) {
    double *grid =
        deposit(ctx, p, values, PRIM_DOUBLE, 1, is_exact ? PRIM_EXACT_SUM : PRIM_SUM, old);
    for (size_t i = 0; i < N; i++) {
      describe_case("%a + %a, exact %d", old[i], values[i], is_exact);
      check_same_bits(grid[i], old[i] + values[i]);
    }
    free(grid);
  }
  free(values), free(old), free(p.cells);
}

TEST(negligible_terms_add_nothing) {
  enum { N = 3000 };
  double values[N], sum = 1;
  int indices[N] = {0};
  for (size_t i = 0; i < N; i++)
    values[i] = 1e-300;
  CHECK_OK(ctx, prim_scatter_reduce(ctx, values, indices, N, PRIM_SUM, &sum, 1));
  CHECK(sum == 1);
}

TEST(partial_sums_do_not_overflow) {
  double values[] = {DBL_MAX, DBL_MAX, -DBL_MAX}, sum = 0;
  CHECK_OK(ctx, prim_scatter_reduce(ctx, values, ((int[]){0, 0, 0}), 3, PRIM_SUM, &sum, 1));
  CHECK(sum == DBL_MAX);
}

TEST(a_bad_index_changes_nothing) {
  static const prim_op ops[] = {PRIM_SUM, PRIM_MAX, PRIM_PROD, PRIM_EXACT_SUM};
  particles p = lay_out_particles(FEW_MOVED, many_particles(), false);
  p.cells[77] = -5, p.cells[p.n - 1] = (int32_t)p.n_cells;
  double *values = terms_across(PRIM_DOUBLE, p.n, 2);
  test_array in = place(ctx, values, p.n, sizeof *values, 0),
             cells = place(ctx, p.cells, p.n, sizeof *p.cells, 0),
             out = place(ctx, values, p.n_cells, sizeof *values, 0);
  for (size_t i = 0; i < COUNT_OF(ops); i++) {
    CHECK_ERROR(ctx,
                prim_scatter_reduce(ctx, (double *)in.device, (int32_t *)cells.device, p.n, ops[i],
                                    (double *)out.device, p.n_cells),
                PRIM_ERROR_ARGUMENT, "indices[77] is -5");
    CHECK_ITEMS(fetch(out), values, p.n_cells, sizeof *values);
  }
  release(in), release(cells), release(out), free(values), free(p.cells);
}
