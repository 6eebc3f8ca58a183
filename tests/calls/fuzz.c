/* Calls, types, lengths, alignments, distributions and pointer modes at random, against the
 * references. For a long run, give --cases or --seconds. */
#include <stdio.h>

#include "tests/support/tile_lengths.h"
#include "tests/support/trials/trial.h"

TEST(any_call) {
  prim_context *direct = create_test_context(PRIM_DEVICE_POINTERS);
  size_t done = 0;
  for (; wants_another_case(done, by_back_end(250, 500, 2000)); done++)
    fuzz_once(ctx, direct, seed_of_run() + done);
  printf("of %zu cases ", done);
  prim_context_destroy(direct);
}
