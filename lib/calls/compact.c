#include <prim/api/compact.h>

#include "arrays.h"
#include "checks.h"
#include "jobs/compact.h"

/* A plain form passes its data as both `in` and `out`. */
typedef struct {
  const char *call, *in, *count;
} names;

static prim_status begin(prim_context **ctx, names name, const size_t *count) {
  PRIM_TRY(prim_call_begin(ctx, name.call));
  return prim_check_scalar(*ctx, name.count, count);
}

/* Describes `in` and `out`, which may be one array. */
static void describe_move(names name, prim_move move, size_t n, size_t alignment,
                          prim_operand *operands) {
  operands[0] = prim_items(name.in, move.in, n, move.item_size, PRIM_READ);
  operands[1] =
      prim_items(move.out == move.in ? name.in : "out", move.out, n, move.item_size, PRIM_WRITE);
  for (size_t i = 0; i < 2; i++) {
    operands[i].alignment = alignment;
    operands[i].in_place_group = 1;
  }
}

static prim_status select_flagged(prim_context *ctx, names name, prim_partition_job job,
                                  bool keeps_rejected) {
  PRIM_TRY(begin(&ctx, name, job.n_selected));
  prim_operand arrays[3];
  describe_move(name, job.move, job.n, 0, arrays);
  PRIM_TRY(prim_describe_flags(ctx, "flags", job.flags, job.n, &arrays[2]));
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  PRIM_TRY(prim_check_apart(ctx, name.count, job.n_selected, sizeof(size_t), PRIM_WRITE));
  job.move.in = arrays[0].address;
  job.move.out = arrays[1].address;
  job.flags.data = arrays[2].address;
  if (job.n == 0) {
    *job.n_selected = 0;
  } else if (keeps_rejected) {
    PRIM_TRY(PRIM_DISPATCH(ctx, partition, &job));
  } else {
    prim_compact_job compact = {&job.move, 1, job.flags, job.n, job.n_selected};
    PRIM_TRY(PRIM_DISPATCH(ctx, compact, &compact));
    arrays[1].count = *job.n_selected;
  }
  return prim_call_end(ctx, PRIM_OK);
}

prim_status prim_compact_raw(prim_context *ctx, void *data, size_t item_size, const void *flags,
                             size_t flag_size, size_t n, size_t *n_kept) {
  prim_partition_job job = {{data, data, item_size}, {flags, flag_size}, n, n_kept};
  return select_flagged(ctx, (names){"prim_compact", "data", "n_kept"}, job, false);
}

prim_status prim_compact_copy_raw(prim_context *ctx, const void *in, size_t item_size,
                                  const void *flags, size_t flag_size, size_t n, void *out,
                                  size_t *n_kept) {
  prim_partition_job job = {{in, out, item_size}, {flags, flag_size}, n, n_kept};
  return select_flagged(ctx, (names){"prim_compact_copy", "in", "n_kept"}, job, false);
}

prim_status prim_partition_raw(prim_context *ctx, void *data, size_t item_size, const void *flags,
                               size_t flag_size, size_t n, size_t *n_selected) {
  prim_partition_job job = {{data, data, item_size}, {flags, flag_size}, n, n_selected};
  return select_flagged(ctx, (names){"prim_partition", "data", "n_selected"}, job, true);
}

prim_status prim_partition_copy_raw(prim_context *ctx, const void *in, size_t item_size,
                                    const void *flags, size_t flag_size, size_t n, void *out,
                                    size_t *n_selected) {
  prim_partition_job job = {{in, out, item_size}, {flags, flag_size}, n, n_selected};
  return select_flagged(ctx, (names){"prim_partition_copy", "in", "n_selected"}, job, true);
}

