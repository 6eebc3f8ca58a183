/* From 1 MiB on, copies go through pinned slots on several threads: in several pieces from 4 MiB,
 * or from 1 MiB a thread; and from 64 MiB on 16 threads, in full slots. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/variables.h"

/* Each direction is checked against copies of the other that are too short for the slots. */
static void check_copies(prim_context *ctx, size_t bytes) {
  enum { PIECE = 100003 };
  describe_case("%zu bytes", bytes);
  char *sent = allocate(bytes, 1), *received = allocate(bytes, 1);
  fill_random_bytes(sent, bytes);
  test_array array = place(ctx, sent, bytes, 1, random_skew(1));
  char *device = array.device;
  for (size_t at = 0; at < bytes; at += PIECE)
    CHECK_OK(ctx, prim_copy_to_host(ctx, device + at, bytes - at < PIECE ? bytes - at : PIECE,
                                    received + at));
  CHECK_ITEMS(received, sent, bytes, 1);

  fill_random_bytes(sent, bytes);
  for (size_t at = 0; at < bytes; at += PIECE)
    CHECK_OK(ctx, prim_copy_to_device(ctx, sent + at, bytes - at < PIECE ? bytes - at : PIECE,
                                      device + at));
  CHECK_ITEMS(fetch(array), sent, bytes, 1);
  release(array);
  free(sent);
  free(received);
}

TEST(long_copies_with_any_thread_count) {
  const size_t mebibyte = 1 << 20, lengths[] = {mebibyte - 1, mebibyte, 4 * mebibyte - 1,
                                                4 * mebibyte, 9 * mebibyte + 1};
  const int threads[] = {1, 3, 20};
  for (size_t t = 0; t < COUNT_OF(threads); t++) {
    CHECK_OK(ctx, prim_context_set_threads(ctx, threads[t]));
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
      check_copies(ctx, lengths[i]);
  }
  check_copies(ctx, 64 * mebibyte + 1);
}

TEST(a_copy_that_fails_part_way_says_so) {
  if (!is_emulated())
    SKIP("only the emulator can make a copy fail");
  const size_t bytes = 6 << 20;
  CHECK_OK(ctx, prim_context_set_threads(ctx, 3));
  for (size_t third = 0; third < 3; third++) {
    char *host = allocate(bytes, 1);
    memset(host, 0, bytes);
    host[third * (bytes - 1) / 2] = 'x';
    test_array array = place(ctx, host, bytes, 1, 0);
    set_variable("PRIM_EMULATOR_FAIL_COPIES_OF", "x");
    CHECK_ERROR(ctx, prim_copy_to_device(ctx, host, bytes, array.device), PRIM_ERROR_DEVICE,
                "copying");
    CHECK_ERROR(ctx, prim_copy_to_host(ctx, array.device, bytes, host), PRIM_ERROR_DEVICE,
                "copying");
    set_variable("PRIM_EMULATOR_FAIL_COPIES_OF", NULL);
    release(array), free(host);
  }
}
