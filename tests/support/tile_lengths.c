#include "tile_lengths.h"

#include "random.h"
#include "test.h"

static const size_t tiles[N_TILE_EDGES / 3] = {256,  512,  768,  1024, 1536, 2048,  3072,  4096,
                                               4608, 5120, 6144, 8192, 9216, 10240, 12288, 16384};

size_t tile_edge(size_t i) { return tiles[i / 3] + i % 3 - 1; }

size_t random_tiled_length(size_t most) {
  static const size_t counts[] = {0, 0, 1, 1, 2, 3, 5, 9, 32, 33, 64, 65, 129};
  for (;;) {
    size_t whole = tiles[random_below(COUNT_OF(tiles))] * counts[random_below(COUNT_OF(counts))];
    size_t n = whole + random_below(random_below(2) && whole ? 3 : 300) - 1;
    if (n >= 1 && n <= most)
      return n;
  }
}

size_t by_back_end(size_t emulator, size_t host, size_t gpu) {
  if (is_emulated())
    return emulator;
  return is_on_real_gpu() ? gpu : host;
}
