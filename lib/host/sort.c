/* A least-significant-digit radix sort. */
#include <prim/team/key_order.h>

#include "jobs/sort.h"

typedef struct {
  char *keys, *values;
} pairs;

static void move_by_digit(const prim_sort_job *job, size_t digit, pairs from, pairs to) {
  size_t size = prim_size_of(job->key_type), value_size = job->value_size, next[257] = {0};
  prim_key_order order = prim_order_of(job->key_type, job->direction);
  for (size_t i = 0; i < job->n; i++)
    next[1 + (prim_rank(prim_bits_at(from.keys, size, i), size, order) >> 8 * digit & 255)]++;
  for (size_t bucket = 1; bucket < 256; bucket++)
    next[bucket] += next[bucket - 1];
  for (size_t i = 0; i < job->n; i++) {
    uint64_t key = prim_bits_at(from.keys, size, i);
    size_t place = next[prim_rank(key, size, order) >> 8 * digit & 255]++;
    prim_set_bits(to.keys, size, place, key);
    if (value_size)
      memcpy(to.values + place * value_size, from.values + i * value_size, value_size);
  }
}

static void sort(const prim_sort_job *job, pairs spare) {
  size_t size = prim_size_of(job->key_type);
  pairs sides[] = {{job->keys, job->values}, spare};
  for (size_t digit = 0; digit < size; digit++)
    move_by_digit(job, digit, sides[digit % 2], sides[1 - digit % 2]);
  if (size == 1)
    memcpy(job->keys, spare.keys, job->n);
  if (size == 1 && job->value_size)
    memcpy(job->values, spare.values, job->n * job->value_size);
}

prim_status prim_host_sort(prim_context *ctx, const prim_sort_job *job) {
  pairs spare;
  prim_scratch_want(ctx, (void *)&spare.keys, job->n, prim_size_of(job->key_type));
  prim_scratch_want(ctx, (void *)&spare.values, job->n, job->value_size);
  PRIM_TRY(prim_scratch_get(ctx));
  sort(job, spare);
  return PRIM_OK;
}

prim_status prim_host_argsort(prim_context *ctx, const prim_argsort_job *job) {
  size_t size = prim_size_of(job->key_type);
  pairs spare;
  void *copy;
  prim_scratch_want(ctx, (void *)&spare.keys, job->n, size);
  prim_scratch_want(ctx, (void *)&spare.values, job->n, job->order.size);
  prim_scratch_want(ctx, (void *)&copy, job->sorts_keys ? 0 : job->n, size);
  PRIM_TRY(prim_scratch_get(ctx));
  for (size_t i = 0; i < job->n; i++)
    prim_set_index(job->order, i, i);
  void *keys = job->sorts_keys ? job->keys : memcpy(copy, job->keys, job->n * size);
  sort(&(prim_sort_job){keys, job->key_type, job->direction, job->n, job->order.data,
                        job->order.size},
       spare);
  return PRIM_OK;
}
