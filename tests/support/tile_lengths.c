#include "tile_lengths.h"

#include "random.h"
#include "test.h"

size_t tile_edge(size_t i) { return tile_size_at(i / 3) + i % 3 - 1; }

size_t random_tiled_length(size_t most) {
  static const size_t counts[] = {0, 0, 1, 1, 2, 3, 5, 9, 32, 33, 64, 65, 129};
  for (;;) {
    size_t whole = tile_size_at(random_below(count_tile_sizes()));
    whole *= counts[random_below(COUNT_OF(counts))];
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
