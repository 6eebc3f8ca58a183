/* Binary searches in lockstep. Each lane has its own, so their cache misses overlap. */

enum { SEARCH_VECTORS = 4 };

/* The words of a rank coding. */
INLINE vector ranks_of(const prim_coding *coding, vector keys) {
  vector not_a_number = {0};
  if (coding->kind == PRIM_CODE_FLOAT_RANK) {
    vector magnitude = keys & GREATEST_WORD, sign = keys >> (WORD_BITS - 1);
    not_a_number = magnitude > (word)BY_WIDTH(PRIM_INFINITY_32, PRIM_INFINITY_64);
    keys = (magnitude ^ sign) - sign;
  }
  return ((keys ^ (word)coding->flip) | not_a_number) ^ LEAST_WORD;
}

static void search(const prim_coding *given, const void *keys, size_t n_keys, const void *values,
                   size_t n, bool is_upper, void *bounds) {
  prim_coding coding = *given;
  for (size_t first = 0; first < n; first += SEARCH_VECTORS * LANES) {
    vector sought[SEARCH_VECTORS], starts[SEARCH_VECTORS];
    UNROLL
    for (size_t k = 0; k < SEARCH_VECTORS; k++) {
      starts[k] = broadcast(0);
      sought[k] = ranks_of(&coding, load_part(values, first + k * LANES, n, starts[k]));
    }
    for (size_t choices = n_keys + 1; choices > 1; choices -= choices / 2) {
      UNROLL
      for (size_t k = 0; k < SEARCH_VECTORS; k++) {
        vector key = ranks_of(&coding, load_at((const word *)keys + choices / 2 - 1, starts[k]));
        starts[k] += (is_upper ? key <= sought[k] : key < sought[k]) & (word)(choices / 2);
      }
    }
    UNROLL
    for (size_t k = 0; k < SEARCH_VECTORS; k++)
      store_part(bounds, first + k * LANES, n, starts[k]);
  }
}
