/* Keys and values of 4 or 8 bytes gather in a buffer for each bucket, and leave it as whole cache
 * lines, which need not be read first. Other items go straight to their places. */
#include "scatter.h"

#include "lib/host/vector/stream.h"

typedef struct {
  size_t key, value;
} sizes;

/* Only the spare arrays are sure to start on a line. */
static bool is_buffered(const prim_scatterer *scatter) {
  size_t value_size = scatter->sort->value_size;
  return scatter->buckets->side == PRIM_SPARE && scatter->sort->key_size >= 4 &&
         (value_size == 0 || value_size == 4 || value_size == 8);
}

INLINE size_t buffer_items(sizes size) { return size.key + size.value == 4 ? 32 : 16; }

/* Where the item that is bound for `place` waits: its key, then its value. */
INLINE char *slot_of(prim_split_space *space, sizes size, size_t bucket, size_t place) {
  size_t slot = bucket * buffer_items(size) + place % buffer_items(size);
  return space->buffers + slot * (size.key + size.value);
}

/* Writes those of a buffer's items before `end` that are this thread's. */
static void write_part(const prim_scatterer *scatter, size_t bucket, size_t start, size_t end) {
  const prim_sorter *sort = scatter->sort;
  sizes size = {sort->key_size, sort->value_size};
  for (size_t place = PRIM_GREATER(start, scatter->space->first[bucket]); place < end; place++) {
    const char *slot = slot_of(scatter->space, size, bucket, place);
    memcpy(prim_key_at(sort, PRIM_SPARE, place), slot, size.key);
    if (size.value)
      memcpy(prim_value_at(sort, PRIM_SPARE, place), slot + size.key, size.value);
  }
}

INLINE void stream_field(sizes size, const char *fields, size_t field_size, char *to) {
  _Alignas(64) char lines[PRIM_BUFFER_BYTES];
  UNROLL
  for (size_t i = 0; i < buffer_items(size); i++)
    memcpy(lines + i * field_size, fields + i * (size.key + size.value), field_size);
  prim_stream(to, lines, buffer_items(size) * field_size);
}

INLINE void write_buffer(const prim_scatterer *scatter, sizes size, size_t bucket, size_t start) {
  const char *buffer = slot_of(scatter->space, size, bucket, 0);
  char *keys = scatter->sort->keys[PRIM_SPARE] + start * size.key;
  if (start < scatter->space->first[bucket]) {
    write_part(scatter, bucket, start, start + buffer_items(size));
  } else if (size.value == 0) {
    prim_stream(keys, buffer, buffer_items(size) * size.key);
  } else {
    stream_field(size, buffer, size.key, keys);
    stream_field(size, buffer + size.key, size.value,
                 scatter->sort->values[PRIM_SPARE] + start * size.value);
  }
}

INLINE void scatter_sized(const prim_scatterer *scatter, sizes size, const char *keys,
                          const char *values, const uint16_t *digits, size_t n) {
  prim_split_space *space = scatter->space;
  const uint16_t *bucket_of_digit = scatter->bucket_of_digit;
  for (size_t i = 0; i < n; i++) {
    size_t bucket = bucket_of_digit[digits[i]], place = space->next[bucket]++;
    char *slot = slot_of(space, size, bucket, place);
    memcpy(slot, keys + i * size.key, size.key);
    prefetch_next_chunk(keys + i * size.key, size.key);
    if (size.value) {
      memcpy(slot + size.key, values + i * size.value, size.value);
      prefetch(values + i * size.value, PREFETCH_BYTES);
    }
    if (__builtin_expect(place % buffer_items(size) == buffer_items(size) - 1, 0))
      write_buffer(scatter, size, bucket, place + 1 - buffer_items(size));
  }
}

INLINE void scatter_buffered(const prim_scatterer *scatter, size_t key_size, const char *keys,
                             const char *values, const uint16_t *digits, size_t n) {
  switch (scatter->sort->value_size) {
  case 0: scatter_sized(scatter, (sizes){key_size, 0}, keys, values, digits, n); break;
  case 4: scatter_sized(scatter, (sizes){key_size, 4}, keys, values, digits, n); break;
  default: scatter_sized(scatter, (sizes){key_size, 8}, keys, values, digits, n);
  }
}

INLINE void place_sized(const char *items, size_t size, const size_t *places, size_t n, char *to) {
  for (size_t i = 0; i < n; i++) {
    memcpy(to + places[i] * size, items + i * size, size);
    prefetch(to + places[i] * size, PRIM_CACHE_LINE);
  }
}

static void place_items(const char *items, size_t size, const size_t *places, size_t n, char *to) {
  switch (size) {
  case 0: break;
  case 1: place_sized(items, 1, places, n, to); break;
  case 2: place_sized(items, 2, places, n, to); break;
  case 4: place_sized(items, 4, places, n, to); break;
  case 8: place_sized(items, 8, places, n, to); break;
  default: place_sized(items, size, places, n, to);
  }
}

static void scatter_directly(const prim_scatterer *scatter, const char *keys, const char *values,
                             const uint16_t *digits, size_t n) {
  const prim_sorter *sort = scatter->sort;
  size_t places[PRIM_CHUNK];
  for (size_t i = 0; i < n; i++)
    places[i] = scatter->space->next[scatter->bucket_of_digit[digits[i]]]++;
  place_items(keys, sort->key_size, places, n, sort->keys[scatter->buckets->side]);
  place_items(values, sort->value_size, places, n, sort->values[scatter->buckets->side]);
}

void prim_scatter_begin(const prim_scatterer *scatter) {
  memcpy(scatter->space->next, scatter->space->first, scatter->buckets->n * sizeof(size_t));
}

void prim_scatter_chunk(const prim_scatterer *scatter, prim_span chunk, const uint16_t *digits) {
  const prim_sorter *sort = scatter->sort;
  prim_chunk indices;
  const char *keys = prim_key_at(sort, chunk.side, chunk.start);
  const char *values = sort->value_size ? prim_span_values(sort, chunk, &indices) : NULL;
  if (!is_buffered(scatter))
    scatter_directly(scatter, keys, values, digits, chunk.n);
  else if (sort->key_size == 4)
    scatter_buffered(scatter, 4, keys, values, digits, chunk.n);
  else
    scatter_buffered(scatter, 8, keys, values, digits, chunk.n);
}

void prim_scatter_end(const prim_scatterer *scatter) {
  size_t items = buffer_items((sizes){scatter->sort->key_size, scatter->sort->value_size});
  for (size_t bucket = 0; is_buffered(scatter) && bucket < scatter->buckets->n; bucket++) {
    size_t end = scatter->space->next[bucket];
    write_part(scatter, bucket, end - end % items, end);
  }
  prim_end_streams();
}
