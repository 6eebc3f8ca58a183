/* A kernel of one's own, built from team primitives. Each team takes one row of an image, and finds
 * its median from a histogram in team memory and a running scan of that.
 *
 * A team has THREADS threads on a GPU, and often one on the host. So each loop steps by
 * prim_tile_size, which follows the size that was granted. */
#include <stdio.h>
#include <stdlib.h>

#include <prim/arch/launch.h>

#include "examples/common/example.h"

enum { THREADS = 128, ITEMS = 4, LEVELS = 1024, COLUMNS = 3000 };

PRIM_INLINE unsigned add(unsigned a, unsigned b) { return a + b; }

#define PRIM_TEAM_NAME pixel
#define PRIM_TEAM_T uint16_t
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/transfer.h>

#define PRIM_TEAM_NAME pixel
#define PRIM_TEAM_T uint16_t
#define PRIM_TEAM_COUNT_T unsigned
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/histogram.h>

#define PRIM_TEAM_NAME count
#define PRIM_TEAM_T unsigned
#define PRIM_TEAM_OP add
#define PRIM_TEAM_THREADS THREADS
#include <prim/team/scan.h>

typedef struct {
  unsigned counts[LEVELS];
  union { /* one after the other, with a barrier between */
    pixel_team_transfer_storage load;
    count_team_scan_storage scan;
  };
} find_median_storage;

typedef struct {
  const uint16_t *image;
  uint16_t *medians;
} find_median_args;

PRIM_INLINE void count_levels(find_median_storage *storage, const uint16_t *row) {
  pixel_team_histogram_clear(storage->counts, LEVELS);
  for (size_t first = 0; first < COLUMNS; first += prim_tile_size(ITEMS)) {
    unsigned valid = prim_valid_in_tile(first, COLUMNS, prim_tile_size(ITEMS));
    uint16_t pixels[ITEMS] = {0};
    pixel_team_load(&storage->load, row + first, valid, pixels);
    pixel_team_histogram_add(pixels, valid, LEVELS, storage->counts);
  }
  prim_team_barrier();
}

PRIM_INLINE void find_median(find_median_storage *storage, find_median_args args, size_t row) {
  count_levels(storage, args.image + row * COLUMNS);
  unsigned total = 0;
  for (unsigned first = 0; first < LEVELS; first += prim_tile_size(1)) {
    unsigned valid = prim_valid_in_tile(first, LEVELS, prim_tile_size(1));
    unsigned level = first + prim_thread(), count = level < LEVELS ? storage->counts[level] : 0;
    unsigned darker = count;
    total = count_team_exclusive_scan(&storage->scan, &darker, valid, total);
    if (darker <= COLUMNS / 2 && COLUMNS / 2 < darker + count)
      args.medians[row] = (uint16_t)level;
    prim_team_barrier();
  }
}

#define PRIM_KERNEL find_median
#include <prim/arch/kernel.h>

static bool is_median(const uint16_t *row, uint16_t level) {
  size_t darker = 0, brighter = 0;
  for (size_t column = 0; column < COLUMNS; column++)
    darker += row[column]<level, brighter += row[column]> level;
  return darker <= COLUMNS / 2 && brighter < COLUMNS - COLUMNS / 2;
}

int main(int argc, char **argv) {
  options chosen = read_options(argv, NULL, 10000);
  prim_context *ctx = open_device(chosen);
  size_t rows = chosen.count;
  uint16_t *image = host_array(rows, COLUMNS * sizeof *image);
  for (size_t i = 0; i < rows * COLUMNS; i++)
    image[i] = (uint16_t)(random_fraction() * (float)(1 + i / COLUMNS % LEVELS));

  find_median_args args = {upload(ctx, image, rows * COLUMNS, sizeof *image),
                           device_array(ctx, rows, sizeof(uint16_t))};
  must(ctx, find_median_launch(ctx, rows, THREADS, args));

  uint16_t *medians = download(ctx, args.medians, rows, sizeof *medians);
  for (size_t row = 0; row < rows; row++)
    check(is_median(image + row * COLUMNS, medians[row]), "each row's median splits it in half");
  printf("found and checked the medians of %zu rows of %d pixels\n", rows, COLUMNS);
  free(medians);
  free(image);
  prim_context_destroy(ctx);
  return 0;
}
