/* Reduce, argmin, argmax and scan, an item at a time. */
#include <prim/team/key_order.h>

#include "jobs/indices.h"
#include "jobs/reduce.h"
#include "jobs/scan.h"

/* Any item, at the widest of its kind. */
typedef struct {
  uint64_t integer;
  double real, imaginary;
} number;

static bool is_single(prim_type type) { return type == PRIM_FLOAT || type == PRIM_COMPLEX_FLOAT; }

static double load_part(const void *items, prim_type type, size_t i) {
  return is_single(type) ? (double)((const float *)items)[i] : ((const double *)items)[i];
}

static void store_part(void *items, prim_type type, size_t i, double part) {
  if (is_single(type))
    ((float *)items)[i] = (float)part;
  else
    ((double *)items)[i] = part;
}

static number load(const void *items, prim_type type, size_t i) {
  if (prim_is_complex(type))
    return (number){0, load_part(items, type, 2 * i), load_part(items, type, 2 * i + 1)};
  if (!prim_is_integer(type))
    return (number){.real = load_part(items, type, i)};
  uint64_t sign = prim_is_signed_integer(type) ? prim_top_bit(type) : 0;
  return (number){.integer = (prim_bits_at(items, prim_size_of(type), i) ^ sign) - sign};
}

static void store(void *items, prim_type type, size_t i, number item) {
  if (prim_is_integer(type)) {
    prim_set_bits(items, prim_size_of(type), i, item.integer);
  } else if (prim_is_complex(type)) {
    store_part(items, type, 2 * i, item.real);
    store_part(items, type, 2 * i + 1, item.imaginary);
  } else {
    store_part(items, type, i, item.real);
  }
}

static bool is_less(number a, number b, prim_type type) {
  if (!prim_is_integer(type))
    return a.real < b.real || (a.real == b.real && signbit(a.real) && !signbit(b.real));
  return prim_is_signed_integer(type) ? (int64_t)a.integer < (int64_t)b.integer
                                      : a.integer < b.integer;
}

static number combine(prim_fold fold, number a, number b) {
  switch (fold.op) {
  case PRIM_SUM: return (number){a.integer + b.integer, a.real + b.real, a.imaginary + b.imaginary};
  case PRIM_PROD: return (number){a.integer * b.integer, a.real * b.real, 0};
  case PRIM_MIN: return isnan(b.real) || is_less(b, a, fold.out_type) ? b : a;
  case PRIM_MAX: return isnan(b.real) || is_less(a, b, fold.out_type) ? b : a;
  case PRIM_AND: return (number){.integer = a.integer & b.integer};
  case PRIM_OR: return (number){.integer = a.integer | b.integer};
  default: return (number){.integer = a.integer ^ b.integer};
  }
}

prim_status prim_host_reduce(prim_context *ctx, const prim_reduce_job *job) {
  number total = load(job->in, job->fold.in_type, 0);
  for (size_t i = 1; i < job->n; i++)
    total = combine(job->fold, total, load(job->in, job->fold.in_type, i));
  store(job->result, job->fold.out_type, 0, total);
  return PRIM_OK;
}

prim_status prim_host_find_extreme(prim_context *ctx, const prim_extreme_job *job) {
  prim_key_order order =
      prim_order_of(job->type, job->op == PRIM_MIN ? PRIM_ASCENDING : PRIM_DESCENDING);
  size_t size = prim_size_of(job->type);
  uint64_t best = UINT64_MAX;
  *job->index = 0;
  for (size_t i = 0; i < job->n; i++) {
    uint64_t rank = prim_rank(prim_bits_at(job->in, size, i), size, order);
    if (order.is_floating && rank == prim_all_bits(job->type))
      rank = 0;
    if (rank < best) {
      best = rank;
      *job->index = i;
    }
  }
  return PRIM_OK;
}

prim_status prim_host_scan(prim_context *ctx, const prim_scan_job *job) {
  prim_fold fold = job->fold;
  number total = job->carry ? load(job->carry, fold.out_type, 0) : (number){0};
  for (size_t i = 0; i < job->n; i++) {
    number before = total, item = load(job->in, fold.in_type, i);
    total = i || job->carry ? combine(fold, total, item) : item;
    store(job->out, fold.out_type, i, job->is_exclusive ? before : total);
  }
  if (job->carry)
    store(job->carry, fold.out_type, 0, total);
  return PRIM_OK;
}
