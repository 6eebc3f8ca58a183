/* How a launch walks through a field.
 *
 * A thread takes a batch of items at a time. They lie evenly along one axis, so it finds their
 * place once for all of them. A team has a few lines, and an equal share of its threads works on
 * each. Several teams may share their lines, and each then takes one piece of them. */
#ifndef PRIM_OFFLOAD_FIELD_WALK_H
#define PRIM_OFFLOAD_FIELD_WALK_H

#include <prim/device/tuning.h>

#include "lib/backend/assign.h"
#include "lib/backend/field.h"

enum {
  BATCH = 8,
  WHOLE_BATCH = (1 << BATCH) - 1, /* a bit for each item */
  WALK_BITS = 8,
  WALK_THREADS = 1 << WALK_BITS,
  CARRIED_AXES = 3 /* in a kernel's arguments */
};

/* A kernel that would spill in its loop is faster with more registers, and so fewer teams. */
#define USUAL_REGISTERS 64
#define MORE_REGISTERS 80

/* The rest of the axes go by way of the notes. */
typedef struct {
  prim_axis axes[PRIM_MOST_AXES];
  uint64_t rest[PRIM_NOTE_BYTES / sizeof(uint64_t) -
                PRIM_MOST_AXES * sizeof(prim_axis) / sizeof(uint64_t)];
} walk_notes;

typedef struct {
  prim_source source;
  prim_axis axes[CARRIED_AXES];
  size_t n_lines, n_batches; /* the latter in a line */
  prim_gpu_block *block;
  uint32_t n_pieces;
  unsigned n_inner : 4, n_axes : 4, batch_axis : 4;
  unsigned line_bits : 4;   /* a team has 2 to this power */
  unsigned lies_across : 1; /* neighbouring threads have neighbouring lines */
  unsigned keeps_order : 1; /* a batch's items are neighbours, and batches come in their order */
} field_walk;

PRIM_INLINE walk_notes *notes_of(prim_gpu_block *block) {
  return (walk_notes *)(void *)block->notes;
}

/* Along the batch axis. Unless order is kept, this is also how far apart a batch's items are. A
 * long way is rounded up, so that they are aligned alike. And it is even where items are the parts
 * of complex factors, so that a batch has only one kind. */
PRIM_INLINE size_t batches_along(size_t extent, const prim_source *source, unsigned axis,
                                 bool keeps_order) {
  enum { LONG_WAY = 2048, ALIGNED = 64 };
  size_t batches = PRIM_DIVIDE_UP(extent, BATCH);
  if (batches > LONG_WAY && !keeps_order)
    return PRIM_DIVIDE_UP(batches, ALIGNED) * ALIGNED;
  return batches + (source->factor == PRIM_COMPLEX_FACTOR && axis == 0 ? batches % 2 : 0);
}

/* The one that fills batches best. Along a later axis, neighbouring threads keep to neighbouring
 * items for longer. */
static inline unsigned best_batch_axis(const prim_field *field) {
  unsigned best = 0;
  double best_filling = 0;
  for (unsigned d = 0; d < field->n_inner && field->length > 0; d++) {
    size_t extent = field->axes[d].extent;
    double filling = (double)extent / (double)batches_along(extent, &field->source, d, false);
    if (filling >= 0.98 * best_filling)
      best = d, best_filling = PRIM_GREATER(filling, best_filling);
  }
  return best;
}

/* With a team for each line, until the caller says otherwise. */
static inline field_walk walk_through(const prim_field *field, bool keeps_order) {
  unsigned axis = keeps_order ? 0 : best_batch_axis(field);
  size_t extent = field->axes[axis].extent;
  field_walk walk = {field->source,
                     .n_lines = field->n_lines,
                     .n_pieces = 1,
                     .n_inner = field->n_inner & 15,
                     .n_axes = field->n_axes & 15,
                     .batch_axis = axis & 15,
                     .lies_across = prim_lies_across(field),
                     .keeps_order = keeps_order};
  if (field->length > 0)
    walk.n_batches =
        field->length / extent * batches_along(extent, &field->source, axis, keeps_order);
  memcpy(walk.axes, field->axes, sizeof walk.axes);
  return walk;
}

PRIM_INLINE unsigned lines_a_team(const field_walk *walk) { return 1u << walk->line_bits; }
PRIM_INLINE unsigned threads_a_line(const field_walk *walk) {
  return WALK_THREADS >> walk->line_bits;
}

PRIM_INLINE size_t groups_of(const field_walk *walk) {
  return (walk->n_lines + lines_a_team(walk) - 1) >> walk->line_bits;
}

static inline size_t resident_teams(const prim_context *ctx, unsigned registers) {
  return (size_t)PRIM_TUNED(prim_architecture_of(ctx), processors) *
         (PRIM_REGISTER_FILE / registers / WALK_THREADS);
}

/* A line gets more threads while each still has a few batches, or while the GPU has too few teams.
 * Neighbouring threads read neighbouring items, for some way at least. */
static inline void choose_lines_a_team(size_t resident, field_walk *walk) {
  enum { FEW_BATCHES = 4, LEAST_ACROSS = 32, LEAST_ALONG = 8 };
  walk->line_bits = WALK_BITS;
  for (; walk->line_bits > 0; walk->line_bits--) {
    size_t threads = threads_a_line(walk), groups = groups_of(walk);
    bool is_half_idle = walk->n_lines <= lines_a_team(walk) / 2;
    bool has_plenty = walk->n_batches >= 2 * threads * FEW_BATCHES;
    bool helps = walk->lies_across ? lines_a_team(walk) > LEAST_ACROSS && groups < 4 * resident &&
                                         (has_plenty || groups < resident)
                                   : has_plenty || threads < LEAST_ALONG || groups < resident;
    if (!is_half_idle && !(helps && threads < walk->n_batches))
      return;
  }
}

/* As many as fill the GPU once, if each thread gets two batches. */
static inline void choose_pieces(size_t resident, field_walk *walk) {
  size_t most = walk->n_batches / (threads_a_line(walk) * 2);
  walk->n_pieces = (uint32_t)PRIM_GREATER(PRIM_LESSER(resident / groups_of(walk), most), 1);
}

/* Goes before the launches. */
static inline prim_status begin_walk(prim_context *ctx, const prim_field *field, field_walk *walk) {
  walk->block = prim_gpu_of(ctx)->block;
  if (field->n_axes <= CARRIED_AXES)
    return PRIM_OK;
  return prim_gpu_assign(ctx, field->axes + CARRIED_AXES, true,
                         (field->n_axes - CARRIED_AXES) * sizeof(prim_axis),
                         notes_of(walk->block)->axes + CARRIED_AXES);
}

#endif
