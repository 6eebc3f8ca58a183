/* How a field is cut into tasks. Each takes one piece of each line in a group. The shape alone
 * decides, so that no result depends on the number of threads. */
#ifndef PRIM_LIB_HOST_FIELD_PIECES_H
#define PRIM_LIB_HOST_FIELD_PIECES_H

#include "reader.h"

/* No line of up to this many items is cut. */
enum { PRIM_SHORT_ROW = 256 };

typedef struct {
  size_t lines_a_group, n_groups;
  size_t piece_length, n_pieces;
} prim_cutting;

/* Whether it is faster to read a group's lines abreast, an item of each at a time. */
bool prim_reads_abreast(const prim_field *field);

prim_cutting prim_cutting_of(const prim_field *field, bool is_abreast);

typedef struct {
  size_t line, n_lines; /* more than one only if they are read abreast */
  size_t piece, first, length;
  prim_offsets offsets; /* of the line's first item */
} prim_piece;

typedef void prim_piece_task(const void *work, prim_reader *reader, const prim_piece *piece);

void prim_run_pieces(const prim_context *ctx, const prim_field *field, prim_cutting cutting,
                     bool is_abreast, prim_piece_task *task, const void *work);

size_t prim_threads_for_field(const prim_context *ctx, const prim_field *field);

/* At the first of the piece's lines, and at that item of each. */
prim_cursor prim_cursor_abreast(const prim_cursor *lines, const prim_cursor *item);

#endif
