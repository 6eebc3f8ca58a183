#include <inttypes.h>
#include <stdio.h>

#include "../tile_lengths.h"
#include "preparing.h"

/* The reference takes the time, so long arrays are rare. */
static size_t random_length(void) {
  size_t draw = random_below(512), common = by_back_end(5000, 20000, 20000);
  if (draw == 0)
    return random_below(by_back_end(70000, 1 << 20, 1 << 22));
  if (draw < 32)
    return random_tiled_length(by_back_end(20000, 400000, 400000));
  return draw < 256 ? random_tiled_length(common) : random_below(1 + (common >> random_below(14)));
}

static void place_with_sections(prim_context *ctx, trial *t) {
  for (argument *a = t->arguments; a < t->arguments + t->n_arguments; a++) {
    whereabouts where = (whereabouts)random_below(N_PLACES);
    size_t skew = random_skew(a->alignment);
    (random_below(3) ? place_as_section : place_argument)(ctx, a, where, skew);
  }
}

/* A sort then takes its lean way, if it has one that is short enough. */
static bool runs_short_of_scratch(prim_context *ctx, const trial *t) {
  size_t bytes = measure_trial(ctx, t);
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, bytes - (bytes > 0)));
  prim_status status = run_trial(ctx, t);
  if (status != PRIM_OK) {
    CHECK_ERROR(ctx, status, PRIM_ERROR_MEMORY, "limit");
    check_unchanged(t);
  }
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, PRIM_NO_LIMIT));
  return status == PRIM_OK;
}

void fuzz_once(prim_context *ctx, prim_context *direct, uint64_t seed) {
  seed_random(seed);
  const call_entry *call = call_at(random_below(count_calls()));
  trial t;
  prepare_trial(call, random_choices_for(random_length()), &t);
  bool is_direct = random_below(3) == 0;
  if (is_direct) /* the other context owns the memory, so this one knows nothing of it */
    for (size_t i = 0; i < t.n_arguments; i++)
      place_argument(ctx, &t.arguments[i], ON_DEVICE, random_skew(t.arguments[i].alignment));
  else if (random_below(4) == 0)
    place_with_sections(ctx, &t);
  else
    place_trial_anywhere(ctx, &t);

  prim_context *user = is_direct ? direct : ctx;
  CHECK_OK(user, prim_context_set_threads(user, 1 + (int)random_below(4)));
  char replay[100];
  snprintf(replay, sizeof replay, "replayed by: --seed %" PRIu64 " --cases 1 fuzz.", seed);
  describe_trial(&t, replay);
  bool is_short = !calls_are_graphs() && random_below(4) == 0;
  if (!is_short || !runs_short_of_scratch(user, &t))
    CHECK_OK(user, run_trial(user, &t));
  check_results(&t);
  close_trial(&t);
}
