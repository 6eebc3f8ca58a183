/* Across ranks too, floating scans follow their terms' signs, and the caller's mode does not count.
 */
#include <stdlib.h>
#include <string.h>

#include <prim/api/call.h>

#include "ranks.h"
#include "tests/support/modes.h"
#include "tests/support/piecewise.h"
#include "tests/support/running_sums.h"

/* Adds the other ranks' shares to this one's. */
static void gather_shares(const share *own, size_t item_size, void *whole) {
  for (int rank = 0; rank < n_ranks(); rank++)
    MPI_Bcast((char *)whole + own->starts[rank] * item_size,
              (int)((own->starts[rank + 1] - own->starts[rank]) * item_size), MPI_BYTE, rank,
              WORLD);
}

static void check_scan(prim_context *ctx, prim_type in_type, prim_type out_type, size_t parts,
                       size_t total) {
  bool is_exclusive = random_below(2), has_carry = random_below(2);
  bool is_in_place = random_below(2) && in_type == out_type;
  size_t size = parts * size_of(out_type);
  char *terms = random_weights(in_type, parts * total, (weight_shape)random_below(N_WEIGHT_SHAPES));
  share own = random_share(ctx, total);
  describe_case("rank %d: type %d to %d, %zu parts, %zu items, exclusive %d, carry %d", own_rank(),
                in_type, out_type, parts, total, is_exclusive, has_carry);
  double start[2], carry[2];
  for (size_t i = 0; i < parts; i++)
    set_number(start, out_type, i, has_carry ? 33.3L : is_exclusive ? 0.0L : -0.0L);
  memcpy(carry, start, size);
  part in = place_part(&own, terms, parts * size_of(in_type));
  part out = is_in_place ? in : place_part(&own, NULL, size);
  CHECK_OK(own.ctx, (is_exclusive ? prim_mpi_exclusive_scan_raw : prim_mpi_inclusive_scan_raw)(
                        own.ctx, WORLD, in.given, type_with_parts(in_type, parts), own.n, PRIM_SUM,
                        out.given, type_with_parts(out_type, parts), has_carry ? carry : NULL));

  char *sums = allocate(total + 1, size); /* an exclusive scan's, or the carry, come last */
  memcpy(sums + own.first * size, contents(out), own.n * size);
  gather_shares(&own, size, sums);
  memcpy(sums + total * size, carry, size);
  if (is_exclusive)
    CHECK_ITEMS(sums, start, 1, size);
  else if (has_carry)
    check_folded(carry, sums + (total - 1) * size, out_type, parts);
  for (size_t i = 0; i < parts; i++)
    check_running_sums(
        number_at(start, out_type, i), (number_list){terms + i * size_of(in_type), in_type, parts},
        (number_list){sums + is_exclusive * size + i * size_of(out_type), out_type, parts},
        total - (is_exclusive && !has_carry));
  if (!is_in_place)
    release_part(out);
  release_part(in);
  free(terms), free(sums);
}

TEST(running_sums_follow_their_terms) {
  for (size_t round = 0; round < 48; round++) {
    prim_type in = round % 3 == 2 ? PRIM_DOUBLE : PRIM_FLOAT;
    check_scan(ctx, in, round % 3 ? PRIM_DOUBLE : PRIM_FLOAT, 1 + (round % 4 == 1),
               1 + random_below(round % 16 == 0 ? 300000 : 500));
  }
}

enum { OWN_ITEMS = 50 };

typedef struct {
  double sums[OWN_ITEMS], sorted[OWN_ITEMS], sum, exact, least;
  size_t index;
  uint64_t counts[4];
} findings;

static prim_status make_every_call(prim_context *ctx, const double *items, findings *found) {
  PRIM_TRY(prim_mpi_inclusive_scan(ctx, WORLD, items, OWN_ITEMS, PRIM_SUM, found->sums, NULL));
  PRIM_TRY(prim_mpi_reduce(ctx, WORLD, items, OWN_ITEMS, PRIM_SUM, &found->sum));
  PRIM_TRY(prim_mpi_reduce(ctx, WORLD, items, OWN_ITEMS, PRIM_EXACT_SUM, &found->exact));
  PRIM_TRY(prim_mpi_reduce(ctx, WORLD, items, OWN_ITEMS, PRIM_MIN, &found->least));
  PRIM_TRY(prim_mpi_argmax(ctx, WORLD, items, OWN_ITEMS, &found->index));
  PRIM_TRY(prim_mpi_histogram(ctx, WORLD, items, OWN_ITEMS, -1, 0, 4, found->counts));
  memcpy(found->sorted, items, sizeof found->sorted);
  return prim_mpi_sort(ctx, WORLD, found->sorted, OWN_ITEMS, PRIM_ASCENDING);
}

/* Sums that round, subnormals, and sums that overflow. */
TEST(ranks_in_any_modes_get_the_same_bits) {
  const double scales[] = {1, 1e-310, 1e308};
  even_share(ctx, 0);
  for (size_t k = 0; k < COUNT_OF(scales); k++) {
    double items[OWN_ITEMS];
    for (size_t i = 0; i < OWN_ITEMS; i++)
      items[i] = -scales[k] / (double)(1 + random_below(99) + (size_t)own_rank());
    findings expected = {0}, found = {0};
    CHECK_OK(ctx, make_every_call(ctx, items, &expected));
    for (unsigned m = 0; m < N_MODES; m++) {
      prim_status status;
      describe_case("rank %d: scale %g, round %u", own_rank(), scales[k], m);
      IN_MODE(mode_at((m + (unsigned)own_rank()) % N_MODES),
              status = make_every_call(ctx, items, &found));
      CHECK_OK(ctx, status);
      CHECK_ITEMS(&found, &expected, 1, sizeof found);
    }
  }
}
