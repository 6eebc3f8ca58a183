/* The particle calls, beside the plain OpenMP that a user would write. */
#include <omp.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "benchmarks/cells.h"
#include "contest.h"

namespace {

using particles = std::array<std::vector<double>, BENCH_PARTICLE_ARRAYS>;

/* The last of `offsets` is where the lost particles start. */
void count_scan_and_move(const std::vector<uint32_t> &cells, const particles &in, int threads,
                         std::vector<uint32_t> &counts, particles &out,
                         std::vector<uint32_t> &offsets) {
  size_t n_bins = offsets.size();
#pragma omp parallel num_threads(threads)
  {
    uint32_t *own = &counts[(size_t)omp_get_thread_num() * n_bins];
    std::fill_n(own, n_bins, 0);
#pragma omp for schedule(static)
    for (size_t i = 0; i < cells.size(); i++)
      own[cells[i]]++;
#pragma omp single
    for (uint32_t bin = 0, start = 0; bin < n_bins; bin++) {
      offsets[bin] = start;
      for (size_t at = bin; at < (size_t)threads * n_bins; at += n_bins)
        start += std::exchange(counts[at], start);
    }
#pragma omp for schedule(static)
    for (size_t i = 0; i < cells.size(); i++) {
      uint32_t place = own[cells[i]]++;
      for (size_t a = 0; a < in.size(); a++)
        out[a][place] = in[a][i];
    }
  }
}

void regroup(contest &c, size_t spread) {
  size_t n_cells = bench_count_cells(c.n, spread);
  std::vector<uint32_t> cells(c.n), our_offsets(n_cells + 1), their_offsets(n_cells + 1),
      counts((size_t)c.thread_counts.back() * (n_cells + 1));
  bench_fill_cells(c.n, spread, true, cells.data());
  particles in, ours, theirs;
  prim_array from[BENCH_PARTICLE_ARRAYS], to[BENCH_PARTICLE_ARRAYS];
  for (size_t a = 0; a < in.size(); a++) {
    in[a] = ours[a] = theirs[a] = a ? in[0] : c.input<double>(BENCH_UNIFORM);
    from[a] = PRIM_ARRAY(in[a].data());
    to[a] = PRIM_ARRAY(ours[a].data());
  }
  c.time_prim([&] {
    return prim_regroup_copy(c.ctx, cells.data(), from, in.size(), c.n, n_cells, to,
                             our_offsets.data());
  });
  c.time_both("OpenMP", [&](int threads) {
    count_scan_and_move(cells, in, threads, counts, theirs, their_offsets);
  });
  c.expect(ours == theirs && our_offsets == their_offsets, "OpenMP");
}

/* The first thread's grid is the output itself. */
void deposit_on_private_grids(const std::vector<uint32_t> &cells,
                              const std::vector<double> &charges, int threads,
                              std::vector<double> &grids, std::vector<double> &density) {
  size_t n_cells = density.size();
#pragma omp parallel num_threads(threads)
  {
    size_t thread = (size_t)omp_get_thread_num();
    double *own = thread ? &grids[(thread - 1) * n_cells] : density.data();
    std::fill_n(own, thread ? n_cells : 0, 0);
#pragma omp for schedule(static)
    for (size_t i = 0; i < cells.size(); i++)
      own[cells[i]] += charges[i];
    for (size_t other = 1; other < (size_t)threads; other++)
#pragma omp for schedule(static) nowait
      for (size_t cell = 0; cell < n_cells; cell++)
        density[cell] += grids[(other - 1) * n_cells + cell];
  }
}

void deposit(contest &c, size_t spread) {
  size_t n_cells = bench_count_cells(c.n, spread);
  std::vector<uint32_t> cells(c.n);
  bench_fill_cells(c.n, spread, false, cells.data());
  std::vector<double> charges = c.input<double>(BENCH_UNIFORM), density,
                      grids((size_t)c.thread_counts.back() * n_cells);
  c.prepare = [&] { density.assign(n_cells, 0); };
  c.time_prim([&] {
    return prim_scatter_reduce(c.ctx, charges.data(), cells.data(), c.n, PRIM_SUM, density.data(),
                               n_cells);
  });
  std::vector<double> ours = density;
  c.time_both("OpenMP", [&](int threads) {
    deposit_on_private_grids(cells, charges, threads, grids, density);
  });
  c.expect(std::equal(ours.begin(), ours.end(), density.begin(),
                      [](double a, double b) { return std::abs(a - b) <= 1e-12 * b; }),
           "OpenMP");
}

void add_spreads(const std::string &call, void run(contest &, size_t)) {
  add_contest(call + "/5%_moved", [=](contest &c) { run(c, 5); });
  add_contest(call + "/30%_moved", [=](contest &c) { run(c, 30); });
  add_contest(call + "/random_cells", [=](contest &c) { run(c, BENCH_ANYWHERE); });
}

} // namespace

void add_particles() {
  add_spreads("regroup", regroup);
  add_spreads("deposit", deposit);
}
