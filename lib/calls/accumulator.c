/* What an accumulator does without a context: merging and rounding. */
#include "lib/backend/rounding.h"

_Static_assert(sizeof(prim_accumulator) == 576, "the Fortran type and the manual have this size");

void prim_accumulator_merge(const prim_accumulator *other, prim_accumulator *sum) {
  prim_add_sums(other, sum);
}

static uint64_t round_to_bits(prim_accumulator copy, size_t size) {
  return prim_round_to_bits(&copy, size);
}

float prim_accumulator_to_float(const prim_accumulator *sum) {
  uint32_t bits = (uint32_t)round_to_bits(*sum, sizeof(float));
  float nearest;
  memcpy(&nearest, &bits, sizeof nearest);
  return nearest;
}

double prim_accumulator_to_double(const prim_accumulator *sum) {
  uint64_t bits = round_to_bits(*sum, sizeof(double));
  double nearest;
  memcpy(&nearest, &bits, sizeof nearest);
  return nearest;
}
