/* Arrays whose items do not lie side by side: a field's interior, or one member of many structs. */
#ifndef PRIM_API_SECTION_H
#define PRIM_API_SECTION_H

#include <stddef.h>
#include <stdint.h>

enum { PRIM_MOST_DIMENSIONS = 7 };

/* Items are counted with the first dimension varying fastest. Strides are in bytes, and may be
 * negative. */
typedef struct prim_shape {
  int rank;
  size_t extents[PRIM_MOST_DIMENSIONS];
  ptrdiff_t strides[PRIM_MOST_DIMENSIONS];
} prim_shape;

typedef struct prim_section {
  const void *first;
  const prim_shape *shape;
} prim_section;

/* A section is passed where an array would be, so that each call keeps one form and its types are
 * still checked. It travels as its address negated, which is in the kernel's half of the address
 * space, where no array is. */
static inline void *prim_section_as_array(const prim_section *section) {
  return (void *)(0 - (uintptr_t)section); // NOLINT(performance-no-int-to-ptr)
}

#ifndef __cplusplus
/* Both last until the end of the block that they stand in. */
#define PRIM_SECTION(first, shape)                                                                 \
  ((__typeof__(&*(first)))prim_section_as_array(&(prim_section){(first), (shape)}))
#define PRIM_MEMBER(structs, n, member)                                                            \
  PRIM_SECTION(&(structs)->member, (&(prim_shape){1, {(n)}, {sizeof *(structs)}}))
#endif

#endif
