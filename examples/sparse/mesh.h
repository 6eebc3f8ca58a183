/* The triplets of a finite element code: each square of a square mesh couples its four corners. */
#ifndef PRIM_EXAMPLES_SPARSE_MESH_H
#define PRIM_EXAMPLES_SPARSE_MESH_H

#include <math.h>

#include "assemble.h"

enum { CORNERS = 4, TRIPLETS_PER_SQUARE = CORNERS * CORNERS };

/* Squares along one side of a mesh that has n triplets, or a few more. */
static inline size_t mesh_side(size_t n) {
  size_t squares = (n + TRIPLETS_PER_SQUARE - 1) / TRIPLETS_PER_SQUARE;
  return (size_t)ceil(sqrt((double)squares));
}

static inline size_t mesh_nodes(size_t side) { return (side + 1) * (side + 1); }

static inline size_t mesh_node(size_t side, size_t square, size_t corner) {
  return (square / side + corner / 2) * (side + 1) + square % side + corner % 2;
}

static inline uint64_t mesh_place(size_t side, size_t triplet) {
  size_t square = triplet / TRIPLETS_PER_SQUARE;
  return place_of(mesh_node(side, square, triplet / CORNERS % CORNERS),
                  mesh_node(side, square, triplet % CORNERS));
}

#endif
