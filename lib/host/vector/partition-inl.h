/* A partition in place. */

enum { BATCH_VECTORS = 8, BATCH_WORDS = BATCH_VECTORS * LANES };

/* Words up to the pivot have been written before `low`, and the others from `high` on. */
typedef struct {
  word *low, *high;
  vector pivot;
} partition_ends;

/* Writes the whole vector at both ends, so each needs a vector's room. Lanes from n on hold
 * LEAST_WORD, and are dropped. */
INLINE void distribute(partition_ends *ends, vector v, size_t n) {
  unsigned above = lanes_greater(v, ends->pivot);
  v = move_last(v, above);
  store(ends->low, v);
  store(ends->high - LANES, v);
  ends->low += n - count_lanes(above);
  ends->high -= count_lanes(above);
}

/* With no coding, the items are words already. */
INLINE vector as_words(const prim_coding *coding, vector items) {
  return coding ? recode(coding, true, items) : items;
}

INLINE void load_batch(const prim_coding *coding, const word *items, ptrdiff_t prefetch_bytes,
                       vector batch[]) {
  UNROLL
  for (size_t k = 0; k < BATCH_VECTORS; k++) {
    batch[k] = as_words(coding, load(items + k * LANES));
    if (prefetch_bytes && k % LINE_VECTORS == 0)
      prefetch(items + k * LANES, prefetch_bytes);
  }
}

INLINE void distribute_batch(partition_ends *ends, const vector batch[]) {
  UNROLL
  for (size_t k = 0; k < BATCH_VECTORS; k++)
    distribute(ends, batch[k], LANES);
}

/* Holds back a batch from each end, which makes room there, and then reads from the end that has
 * less. Returns how many words are at most the pivot. */
INLINE size_t partition_as(const prim_coding *coding, word *words, size_t n, word pivot) {
  partition_ends ends = {words, words + n, broadcast(pivot)};
  const word *front = words + BATCH_WORDS, *back = words + n - BATCH_WORDS;
  vector first[BATCH_VECTORS], last[BATCH_VECTORS], batch[BATCH_VECTORS];
  load_batch(coding, words, 0, first);
  load_batch(coding, back, 0, last);

  vector odd = as_words(coding, load(front));
  distribute(&ends, blend(first_lanes(n % LANES), broadcast(LEAST_WORD), odd), n % LANES);
  for (front += n % LANES; (size_t)(back - front) % BATCH_WORDS; front += LANES)
    distribute(&ends, as_words(coding, load(front)), LANES);
  while (front != back) {
    if (front - ends.low <= BATCH_WORDS) {
      load_batch(coding, front, PREFETCH_BYTES, batch);
      front += BATCH_WORDS;
    } else {
      back -= BATCH_WORDS;
      load_batch(coding, back, -PREFETCH_BYTES, batch);
    }
    distribute_batch(&ends, batch);
  }
  distribute_batch(&ends, first);
  distribute_batch(&ends, last);
  return (size_t)(ends.low - words);
}

static size_t partition_words(word *words, size_t n, word pivot) {
  return partition_as(NULL, words, n, pivot);
}

static size_t partition(const prim_coding *coding, void *items, size_t n, int64_t pivot) {
  prim_coding in_registers = *coding;
  return prim_is_plain_coding(coding, sizeof(word))
             ? partition_words(items, n, (word)pivot)
             : partition_as(&in_registers, items, n, (word)pivot);
}
