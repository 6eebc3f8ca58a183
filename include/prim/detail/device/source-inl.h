/* Part of the templates with an operator: their hooks. It takes their parameters, and
 *
 *   PRIM_ID(name)         the instance's name for `name`
 *   PRIM_LEAST_SIZE       chunks are sized as if some input had items of this size
 *
 * A chunk is the run of items that one thread loads in one access to each input. */
#include "inputs.h"
#include "own_names-inl.h"

/* Team memory holds an item for each warp, and the notes hold one. */
static_assert(sizeof(PRIM_T) <= 4096, "PRIM_T is too large: reduce and scan take up to 4 KiB");

#ifndef PRIM_OUT_T
#define PRIM_OUT_T PRIM_T
#endif
#ifndef PRIM_INPUTS
#define PRIM_INPUTS(ARRAY) ARRAY(PRIM_T, in)
#endif

/* Each of these keeps its text only in an instance that has parameters. */
#ifdef PRIM_PARAMS_T
#define PRIM_WITH_PARAMS(...) __VA_ARGS__
#else
#define PRIM_WITH_PARAMS(...)
#endif

#ifdef PRIM_LOAD
#define PRIM_CALL_LOAD(...) PRIM_LOAD(__VA_ARGS__ PRIM_WITH_PARAMS(, source.params))
#else
#define PRIM_CALL_LOAD(...) PRIM_FIRST_OF(__VA_ARGS__)
#endif

typedef struct {
  PRIM_INPUTS(PRIM_INPUT_POINTER)
  PRIM_WITH_PARAMS(PRIM_PARAMS_T params;)
} PRIM_ID(source);

typedef union {
  PRIM_INPUTS(PRIM_INPUT_MEMBER)
  char least_size[PRIM_LEAST_SIZE];
} PRIM_ID(largest_input);

enum {
  PRIM_ID(chunk) = PRIM_WIDEST_ACCESS % sizeof(PRIM_ID(largest_input))
                       ? 1
                       : PRIM_WIDEST_ACCESS / sizeof(PRIM_ID(largest_input))
};

/* The source with the addresses that prim_run found for its inputs. */
PRIM_INLINE PRIM_ID(source) PRIM_ID(bound)(PRIM_ID(source) source, const prim_view *views) {
  PRIM_INPUTS(PRIM_INPUT_BIND)
  return source;
}

PRIM_INLINE bool PRIM_ID(is_aligned)(PRIM_ID(source) source) {
  return PRIM_INPUTS(PRIM_INPUT_IS_ALIGNED) true;
}

PRIM_INLINE PRIM_T PRIM_ID(item)(PRIM_ID(source) source, size_t index) {
  return PRIM_CALL_LOAD(PRIM_INPUTS(PRIM_INPUT_ITEM) index);
}

PRIM_INLINE PRIM_OUT_T PRIM_ID(output)(PRIM_ID(source) source, PRIM_T value) {
  (void)source;
#ifdef PRIM_STORE
  return PRIM_STORE(value PRIM_WITH_PARAMS(, source.params));
#else
  return value;
#endif
}

/* Loads the chunk at `at` from a thread's first item, `own`, from which on `left` items are valid.
 * The constant `is_wide` promises a full and aligned tile. Without it, the last valid item stands
 * in for those beyond it; `left` may be negative. */
PRIM_INLINE void PRIM_ID(load_chunk)(PRIM_ID(source) source, size_t own, int at, int left,
                                     bool is_wide, PRIM_T *items) {
  if (!is_wide) {
    PRIM_T last = PRIM_ID(item)(source, (size_t)((ptrdiff_t)own + left - 1));
    PRIM_UNROLL
    for (int i = 0; i < PRIM_ID(chunk); i++)
      items[i] = at + i < left ? PRIM_ID(item)(source, own + (size_t)(at + i)) : last;
    return;
  }
  struct {
    PRIM_INPUTS(PRIM_INPUT_CHUNK)
  } chunks;
  PRIM_INPUTS(PRIM_INPUT_LOAD_CHUNK)
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(chunk); i++)
    items[i] = PRIM_CALL_LOAD(PRIM_INPUTS(PRIM_INPUT_CHUNK_ITEM) own + (size_t)at + i);
}

PRIM_INLINE void PRIM_ID(prefetch)(PRIM_ID(source) source, size_t first, size_t count) {
  PRIM_INPUTS(PRIM_INPUT_PREFETCH)
}

#undef PRIM_CALL_LOAD
#undef PRIM_LEAST_SIZE
