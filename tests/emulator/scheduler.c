/* Runs a launch: which teams are resident, which warp goes next, and what its lanes wait for. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "emulator.h"
#include "fiber.h"

enum {
  LANES = PRIM_EMULATED_LANES,
  MOST_THREADS = 1024,
  MOST_WARPS = MOST_THREADS / LANES,
  MOST_RESIDENT = LANES + 4
};

typedef enum { READY, AT_BALLOT, AT_MATCH, AT_SHUFFLE, AT_BARRIER, DONE, N_STATES } lane_state;

typedef struct {
  fiber fiber;
  lane_state state;
  uint32_t word, source_lane;
  uint64_t answer;
} lane;

typedef struct {
  lane lanes[MOST_THREADS];
  bool is_parked[MOST_WARPS]; /* at the barrier, or done */
  unsigned n_parked;
  int barrier_line;
  size_t number;
  void *storage; /* NULL when no team is in this place */
} team;

unsigned prim_emulated_thread, prim_emulated_team_size;

static struct {
  prim_emulated_kernel *kernel;
  const void *args;
  size_t storage_bytes;
  unsigned warps;
} launch;

static team resident[MOST_RESIDENT];
static fiber scheduler;
static team *running_team;
static lane *running;
static const char *skipped_barriers;
static uint64_t random_state;

static uint32_t draw(uint32_t limit) {
  random_state = random_state * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)((random_state >> 32) * limit >> 32);
}

static _Noreturn void give_up(const char *why) {
  printf("FAILED\nemulator: %s\n", why);
  fflush(stdout);
  _Exit(EXIT_FAILURE);
}

static uint64_t wait_as(lane_state state) {
  lane *self = running;
  self->state = state;
  switch_fiber(&self->fiber, &scheduler);
  return self->answer;
}

uint64_t prim_emulate_ballot(bool vote) {
  running->word = vote;
  return wait_as(AT_BALLOT);
}

uint64_t prim_emulate_match(uint32_t byte) {
  running->word = byte & UINT8_MAX;
  return wait_as(AT_MATCH);
}

uint32_t prim_emulate_shuffle(uint32_t word, unsigned source_lane) {
  running->word = word;
  running->source_lane = source_lane;
  return (uint32_t)wait_as(AT_SHUFFLE);
}

void prim_emulate_barrier(const char *file, int line) {
  if (skipped_barriers && strstr(file, skipped_barriers))
    return;
  if (running_team->barrier_line && running_team->barrier_line != line)
    give_up("the threads of a team wait at different barriers");
  running_team->barrier_line = line;
  wait_as(AT_BARRIER);
}

void prim_emulate_pause(void) { wait_as(READY); }

void prim_emulate_delay(void) {
  while (draw(2))
    wait_as(READY);
}

static void run_thread(void) {
  launch.kernel(running_team->storage, launch.args, running_team->number);
  wait_as(DONE);
}

static void start_team(team *place, size_t number) {
  place->number = number;
  place->storage = aligned_alloc(16, (launch.storage_bytes + 15) / 16 * 16);
  if (!place->storage)
    give_up("out of memory");
  memset(place->storage, 1 + (int)draw(255), launch.storage_bytes);
  for (unsigned thread = 0; thread < prim_emulated_team_size; thread++) {
    restart_fiber(&place->lanes[thread].fiber, run_thread);
    place->lanes[thread].state = READY;
  }
}

static void answer_lanes(lane *lanes, unsigned n, lane_state question) {
  static uint64_t with_word[UINT8_MAX + 1]; /* the lanes that gave each vote or byte */
  for (unsigned i = 0; question != AT_SHUFFLE && i < n; i++)
    with_word[lanes[i].word] |= (uint64_t)1 << i;
  uint64_t absent = n < LANES ? UINT64_MAX << n : 0; /* on a GPU these match byte 0 */
  for (unsigned i = 0; i < n; i++) {
    lane *asker = &lanes[i];
    if (question == AT_SHUFFLE)
      asker->answer = asker->source_lane < n ? lanes[asker->source_lane].word : draw(UINT32_MAX);
    else
      asker->answer = question == AT_BALLOT ? with_word[1]
                                            : with_word[asker->word] | (asker->word ? 0 : absent);
    asker->state = READY;
  }
  for (unsigned i = 0; question != AT_SHUFFLE && i < n; i++)
    with_word[lanes[i].word] = 0;
}

