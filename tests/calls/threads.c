/* Calls from many threads at once. The emulator has their launches take turns. */
#include <pthread.h>

#include "tests/support/random.h"
#include "tests/support/trials/trial.h"

enum { THREADS = 8 };

typedef struct {
  pthread_t thread;
  uint64_t seed;
  prim_context *ctx;
} worker;

static void start(worker *w, void *(*body)(void *), prim_context *ctx) {
  *w = (worker){.seed = random_bits(), .ctx = ctx};
  CHECK_EQUAL(pthread_create(&w->thread, NULL, body, w), 0);
}

static void join(const worker *w) { CHECK_EQUAL(pthread_join(w->thread, NULL), 0); }

static void *fuzz_with_own_contexts(void *self) {
  prim_context *ctx = create_test_context(0), *direct = create_test_context(PRIM_DEVICE_POINTERS);
  for (size_t i = 0; i < (is_on_real_gpu() ? 100 : 8); i++)
    fuzz_once(ctx, direct, ((const worker *)self)->seed + i);
  prim_context_destroy(ctx), prim_context_destroy(direct);
  return NULL;
}

TEST(each_with_its_own_contexts) {
  if (calls_are_graphs() && is_on_real_gpu())
    SKIP(
        "CUDA closes the default stream to all threads while a stream ordered with it is captured");
  worker workers[THREADS];
  for (size_t i = 0; i < THREADS; i++)
    start(&workers[i], fuzz_with_own_contexts, NULL);
  for (size_t i = 0; i < THREADS; i++)
    join(&workers[i]);
}

static void *make_one_call(void *self) {
  const worker *w = self;
  seed_random(w->seed);
  trial t;
  const call_entry *call = call_at(random_below(count_calls()));
  prepare_trial(call, random_choices_for(random_below(5000)), &t);
  place_trial(w->ctx, &t, random_below(2) ? ON_HOST : ON_DEVICE);
  describe_trial(&t, "in a short-lived thread");
  CHECK_OK(w->ctx, run_trial(w->ctx, &t));
  check_results(&t);
  close_trial(&t);
  return NULL;
}

/* Each makes its default context and ends, while others are at work. */
TEST(that_come_and_go) {
  worker workers[THREADS];
  for (size_t i = 0; i < 9 * THREADS; i++) {
    if (i >= THREADS)
      join(&workers[i % THREADS]);
    if (i < 8 * THREADS)
      start(&workers[i % THREADS], make_one_call, NULL);
  }
}

TEST(that_hand_one_context_on) {
  for (size_t i = 0; i < 20; i++) {
    worker next;
    start(&next, make_one_call, ctx);
    join(&next);
  }
}
