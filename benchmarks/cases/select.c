/* Top-k, select and compound keys. */
#include "benchmarks/peers/select.h"
#include "benchmarks/harness/bench.h"

/* The parameter is k in sixteenths of n, or 0 for a thousand. CUB's keys are sorted afterwards. */
static void top_k(bench *b) {
  size_t n = b->n, k = b->variant.parameter ? n / 16 * b->variant.parameter : 1000;
  float *keys = bench_input(b, n, PRIM_FLOAT, b->variant.distribution);
  float *ours = bench_output(b, k * sizeof *ours), *theirs = bench_output(b, k * sizeof *theirs);
  uint32_t *indices = bench_output(b, k * sizeof *indices);
  b->traffic = (n + 2 * k) * sizeof *keys;
  TIME_PRIM(b, prim_top_k(b->ctx, keys, n, k, PRIM_DESCENDING, ours, indices));
  TIME_PEER(b, cub_top_k(keys, n, k, theirs, indices));
  if (theirs)
    bench_check_status(b, prim_sort(b->ctx, theirs, k, PRIM_DESCENDING));
  bench_compare(b, ours, theirs, k * sizeof *ours);
}

/* The parameter is the number of equal parts: 2 for a median. */
static void quantiles(bench *b) {
  enum { MOST_PARTS = 1000 };
  prim_type type = b->variant.type;
  size_t n = b->n, size = bench_size_of(type), parts = b->variant.parameter,
         positions[MOST_PARTS] = {0};
  for (size_t i = 1; i < parts; i++)
    positions[i - 1] = n * i / parts;
  void *keys = bench_input(b, n, type, b->variant.distribution);
  char *ours = bench_output(b, parts * size), *sorted = bench_output(b, n * size);
  b->traffic = n * size;
  TIME_PRIM(b, prim_select_raw(b->ctx, keys, type, n, positions, parts - 1, ours));
  TIME_PEER(b, cub_sort_copy(keys, type, n, sorted));
  for (size_t i = 0; ours && sorted && i < parts - 1; i++)
    bench_compare(b, ours + i * size, sorted + positions[i] * size, size);
}

static prim_status sort_twice(prim_context *ctx, const cub_queue *queue, uint32_t *order) {
  size_t n = queue->n;
  uint32_t *material = queue->materials[0];
  prim_status status = prim_argsort(ctx, queue->energy, n, PRIM_ASCENDING, order);
  if (status == PRIM_OK)
    status = prim_gather(ctx, queue->material, n, order, n, material);
  return status == PRIM_OK ? prim_sort_pairs(ctx, material, order, n, PRIM_ASCENDING) : status;
}

enum { IN_ONE_CALL, BY_TWO_SORTS };

/* A Monte Carlo code's queue, by material and then by energy. */
static void sort_queue(bench *b) {
  enum { MATERIAL_BITS = 8 };
  size_t n = b->n, bytes = n * sizeof(uint32_t);
  cub_queue queue = {.material = bench_input_below(b, n, PRIM_UINT32, 1 << MATERIAL_BITS),
                     .indices = bench_input(b, n, PRIM_UINT32, BENCH_INDICES),
                     .energy = bench_input(b, n, PRIM_DOUBLE, BENCH_LOG_NORMAL),
                     .n = n,
                     .material_bits = MATERIAL_BITS,
                     .sorted_energy = bench_output(b, 2 * bytes),
                     .materials = {bench_output(b, bytes), bench_output(b, bytes)},
                     .orders = {bench_output(b, bytes), bench_output(b, bytes)}};
  prim_key by[] = {PRIM_KEY(queue.material, PRIM_ASCENDING),
                   PRIM_KEY(queue.energy, PRIM_ASCENDING)};
  uint32_t *order = bench_output(b, bytes);
  b->traffic = 4 * bytes;
  TIME_PRIM(b, b->variant.parameter == IN_ONE_CALL ? prim_argsort_by(b->ctx, by, 2, n, order)
                                                   : sort_twice(b->ctx, &queue, order));
  TIME_PEER(b, cub_sort_queue(&queue));
  bench_compare(b, order, queue.order, bytes);
}

/* Rows of about 16 entries, whose columns are 0 or 1 at random. */
static void sum_entries(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint32_t), count = 0;
  cub_entries in = {bench_input_below(b, n, PRIM_UINT32, n / 16 + 1),
                    bench_input_below(b, n, PRIM_UINT32, 2),
                    bench_input(b, n, PRIM_FLOAT, BENCH_UNIFORM)};
  cub_entries ours = {bench_output(b, bytes), bench_output(b, bytes), bench_output(b, bytes)};
  uint64_t *their_places = bench_output(b, 2 * bytes);
  float *their_sums = bench_output(b, bytes);
  int *their_count = bench_output(b, sizeof(int));
  if (in.row)
    bench_check_status(b, prim_sort(b->ctx, in.row, n, PRIM_ASCENDING));
  prim_key by[] = {PRIM_KEY(in.row, PRIM_ASCENDING), PRIM_KEY(in.column, PRIM_ASCENDING)};
  prim_array run_keys[] = {PRIM_ARRAY(ours.row), PRIM_ARRAY(ours.column)};
  TIME_PRIM(
      b, prim_reduce_by_keys(b->ctx, by, 2, in.value, n, PRIM_SUM, run_keys, ours.value, &count));
  TIME_PEER(b, cub_sum_entries(in, n, their_places, their_sums, their_count));
  b->traffic = 3 * (n + count) * sizeof(uint32_t);
  bench_compare(b, bench_upload(b, &(int){(int)count}, sizeof(int)), their_count, sizeof(int));
  bench_compare_sums(b, ours.value, their_sums, count, PRIM_FLOAT);
}

BENCH_FAMILY {
  bench_add_each("top_k/1000", top_k, (bench_variant){.type = PRIM_FLOAT}, BENCH_NEARLY_SORTED);
  BENCH_ADD("top_k/sixteenth", top_k, .parameter = 1);
  BENCH_ADD("top_k/half", top_k, .parameter = 8);
  BENCH_ADD("top_k/nearly_all", top_k, .parameter = 15);
  bench_add_each("select/median/float", quantiles,
                 (bench_variant){.type = PRIM_FLOAT, .parameter = 2}, BENCH_NEARLY_SORTED);
  BENCH_ADD("select/median/double", quantiles, PRIM_DOUBLE, BENCH_NORMAL, 2);
  BENCH_ADD("select/quartiles", quantiles, PRIM_FLOAT, BENCH_NORMAL, 4);
  BENCH_ADD("select/percentiles", quantiles, PRIM_FLOAT, BENCH_NORMAL, 100);
  BENCH_ADD("select/percentiles/sixteen", quantiles, PRIM_FLOAT, BENCH_SIXTEEN_VALUES, 100);
  BENCH_ADD("select/percentiles/zipf", quantiles, PRIM_DOUBLE, BENCH_ZIPF, 100);
  BENCH_ADD("select/thousandths", quantiles, PRIM_FLOAT, BENCH_NORMAL, 1000);
  BENCH_ADD("compound/queue", sort_queue, .parameter = IN_ONE_CALL);
  BENCH_ADD("compound/queue/two_sorts", sort_queue, .parameter = BY_TWO_SORTS);
  BENCH_ADD("compound/sum_entries", sum_entries, .parameter = 0);
}