/* Called when every warp is parked: opens the barrier, or ends the team. */
static void unpark(team *parked) {
  unsigned done = 0;
  for (unsigned thread = 0; thread < prim_emulated_team_size; thread++) {
    done += parked->lanes[thread].state == DONE;
    parked->lanes[thread].state = READY;
  }
  memset(parked->is_parked, 0, sizeof parked->is_parked);
  parked->n_parked = 0;
  parked->barrier_line = 0;
  if (done == 0)
    return;
  if (done < prim_emulated_team_size)
    give_up("some threads of a team ended while others wait at a barrier");
  free(parked->storage);
  parked->storage = NULL;
}

/* Runs each ready lane as far as it goes, from a random one on. Returns whether the warp can go on
 * without others. */
static bool step_warp(team *owner, unsigned warp) {
  unsigned first = warp * LANES, left = prim_emulated_team_size - first,
           n = left < LANES ? left : LANES;
  unsigned in_state[N_STATES] = {0};
  lane *lanes = &owner->lanes[first];
  running_team = owner;
  for (unsigned turn = 0, i = draw(n); turn < n; turn++, i = i + 1 < n ? i + 1 : 0) {
    if (lanes[i].state == READY) {
      running = &lanes[i];
      prim_emulated_thread = first + i;
      switch_fiber(&scheduler, &running->fiber);
    }
    in_state[lanes[i].state]++;
  }
  if (in_state[READY])
    return false;
  if (in_state[AT_BALLOT] == n || in_state[AT_MATCH] == n || in_state[AT_SHUFFLE] == n) {
    answer_lanes(lanes, n, lanes[0].state);
    return true;
  }
  if (in_state[AT_BARRIER] + in_state[DONE] < n)
    give_up("the lanes of a warp diverge at a ballot, shuffle or warp barrier");
  owner->is_parked[warp] = true;
  if (++owner->n_parked == launch.warps)
    unpark(owner);
  return false;
}

static void step_team(team *owner) {
  unsigned warp = draw(launch.warps);
  while (owner->is_parked[warp])
    warp = warp + 1 < launch.warps ? warp + 1 : 0;
  for (unsigned steps = 1 + draw(400); steps > 0 && step_warp(owner, warp); steps--) {
  }
}

static void run_teams(size_t teams) {
  /* Mostly a few, which is quick; sometimes more than a look-back's group. */
  unsigned places = draw(16) ? 1 + draw(6) : MOST_RESIDENT;
  size_t turn_point = draw((uint32_t)teams), started = 0,
         ended = 0; /* teams start downwards from it */
  while (ended < teams) {
    team *place = &resident[draw(places)];
    if (!place->storage && started < teams)
      start_team(place, (turn_point + teams - started++) % teams);
    if (!place->storage)
      continue;
    for (unsigned steps = 1 + draw(4 * launch.warps); steps > 0 && place->storage; steps--)
      step_team(place);
    ended += !place->storage;
  }
}

void run_emulated_kernel(prim_emulated_kernel *kernel, size_t teams, unsigned threads,
                         size_t storage_bytes, const void *args) {
  static pthread_mutex_t one_launch = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&one_launch);
  if (!launch.kernel) {
    const char *seed = getenv("PRIM_EMULATOR_SEED");
    random_state = seed ? strtoull(seed, NULL, 10) : 1;
    skipped_barriers = getenv("PRIM_EMULATOR_SKIP_BARRIERS");
  }
  launch.kernel = kernel;
  launch.args = args;
  launch.storage_bytes = storage_bytes;
  launch.warps = (threads + LANES - 1) / LANES;
  prim_emulated_team_size = threads;
  run_teams(teams);
  pthread_mutex_unlock(&one_launch);
}
