/* Particles spread over the ranks of a job, each rank on its own GPU. They are sorted by cell, so
 * that each rank holds a compact piece of space, and their energy is summed exactly, so that the
 * total has the same bits at any number of ranks.
 *
 * Usage: mpirun spread_particles [--gpu] [COUNT], where COUNT is that of all ranks together. */
#include <stdio.h>
#include <stdlib.h>

#include <prim/mpi.h>

#include "../common/example.h"

enum { CELLS = 4096 };

/* A particle's cell and energy follow from its number, so that any rank can check any particle. */
static uint64_t scramble(uint64_t id) {
  uint64_t bits = (id + 1) * 0x9e3779b97f4a7c15U;
  return (bits ^ bits >> 32) * 0x9e3779b97f4a7c15U;
}
static uint32_t cell_of(uint64_t id) { return (uint32_t)(scramble(id) >> 40) % CELLS; }
static uint64_t quanta_of(uint64_t id) { return scramble(id) >> 20; }
static const double QUANTUM = 0x1p-44;

typedef struct {
  int rank, ranks;
  size_t first, n; /* this rank's part of the whole */
  uint32_t *cells; /* these three are on the device */
  uint64_t *ids;
  double *energies;
} particles;

static prim_context *open_rank_device(options chosen, int rank) {
  prim_context *ctx;
  prim_status status =
      prim_context_create(&ctx, PRIM_RANK_DEVICE, chosen.needs_gpu ? PRIM_REQUIRE_GPU : 0);
  must(ctx, status);
  prim_info info;
  must(ctx, prim_context_info(ctx, &info));
  printf("Rank %d runs on: %s, with %d host threads\n", rank, info.name, info.host_threads);
  return ctx;
}

static void make_particles(prim_context *ctx, size_t count, particles *own) {
  own->first = count * (size_t)own->rank / (size_t)own->ranks;
  own->n = count * (size_t)(own->rank + 1) / (size_t)own->ranks - own->first;
  uint32_t *cells = host_array(own->n, sizeof *cells);
  uint64_t *ids = host_array(own->n, sizeof *ids);
  double *energies = host_array(own->n, sizeof *energies);
  for (size_t i = 0; i < own->n; i++) {
    ids[i] = own->first + i;
    cells[i] = cell_of(ids[i]);
    energies[i] = (double)quanta_of(ids[i]) * QUANTUM;
  }
  own->cells = upload(ctx, cells, own->n, sizeof *cells);
  own->ids = upload(ctx, ids, own->n, sizeof *ids);
  own->energies = upload(ctx, energies, own->n, sizeof *energies);
  free(cells);
  free(ids);
  free(energies);
}

/* Each rank goes through all particles, and works out in integers what the calls must have given.
 */
static void check_results(prim_context *ctx, const particles *own, size_t count, double energy,
                          const uint32_t starts[CELLS]) {
  uint32_t *cells = download(ctx, own->cells, own->n, sizeof *cells);
  uint64_t *ids = download(ctx, own->ids, own->n, sizeof *ids);
  uint64_t high = 0, low = 0; /* halves of the quanta, whose sums fit a double */
  uint32_t seen[CELLS] = {0};
  for (size_t id = 0; id < count; id++) {
    high += quanta_of(id) >> 22;
    low += quanta_of(id) % (1 << 22);
    size_t at = starts[cell_of(id)] + seen[cell_of(id)]++ - own->first;
    check(at >= own->n || (ids[at] == id && cells[at] == cell_of(id)),
          "the particles are in stable order of cell");
  }
  for (size_t cell = 0, start = 0; cell < CELLS; start += seen[cell++])
    check(starts[cell] == start, "each cell starts after the one before");
  check(energy == ((double)high * 0x1p22 + (double)low) * QUANTUM,
        "the energy is the true sum, rounded once");
  free(cells);
  free(ids);
}

int main(int argc, char **argv) {
  particles own;
  MPI_Init(&argc, &argv);
  MPI_Comm world = MPI_COMM_WORLD;
  MPI_Comm_rank(world, &own.rank);
  MPI_Comm_size(world, &own.ranks);
  options chosen = read_options(argv, NULL, 1000000);
  prim_context *ctx = open_rank_device(chosen, own.rank);
  make_particles(ctx, chosen.count, &own);

  double energy, start = seconds();
  size_t fastest;
  uint32_t starts[CELLS];
  must(ctx, prim_mpi_reduce(ctx, world, own.energies, own.n, PRIM_EXACT_SUM, &energy));
  must(ctx, prim_mpi_argmax(ctx, world, own.energies, own.n, &fastest));
  must(ctx, prim_mpi_histogram(ctx, world, own.cells, own.n, 0, CELLS, CELLS, starts));
  must(ctx, prim_exclusive_scan(ctx, starts, CELLS, PRIM_SUM, starts, NULL));
  must(ctx, prim_mpi_sort_pairs(ctx, world, own.cells, own.ids, own.n, PRIM_ASCENDING));
  double elapsed = seconds() - start;

  check_results(ctx, &own, chosen.count, energy, starts);
  for (size_t id = 0; id < chosen.count; id++)
    check(quanta_of(id) + (id < fastest) <= quanta_of(fastest), "no particle is faster");
  MPI_Barrier(world);
  if (own.rank == 0) {
    print_speed("All calls", elapsed, chosen.count, "particles");
    printf("Energy %a, fastest particle %zu\nAll %d ranks have the right results\n", energy,
           fastest, own.ranks);
  }
  prim_context_destroy(ctx);
  MPI_Finalize();
}
