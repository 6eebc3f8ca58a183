#include "regroup.h"

prim_status regroup(prim_context *ctx, particles *p) {
  const prim_array arrays[] = {PRIM_ARRAY(p->position[0]), PRIM_ARRAY(p->position[1]),
                               PRIM_ARRAY(p->position[2]), PRIM_ARRAY(p->velocity[0]),
                               PRIM_ARRAY(p->velocity[1]), PRIM_ARRAY(p->velocity[2]),
                               PRIM_ARRAY(p->id),          PRIM_ARRAY(p->cell)};
  const size_t all = sizeof arrays / sizeof *arrays, all_but_cell = all - 1;

  prim_status status = prim_compact_arrays(ctx, arrays, all, p->is_inside, p->n, &p->n);
  if (status == PRIM_OK)
    status = prim_sort_with_order(ctx, p->cell, p->n, PRIM_ASCENDING, p->order);
  if (status == PRIM_OK)
    status = prim_permute(ctx, arrays, all_but_cell, p->order, p->n);
  if (status == PRIM_OK)
    status = prim_bin_offsets(ctx, p->cell, p->n, p->n_cells, p->cell_start);
  return status;
}
