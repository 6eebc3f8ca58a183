/* A lean sort sees its arrays as pages, which may lie in any place: in the arrays or in a small
 * spare. A pass writes to the places of the pages that it has read, as Radsort does on a CPU.
 *
 * A table gives each page's place. It goes on beyond the arrays' pages with blank ones, which hold
 * the free places. Whole pages start and end in their own places. The rest of an array has none,
 * since no whole page fits there. */
#ifndef PRIM_OFFLOAD_RADIX_LEAN_PAGES_H
#define PRIM_OFFLOAD_RADIX_LEAN_PAGES_H

#include <prim/arch/arch.h>

#include "offload/radix/args.h"

enum { LEAN_LEAST_PAGE_ITEMS = 32 };

/* The lists of a tile's pages take the team memory of these. */
enum { LEAN_SPARED_ROWS = RADIX_QUAD };

/* In the context's notes. */
typedef struct {
  uint64_t starts[RADIX_MOST_DIGITS][PRIM_RADIX]; /* where the next item with each value goes */
  uint32_t varying;                               /* the digits that get a pass */
  uint32_t places_taken[RADIX_MOST_DIGITS], blanks_taken;
} lean_note;
_Static_assert(sizeof(lean_note) <= PRIM_NOTE_BYTES, "the note must fit");

typedef struct {
  uint32_t *tables[2]; /* passes alternate between them */
  uint32_t *owners;    /* for each place, its page after the latest pass */
  lean_note *note;
  uint32_t shift; /* from an item's number to its page's */
  uint32_t n_whole, n_filled, n_blank;
} lean_pages;

/* An entry of a table has a place below this, and above it a stamp that rises with each pass. */
enum { LEAN_STAMP = 1 << 28, LEAN_NO_PLACE = 0 };

PRIM_INLINE uint32_t lean_entry_for(uint32_t place) { return place + 1; }
PRIM_INLINE uint32_t lean_place_in(uint32_t entry) { return entry % LEAN_STAMP - 1; }

PRIM_INLINE uint32_t *lean_table_after(const lean_pages *pages, unsigned passes) {
  return prim_in_device_memory(passes % 2 ? pages->tables[1] : pages->tables[0]);
}

/* The address of an item in a place. */
PRIM_INLINE char *lean_address(const lean_pages *pages, radix_route route, size_t size,
                               uint32_t place, uint32_t item) {
  bool is_spare = place >= pages->n_whole;
  char *array = prim_in_device_memory(is_spare ? route.spare : route.home);
  return array +
         (((size_t)(place - (is_spare ? pages->n_whole : 0)) << pages->shift) + item) * size;
}

/* Sets up the tables. If the values have no source, it writes the items' positions there. */
prim_status prim_lean_open(prim_context *ctx, const radix_sort *sort, const lean_pages *pages);

/* Brings every page to its own place. */
prim_status prim_lean_close(prim_context *ctx, const radix_sort *sort, const lean_pages *pages);

/* A pass takes several launches, each of a batch of radix.tiles tiles. */
enum { LEAN_COUNT = RADIX_MOST_DIGITS };

typedef struct {
  radix_args radix;
  lean_pages pages;
  uint32_t digit; /* or LEAN_COUNT, for the launch that counts them all */
  uint32_t batch, n_batches;
} lean_args;

typedef prim_status lean_kernel(prim_context *ctx, unsigned threads, lean_args args);
lean_kernel prim_lean_kernel_8, prim_lean_kernel_16, prim_lean_kernel_32, prim_lean_kernel_64;

#endif
