/* A cell list that is kept up as particles fly through the box and out of it. Each step drops the
 * lost ones, sorts by cell, permutes seven arrays and finds the cells' offsets: see regroup.c.
 *
 *   particles [--gpu] [FILE.pdb | COUNT]
 *
 * A real code pushes its particles in a kernel of its own. This one needs no offload compiler: its
 * particles fly straight from where they began, so it works out their routes beforehand, and its
 * push only looks them up. */
#include <stdio.h>
#include <stdlib.h>

#include "grid.h"
#include "regroup.h"

enum { STEPS = 4 };

/* On the host, by particle id. */
typedef struct {
  atoms start;
  float *velocity[AXES];
  grid box;
} flight;

/* On the device, by particle id: where all are after some step. */
typedef struct {
  int32_t *cell;
  bool *is_inside;
} whereabouts;

static int32_t cell_after(const flight *f, int steps, size_t id) {
  float point[AXES];
  for (size_t axis = 0; axis < AXES; axis++)
    point[axis] = f->start.position[axis][id] + (float)steps * f->velocity[axis][id];
  return cell_at(&f->box, point[0], point[1], point[2]);
}

static whereabouts foresee(prim_context *ctx, const flight *f, int steps) {
  size_t n = f->start.n;
  int32_t *cell = host_array(n, sizeof *cell);
  bool *is_inside = host_array(n, sizeof *is_inside);
  for (size_t id = 0; id < n; id++) {
    cell[id] = cell_after(f, steps, id);
    is_inside[id] = cell[id] != LOST;
  }
  whereabouts then = {upload(ctx, cell, n, sizeof *cell),
                      upload(ctx, is_inside, n, sizeof *is_inside)};
  free(cell);
  free(is_inside);
  return then;
}

static void push(prim_context *ctx, whereabouts then, size_t n_ids, particles *p) {
  must(ctx, prim_gather(ctx, then.cell, n_ids, p->id, p->n, p->cell));
  must(ctx, prim_gather(ctx, then.is_inside, n_ids, p->id, p->n, p->is_inside));
}

/* Gives the atoms velocities of up to half a cell a step, and puts them on the device. */
static particles launch(prim_context *ctx, flight *f) {
  size_t n = f->start.n;
  particles p = {.n = n};
  for (size_t axis = 0; axis < AXES; axis++)
    p.position[axis] = upload(ctx, f->start.position[axis], n, sizeof(float));
  f->box = fit_grid(ctx, p.position, n);
  check_and_print_grid(&f->box, &f->start);

  for (size_t axis = 0; axis < AXES; axis++) {
    f->velocity[axis] = host_array(n, sizeof(float));
    for (size_t id = 0; id < n; id++)
      f->velocity[axis][id] = (random_fraction() - 0.5F) * f->box.edge;
    p.velocity[axis] = upload(ctx, f->velocity[axis], n, sizeof(float));
  }
  uint32_t *ids = host_array(n, sizeof *ids);
  for (size_t id = 0; id < n; id++)
    ids[id] = (uint32_t)id;
  p.id = upload(ctx, ids, n, sizeof *ids);
  free(ids);

  p.n_cells = f->box.n_cells;
  p.cell = device_array(ctx, n, sizeof *p.cell);
  p.is_inside = device_array(ctx, n, sizeof *p.is_inside);
  p.order = device_array(ctx, n, sizeof *p.order);
  p.cell_start = device_array(ctx, p.n_cells + 1, sizeof *p.cell_start);
  return p;
}

static void check_survivors(const flight *f, const uint32_t *id, size_t n) {
  bool *is_listed = host_array(f->start.n, sizeof *is_listed);
  for (size_t i = 0; i < n; i++) {
    check(id[i] < f->start.n && !is_listed[id[i]], "no particle is listed twice");
    is_listed[id[i]] = true;
  }
  for (size_t each = 0; each < f->start.n; each++)
    check(is_listed[each] == (cell_after(f, STEPS, each) != LOST), "just the lost ones are gone");
  free(is_listed);
}

static void check_cells(prim_context *ctx, const flight *f, const particles *p,
                        const uint32_t *id) {
  uint32_t *start = download(ctx, p->cell_start, p->n_cells + 1, sizeof *start);
  check(start[0] == 0 && start[p->n_cells] == p->n, "the cells hold every particle");
  for (size_t cell = 0; cell < p->n_cells; cell++) {
    check(start[cell] <= start[cell + 1] && start[cell + 1] <= p->n, "the offsets rise");
    for (size_t i = start[cell]; i < start[cell + 1]; i++)
      check(cell_after(f, STEPS, id[i]) == (int32_t)cell, "each particle is in its cell");
  }
  free(start);
}

static void check_moved_along(prim_context *ctx, const float *on_device, const float *by_id,
                              const uint32_t *id, size_t n) {
  float *moved = download(ctx, on_device, n, sizeof *moved);
  for (size_t i = 0; i < n; i++)
    check(moved[i] == by_id[id[i]], "all arrays moved alike");
  free(moved);
}

static void check_particles(prim_context *ctx, const flight *f, const particles *p) {
  uint32_t *id = download(ctx, p->id, p->n, sizeof *id);
  check_survivors(f, id, p->n);
  check_cells(ctx, f, p, id);
  for (size_t axis = 0; axis < AXES; axis++) {
    check_moved_along(ctx, p->position[axis], f->start.position[axis], id, p->n);
    check_moved_along(ctx, p->velocity[axis], f->velocity[axis], id, p->n);
  }
  free(id);
  printf("Correct: %zu of %zu particles are left, in %zu cells\n", p->n, f->start.n, p->n_cells);
}

int main(int argc, char **argv) {
  options chosen = read_options(argv, "FILE.pdb", 10000000);
  prim_context *ctx = open_device(chosen);
  flight f = {.start = load_atoms(chosen)};
  particles p = launch(ctx, &f);
  whereabouts route[STEPS];
  for (int step = 1; step <= STEPS; step++)
    route[step - 1] = foresee(ctx, &f, step);

  for (int step = 1; step <= STEPS; step++) {
    push(ctx, route[step - 1], f.start.n, &p);
    size_t n_before = p.n;
    double start = seconds();
    must(ctx, regroup(ctx, &p));
    print_speed(step == 1 ? "First step" : "Next step", seconds() - start, n_before, "particles");
    if (step == 1)
      must(ctx, prim_context_reset_stats(ctx));
  }
  check_all_stayed_on_device(ctx);
  check_particles(ctx, &f, &p);

  for (size_t axis = 0; axis < AXES; axis++)
    free(f.velocity[axis]);
  free_atoms(&f.start);
  prim_context_destroy(ctx);
}