prim_status prim_compact_arrays_raw(prim_context *ctx, const prim_array *arrays, size_t n_arrays,
                                    const void *flags, size_t flag_size, size_t n, size_t *n_kept) {
  PRIM_TRY(begin(&ctx, (names){"prim_compact_arrays", "arrays", "n_kept"}, n_kept));
  prim_operand steering;
  prim_array_list list;
  PRIM_TRY(prim_describe_flags(ctx, "flags", (prim_flags){flags, flag_size}, n, &steering));
  PRIM_TRY(prim_bind_arrays(ctx, steering, arrays, n_arrays, &list));
  PRIM_TRY(prim_check_apart(ctx, "n_kept", n_kept, sizeof(size_t), PRIM_WRITE));

  prim_move moves[PRIM_MOST_ARRAYS];
  for (size_t i = 0; i < n_arrays; i++)
    moves[i] = (prim_move){list.bound[i].data, list.bound[i].data, list.bound[i].item_size};
  size_t kept = 0;
  prim_compact_job job = {moves, n_arrays, {list.operands[0].address, flag_size}, n, &kept};
  if (n > 0)
    PRIM_TRY(PRIM_DISPATCH(ctx, compact, &job));
  for (size_t i = 0; i < n_arrays; i++)
    list.operands[1 + i].count = kept;
  *n_kept = kept;
  return prim_call_end(ctx, PRIM_OK);
}

static prim_status filter(prim_context *ctx, names name, prim_filter_job job, bool takes_value) {
  PRIM_TRY(begin(&ctx, name, job.n_kept));
  PRIM_TRY(prim_check_real_type(ctx, name.in, job.type));
  size_t size = prim_size_of(job.type);
  uint64_t value; /* a copy, since it may be one of the items */
  if (takes_value) {
    PRIM_TRY(prim_check_scalar(ctx, "value", job.value));
    job.value = memcpy(&value, job.value, size);
  }
  prim_operand arrays[2];
  describe_move(name, (prim_move){job.in, job.out, size}, job.n, size, arrays);
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  PRIM_TRY(prim_check_apart(ctx, name.count, job.n_kept, sizeof(size_t), PRIM_WRITE));
  job.in = arrays[0].address;
  job.out = arrays[1].address;
  if (job.n == 0)
    *job.n_kept = 0;
  else
    PRIM_TRY(PRIM_DISPATCH(ctx, filter, &job));
  arrays[1].count = *job.n_kept;
  return prim_call_end(ctx, PRIM_OK);
}

prim_status prim_unique_raw(prim_context *ctx, void *data, prim_type type, size_t n,
                            size_t *n_kept) {
  return filter(ctx, (names){"prim_unique", "data", "n_kept"},
                (prim_filter_job){data, data, type, n, NULL, n_kept}, false);
}

prim_status prim_unique_copy_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                 void *out, size_t *n_kept) {
  return filter(ctx, (names){"prim_unique_copy", "in", "n_kept"},
                (prim_filter_job){in, out, type, n, NULL, n_kept}, false);
}

prim_status prim_remove_raw(prim_context *ctx, void *data, prim_type type, size_t n,
                            const void *value, size_t *n_kept) {
  return filter(ctx, (names){"prim_remove", "data", "n_kept"},
                (prim_filter_job){data, data, type, n, value, n_kept}, true);
}

prim_status prim_remove_copy_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                 const void *value, void *out, size_t *n_kept) {
  return filter(ctx, (names){"prim_remove_copy", "in", "n_kept"},
                (prim_filter_job){in, out, type, n, value, n_kept}, true);
}

prim_status prim_flagged_indices_raw(prim_context *ctx, const void *flags, size_t flag_size,
                                     size_t n, void *indices, prim_type index_type, int base,
                                     size_t *n_indices) {
  PRIM_TRY(begin(&ctx, (names){"prim_flagged_indices", "flags", "n_indices"}, n_indices));
  PRIM_TRY(prim_check_index_type(ctx, "indices", index_type, base, n ? n - 1 : 0));
  prim_operand arrays[2] = {[1] = prim_numbers("indices", indices, n, index_type, PRIM_WRITE)};
  PRIM_TRY(prim_describe_flags(ctx, "flags", (prim_flags){flags, flag_size}, n, arrays));
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  PRIM_TRY(prim_check_apart(ctx, "n_indices", n_indices, sizeof(size_t), PRIM_WRITE));
  prim_flagged_job job = {{arrays[0].address, flag_size},
                          n,
                          prim_indices_at(arrays[1].address, index_type, base),
                          n_indices};
  if (n == 0)
    *n_indices = 0;
  else
    PRIM_TRY(PRIM_DISPATCH(ctx, flagged_indices, &job));
  arrays[1].count = *n_indices;
  return prim_call_end(ctx, PRIM_OK);
}
