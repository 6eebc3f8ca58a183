#ifndef PRIM_BACKEND_COMPOUND_H
#define PRIM_BACKEND_COMPOUND_H

#include <prim/detail/team/key_order.h>

#include "indices.h"

enum { PRIM_MOST_JOINED = 4 };

typedef struct {
  const void *data;
  prim_key_order order;
  uint8_t size;
} prim_key_part;

/* Joins the ranks of some keys in a word of up to 8 bytes, with the first key's at the top. */
typedef struct {
  prim_key_part parts[PRIM_MOST_JOINED]; /* those that are not used have size 0 */
  unsigned n_parts;
  size_t n;

  /* Item i of `out` gets the word of item order[i], or of item i if the order has no data. */
  prim_indices order;
  void *out;
  uint8_t word_size;

  /* Or it gets a flag, of word_size 1, which is 1 where the word changes and at the start. With
   * `adds_heads`, a flag that is 1 stays so. */
  bool marks_heads, adds_heads;
} prim_join_job;
extern const prim_back_end prim_host_join, prim_gpu_join;

/* Two shifts, since one by all 64 bits is undefined. */
PRIM_INLINE uint64_t prim_with_part(uint64_t word, uint64_t key, size_t size,
                                    prim_key_order order) {
  return word << 4 * size << 4 * size | prim_rank(key, size, order);
}

#endif
