/* Each rank lists the positions of the items that stay, and sorts those of the others by their
 * ranks. The former are gathered straight into the outputs. The latter are gathered into scratch,
 * and land in their new owner's. */
#include "exchange.h"

#include <inttypes.h>
#include <stdio.h>

#include <prim/arch/compiler.h>

#include "lib/calls/redistribute_operands.h"

enum { RANKS, N_OUT, ARRAYS };
enum { PACKED_ALIGNMENT = 16 };

static prim_status check_ranks(prim_context *ctx, prim_call *call) {
  if (!prim_is_integer(call->views[RANKS].type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "ranks is floating, but must be integers");
  return PRIM_OK;
}

const prim_description prim_redistribute_call = {
    "prim_mpi_redistribute", PRIM_OPERANDS(prim_redistribute_operands), .check = check_ranks};

/* Of the order. */
typedef struct {
  size_t first, n;
} stretch;

typedef struct {
  size_t n, capacity, n_arrays, largest_item;
  prim_array in[PRIM_MOST_ARRAYS], out[PRIM_MOST_ARRAYS];
  stretch staying, leaving;

  /* On the device. The spare holds the leavers' ranks, and then their items. */
  char *order, *spare;
  uint64_t *offsets;

  /* Pinned. */
  uint64_t *sent, *received;
  MPI_Request *requests;
  char *slots;
} redistribution;

static prim_type order_type(const redistribution *job) {
  return job->n > UINT32_MAX ? PRIM_UINT64 : PRIM_UINT32;
}

static const char *order_from(const redistribution *job, size_t first) {
  return job->order + first * prim_size_of(order_type(job));
}

/* The capacity is among the choices only for want of an array to tell it. */
static void list_arrays(collective *call, redistribution *job) {
  const prim_call *local = call->local;
  uint64_t sizes = 0;
  job->n = local->views[RANKS].count;
  job->n_arrays = (local->n_views - ARRAYS) / 2;
  job->capacity = job->n_arrays ? SIZE_MAX : local->choices.rows;
  for (size_t i = 0; i < job->n_arrays; i++) {
    prim_view in = local->views[ARRAYS + 2 * i], out = local->views[ARRAYS + 2 * i + 1];
    job->in[i] = (prim_array){in.data, in.item_size};
    job->out[i] = (prim_array){out.data, out.item_size};
    job->capacity = PRIM_LESSER(job->capacity, out.count);
    job->largest_item = PRIM_GREATER(job->largest_item, in.item_size);
    sizes = prim_digest(sizes, &in.item_size, sizeof in.item_size);
  }
  if (job->n > 0 || job->capacity > 0) /* as for the values of a sort */
    STATE_CHOICE(call, SAME_ARRAYS, sizes);
}

/* The positions of the ranks that are this one, or of the others. Their count goes to `offsets`. */
static prim_flagged_job list_of(const collective *call, const redistribution *job, bool stays,
                                const char *positions) {
  prim_view ranks = call->local->views[RANKS];
  return (prim_flagged_job){{ranks.data, ranks.item_size},
                            job->n,
                            prim_indices_in((void *)positions, job->n),
                            prim_indices_in(job->offsets, SIZE_MAX),
                            .clear =
                                PRIM_LESSER((uint64_t)call->rank, prim_largest_integer(ranks.type)),
                            .lists_clear = stays};
}

static size_t size_of_leaver(const collective *call, const redistribution *job) {
  return call->ranks > 1 ? job->largest_item : 0;
}

enum { ORDER, SPARE, OFFSETS };

/* Of its steps, only the lists and the sort want scratch. */
static void plan_moves(collective *call, void *work, prim_plan *plan) {
  redistribution *job = work;
  prim_view ranks = call->local->views[RANKS];
  list_arrays(call, job);
  if (job->n == 0)
    return;
  prim_flagged_job list = list_of(call, job, true, NULL);
  prim_want_piece(plan, ORDER, job->n, list.indices.size);
  prim_want_piece(plan, SPARE, job->n, PRIM_GREATER(ranks.item_size, size_of_leaver(call, job)));
  prim_want_piece(plan, OFFSETS, call->ranks + 1, sizeof *job->offsets);
  prim_steps_want_list(call->ctx, plan, &list);
  prim_steps_want_shorter_sorts(
      call->ctx, plan,
      &(prim_sort_job){NULL, ranks.type, PRIM_ASCENDING, job->n, NULL, list.indices.size});
}

static prim_status get_memory(collective *call, redistribution *job) {
  prim_context *ctx = call->ctx;
  size_t n_bounds = call->ranks + 1, leaving_size = size_of_leaver(call, job);
  job->order = call->plan->pieces[ORDER];
  job->spare = call->plan->pieces[SPARE];
  job->offsets = call->plan->pieces[OFFSETS];

  size_t slot_bytes = prim_slot_bytes(call, PRIM_GREATER(job->n, job->capacity) * leaving_size);
  size_t table_bytes = n_bounds * (2 * sizeof(uint64_t) + sizeof(MPI_Request));
  char *pinned;
  PRIM_TRY(prim_steps_pin(ctx, table_bytes + slot_bytes, &pinned));
  job->sent = (void *)pinned;
  job->received = job->sent + n_bounds;
  job->requests = (void *)(job->received + n_bounds);
  job->slots = pinned + table_bytes;
  return PRIM_OK;
}

/* It is not negative, and every GPU's host is little-endian. */
static prim_status refuse_rank(collective *call, const redistribution *job, size_t sorted) {
  size_t rank_size = call->local->views[RANKS].item_size;
  uint64_t i = 0, rank = 0;
  PRIM_TRY(prim_copy_to_host(call->ctx, job->spare + sorted * rank_size, rank_size, &rank));
  PRIM_TRY(prim_copy_to_host(call->ctx, order_from(job, job->staying.n + sorted),
                             prim_size_of(order_type(job)), &i));
  return prim_call_fail(call->ctx, PRIM_ERROR_ARGUMENT,
                        "ranks[%" PRIu64 "] is %" PRIu64 ", but the last rank of comm is %zu", i,
                        rank, call->ranks - 1);
}

/* If the ranks' type cannot name this rank, those that are listed first leave too. */
static prim_status set_leavers_apart(collective *call, redistribution *job) {
  prim_flagged_job list = list_of(call, job, true, job->order);
  uint64_t n_listed;
  PRIM_TRY(prim_steps_list(call->ctx, &list));
  PRIM_TRY(prim_copy_to_host(call->ctx, job->offsets, sizeof n_listed, &n_listed));
  job->staying.n = list.clear == (uint64_t)call->rank ? n_listed : 0;
  list = list_of(call, job, false, order_from(job, n_listed));
  return n_listed < job->n ? prim_steps_list(call->ctx, &list) : PRIM_OK;
}

/* Leaves in `sent` where each rank's items start among the leavers. The dropped ones come first. */
static prim_status sort_leavers(collective *call, const redistribution *job, size_t n) {
  prim_context *ctx = call->ctx;
  prim_view ranks = call->local->views[RANKS];
  void *positions = (void *)order_from(job, job->staying.n);
  PRIM_TRY(prim_gather_raw(ctx, ranks.data, ranks.item_size, job->n, positions, order_type(job), 0,
                           n, job->spare));
  PRIM_TRY(prim_sort_pairs_raw(ctx, job->spare, ranks.type, positions,
                               prim_size_of(order_type(job)), n, PRIM_ASCENDING));
  PRIM_TRY(prim_bin_offsets_raw(ctx, job->spare, ranks.type, n, call->ranks, job->offsets,
                                PRIM_UINT64, 0));
  PRIM_TRY(prim_copy_to_host(ctx, job->offsets, (call->ranks + 1) * sizeof *job->sent, job->sent));
  size_t n_valid = job->sent[call->ranks];
  return n_valid < n ? refuse_rank(call, job, n_valid) : PRIM_OK;
}

static prim_status prepare(collective *call, void *work) {
  redistribution *job = work;
  PRIM_TRY(get_memory(call, job));
  memset(job->sent, 0, (call->ranks + 1) * sizeof *job->sent);
  if (job->n > 0)
    PRIM_TRY(set_leavers_apart(call, job));
  if (job->staying.n < job->n)
    PRIM_TRY(sort_leavers(call, job, job->n - job->staying.n));
  size_t n_dropped = job->sent[0];
  for (size_t r = 0; r <= call->ranks; r++)
    job->sent[r] -= n_dropped;
  job->leaving = (stretch){job->staying.n + n_dropped, job->sent[call->ranks]};
  return PRIM_OK;
}

static prim_status find_received(collective *call, const redistribution *job) {
  uint64_t *lengths = job->received + 1;
  PRIM_TRY(prim_learn_arrivals(call, job->sent, job->requests, lengths));
  lengths[call->rank] = job->staying.n;
  job->received[0] = 0;
  for (size_t r = 0; r < call->ranks; r++)
    job->received[r + 1] += job->received[r];
  return PRIM_OK;
}

static prim_status check_room(collective *call, const redistribution *job, size_t n_out) {
  PRIM_TRY(prim_check_counts_to(call->ctx, call->local, N_OUT, n_out));
  if (n_out > job->capacity)
    return prim_call_fail(call->ctx, PRIM_ERROR_MEMORY,
                          "it would have %zu items, but capacity is %zu", n_out, job->capacity);
  return PRIM_OK;
}

/* Gathers from the arrays that start at `first_array` into those of `to`, from item `at` on. */
static prim_status gather(collective *call, const redistribution *job, size_t first_array,
                          size_t n_arrays, stretch items, const prim_array *to, size_t at) {
  if (items.n == 0)
    return PRIM_OK;
  prim_array out[PRIM_MOST_ARRAYS];
  for (size_t i = 0; i < n_arrays; i++)
    out[i] = (prim_array){(char *)to[i].data + at * to[i].item_size, to[i].item_size};
  return prim_gather_arrays_raw(call->ctx, job->in + first_array, n_arrays, job->n,
                                order_from(job, items.first), order_type(job), 0, items.n, out);
}

/* Gives places in the spare to the leavers of as many arrays as fit, which is at least one. */
static size_t share_spare(const redistribution *job, size_t first_array, prim_array *packed) {
  size_t n_leaving = job->leaving.n, used = 0, n_packed = 0;
  for (; first_array + n_packed < job->n_arrays; n_packed++) {
    size_t size = job->in[first_array + n_packed].item_size;
    if (used + n_leaving * size > job->n * job->largest_item)
      break;
    packed[n_packed] = (prim_array){n_leaving ? job->spare + used : NULL, size};
    used += PRIM_DIVIDE_UP(n_leaving * size, PACKED_ALIGNMENT) * PACKED_ALIGNMENT;
  }
  return n_packed;
}

static prim_status move_leavers(collective *call, const redistribution *job) {
  prim_status status = PRIM_OK;
  prim_array packed[PRIM_MOST_ARRAYS];
  for (size_t first = 0, n_packed; first < job->n_arrays; first += n_packed) {
    n_packed = share_spare(job, first, packed);
    if (status == PRIM_OK)
      status = gather(call, job, first, n_packed, job->leaving, packed, 0);
    for (size_t i = 0; i < n_packed; i++) {
      prim_status moved = prim_exchange(call, (routes){job->sent, job->received}, job->slots,
                                        packed[i], job->out[first + i].data);
      if (call->is_over)
        return moved;
      status = status == PRIM_OK ? moved : status;
    }
  }
  return status;
}

static prim_status finish(collective *call, void *work) {
  const redistribution *job = work;
  PRIM_TRY(find_received(call, job));
  uint64_t n_out = job->received[call->ranks];
  prim_status room = prim_agree_on(call, check_room(call, job, n_out));
  prim_view count = call->local->views[N_OUT];
  if (room == PRIM_OK || room == PRIM_ERROR_MEMORY)
    memcpy(count.data, &n_out, count.item_size);
  call->local->is_idle = room == PRIM_ERROR_MEMORY;
  PRIM_TRY(room);
  if (call->ranks > 1)
    PRIM_TRY(move_leavers(call, job));
  return gather(call, job, 0, job->n_arrays, job->staying, job->out, job->received[call->rank]);
}

prim_status prim_redistribute_across(prim_context *ctx, MPI_Comm comm, const char *name,
                                     prim_call local) {
  static const collective_course course = {plan_moves, prepare, NULL, finish,
                                           .writes_arrays = true};
  return prim_run_collective(ctx, comm, name, &course, local, &(redistribution){0});
}

prim_status prim_mpi_redistribute_raw(prim_context *ctx, MPI_Comm comm, const void *ranks,
                                      prim_type rank_type, const prim_array *in, size_t n_arrays,
                                      size_t n, size_t capacity, const prim_array *out,
                                      size_t *n_out) {
  const char *name = prim_redistribute_call.name;
  if (n_arrays > PRIM_MOST_ARRAYS) {
    char cause[CAUSE_BYTES];
    snprintf(cause, sizeof cause, "n_arrays is %zu, but a call takes at most %d", n_arrays,
             PRIM_MOST_ARRAYS);
    return prim_mpi_refuse(ctx, comm, name, cause);
  }
  if (n_arrays > 0 && !(in && out))
    return prim_mpi_refuse(ctx, comm, name, in ? "out is NULL" : "in is NULL");
  prim_view views[PRIM_MOST_VIEWS];
  views[RANKS] = prim_view_of_numbers(ranks, n, rank_type);
  views[N_OUT] = prim_view_of_count(n_out);
  for (size_t i = 0; i < n_arrays; i++) {
    views[ARRAYS + 2 * i] = prim_view_of_items(in[i].data, n, in[i].item_size);
    views[ARRAYS + 2 * i + 1] = prim_view_of_items(out[i].data, capacity, out[i].item_size);
  }
  return prim_mpi_run(ctx, comm,
                      &(prim_call){&prim_redistribute_call, views, ARRAYS + 2 * n_arrays,
                                   .choices.rows = capacity});
}
