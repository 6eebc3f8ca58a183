/* A merge by a bitonic network. It holds back the greater half of each step, and loads next from
 * the run whose first word is less. */

enum { MERGE_VECTORS = 2, MERGE_WORDS = MERGE_VECTORS * LANES };

typedef struct {
  const word *next, *end;
} run;

INLINE vector first_of(const prim_coding *coding, run items) {
  return items.next < items.end ? recode(coding, true, broadcast(*items.next))
                                : broadcast(GREATEST_WORD);
}

/* Returns how many there were. The rest are GREATEST_WORD, which `padding` is the item of. */
INLINE size_t load_step(const prim_coding *coding, run items, vector padding, vector v[]) {
  size_t n = (size_t)(items.end - items.next);
  UNROLL
  for (size_t k = 0; k < MERGE_VECTORS; k++)
    v[k] = recode(coding, true, load_part(items.next, k * LANES, n, padding));
  prefetch(items.next, PREFETCH_BYTES);
  prefetch(items.next, PREFETCH_BYTES + PRIM_CACHE_LINE);
  return PRIM_LESSER(n, MERGE_WORDS);
}

/* Makes one sorted sequence of two. */
INLINE void merge_step(vector v[2 * MERGE_VECTORS]) {
  vector fresh[MERGE_VECTORS];
  UNROLL
  for (size_t k = 0; k < MERGE_VECTORS; k++)
    fresh[k] = swap_lanes(v[MERGE_VECTORS - 1 - k], LANES - 1);
  memcpy(v, fresh, sizeof fresh);
  finish_columns(v, 2 * MERGE_VECTORS, 2 * MERGE_VECTORS);
  finish_lanes(v, 2 * MERGE_VECTORS, LANES);
}

/* Whether the words of v from `first` on are all like the padding. */
INLINE bool is_padding(const vector v[], size_t vectors, size_t first) {
  unsigned others = 0;
  UNROLL
  for (size_t k = 0; k < vectors; k++)
    others |=
        lanes_greater(broadcast(GREATEST_WORD), v[k]) & ~first_lanes(words_at(k * LANES, first));
  return others == 0;
}

INLINE bool is_rest_padding(run items, vector padding) {
  for (; items.next < items.end; items.next++)
    if (*items.next != padding[0])
      return false;
  return true;
}

/* The network only moves words, so none is lost if all that it leaves out are like the padding. */
static bool merge(const prim_coding *given, const void *a_items, size_t n_a, const void *b_items,
                  size_t n_b, void *out) {
  prim_coding coding = *given;
  run a = {a_items, (const word *)a_items + n_a}, b = {b_items, (const word *)b_items + n_b};
  vector v[2 * MERGE_VECTORS], padding = recode(&coding, false, broadcast(GREATEST_WORD));
  a.next += load_step(&coding, a, padding, v + MERGE_VECTORS);
  size_t done = 0, n = n_a + n_b;
  do {
    size_t takes_b = lanes_greater(first_of(&coding, a), first_of(&coding, b)) & 1;
    run both[] = {a, b};
    size_t taken = load_step(&coding, both[takes_b], padding, v);
    a.next += taken & (takes_b - 1), b.next += taken & -takes_b;
    merge_step(v);
    UNROLL
    for (size_t k = 0; k < MERGE_VECTORS; k++)
      store_part(out, done + k * LANES, n, recode(&coding, false, v[k]));
    done += MERGE_WORDS;
  } while (done < n);
  return is_padding(v, 2 * MERGE_VECTORS, n + MERGE_WORDS - done) && is_rest_padding(a, padding) &&
         is_rest_padding(b, padding);
}
