/* A quicksort in place, down to what the network sorts. */

INLINE word median(word a, word b, word c) {
  word low = PRIM_LESSER(a, b), high = PRIM_GREATER(a, b), upper = PRIM_LESSER(high, c);
  return PRIM_GREATER(low, upper);
}

INLINE word median_of_three(const word *words, size_t step) {
  return median(words[0], words[step], words[2 * step]);
}

static word choose_pivot(const word *words, size_t n) {
  if (n > 4096) {
    word sample[4 * LANES];
    size_t step = n / (3 * PRIM_COUNT_OF(sample));
    for (size_t i = 0; i < PRIM_COUNT_OF(sample); i++)
      sample[i] = median_of_three(words + i * step, n / 3);
    sort_by_network(sample, PRIM_COUNT_OF(sample));
    return sample[PRIM_COUNT_OF(sample) / 2];
  }
  size_t step = n / 9;
  return median(median_of_three(words + step / 2, 3 * step),
                median_of_three(words + step / 2 + step, 3 * step),
                median_of_three(words + step / 2 + 2 * step, 3 * step));
}

/* No word lies outside `range`. Once `patience` runs out, pivots halve the range, which bounds the
 * depth by a word's bits whatever the input. Words are decoded while they are still in cache. */
static void quicksort(word *words, size_t n, prim_range range, int patience,
                      const prim_coding *coding) {
  size_t least = coding ? PRIM_CHUNK : NETWORK_WORDS;
  for (; n > least && range.least < range.greatest; patience--) {
    int64_t pivot = choose_pivot(words, n);
    if (patience <= 0 || (words[0] == pivot && words[n - 1] == pivot))
      range = find_range(words, n);
    if (range.least == range.greatest)
      break;
    if (patience <= 0)
      pivot = range.least + (int64_t)(((uint64_t)range.greatest - (uint64_t)range.least) / 2);
    pivot -= pivot == range.greatest;
    size_t n_low = partition_words(words, n, (word)pivot);
    quicksort(words, n_low, (prim_range){range.least, pivot}, patience - 1, coding);
    words += n_low;
    n -= n_low;
    range.least = pivot + 1;
  }
  if (coding) {
    quicksort(words, n, range, patience, NULL);
    decode(coding, words, n, words);
  } else if (range.least < range.greatest) {
    sort_by_network(words, n);
  }
}

static void sort(void *words, size_t n, const prim_coding *coding) {
  int patience = 64 - __builtin_clzll(n | 1);
  quicksort(words, n, (prim_range){LEAST_WORD, GREATEST_WORD}, patience,
            coding && !prim_is_plain_coding(coding, sizeof(word)) ? coding : NULL);
}
