#include "ballot.h"

#include <stdio.h>

#include <prim/arch/compiler.h>

static const char *const choice_names[N_CHOICES] = {
    [SAME_CALL] = "the call",
    [SAME_MEASURING] = "whether ctx is measuring scratch",
    [SAME_TYPE] = "the input's type",
    [SAME_OUT_TYPE] = "the output's type",
    [SAME_OP] = "op",
    [SAME_USE_OF_CARRY] = "whether carry is NULL",
    [SAME_CARRY] = "carry",
    [SAME_DIRECTION] = "direction",
    [SAME_VALUE_SIZE] = "the size of the values",
    [SAME_ARRAYS] = "n_arrays or the size of an array's items",
    [SAME_BINS] = "n_bins",
    [SAME_LO] = "lo",
    [SAME_HI] = "hi",
    [SAME_EDGES] = "an edge",
    [SAME_RESULTS] = "the shape of the results",
    [SAME_USE_OF_ORIGIN] = "whether origin is given",
    [SAME_POSITIONS] = "the list of positions",
};

static void compare_choices(ballot *left, const ballot *right) {
  for (size_t i = 0; i < N_CHOICES && left->status == PRIM_OK; i++) {
    choice first = left->choices[i], second = right->choices[i];
    if (!first.is_stated) {
      left->choices[i] = second;
    } else if (second.is_stated && second.digest != first.digest) {
      left->status = PRIM_ERROR_ARGUMENT;
      snprintf(left->cause, sizeof left->cause, "%s differs between rank %d and rank %d",
               choice_names[i], first.rank, second.rank);
    }
  }
}

void prim_join_ballots(summary_join *join, const void *job, ballot *left, const ballot *right) {
  if (left->status == PRIM_OK && right->status != PRIM_OK)
    *left = *right;
  compare_choices(left, right);
  if (left->status != PRIM_OK)
    return;
  if (left->n == 0)
    left->items = right->items;
  else if (right->n > 0 && join)
    join(job, left, right);
  left->n += right->n;
  left->message_bytes = PRIM_LESSER(left->message_bytes, right->message_bytes);
}

uint64_t prim_digest(uint64_t digest, const void *bytes, size_t n) {
  for (size_t i = 0; i < n; i++) {
    digest = (digest + ((const uint8_t *)bytes)[i] + 1) * 0x9e3779b97f4a7c15U;
    digest ^= digest >> 29;
  }
  return digest;
}
