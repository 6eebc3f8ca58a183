/* Instantiates FOLD_TEMPLATE for the engine that FOLD_ENGINE describes. The template gets the
 * parameters of prim/device/reduce.h, and for its own use:
 *
 *   FOLD_ID(name)            a name of this engine's
 *   FOLD_ID(in), (value)     the types that it reads, and that it combines and writes
 *   FOLD_ID(to_value)        from an output, such as a carry, to what is combined
 *   FOLD_ID(to_output)       and back */
typedef FOLD_ENGINE(FOLD_PICK_IN) FOLD_ID(in);
typedef FOLD_ENGINE(FOLD_PICK_VALUE) FOLD_ID(value);

PRIM_INLINE FOLD_ID(value) FOLD_ID(load)(FOLD_ID(in) item, size_t index, fold_masks masks) {
  return FOLD_ENGINE(FOLD_PICK_LOAD)(item, masks);
}

PRIM_INLINE FOLD_ID(value) FOLD_ID(to_value)(FOLD_ID(value) output, fold_masks masks) {
  if (sizeof(FOLD_ID(in)) != sizeof output)
    return output;
  FOLD_ID(in) item;
  __builtin_memcpy(&item, &output, sizeof item);
  return FOLD_ID(load)(item, 0, masks);
}

PRIM_INLINE FOLD_ID(value) FOLD_ID(to_output)(FOLD_ID(value) value, fold_masks masks) {
  return FOLD_ENGINE(FOLD_PICK_STORE)(value, masks);
}

#define PRIM_NAME FOLD_ENGINE(FOLD_PICK_NAME)
#define PRIM_T FOLD_ID(value)
#define PRIM_OP FOLD_ENGINE(FOLD_PICK_COMBINE)
#define PRIM_COMMUTATIVE
#define PRIM_INPUTS(ARRAY) ARRAY(FOLD_ID(in), in)
#define PRIM_LOAD FOLD_ID(load)
#define PRIM_PARAMS_T fold_masks
#include FOLD_TEMPLATE

#include <prim/detail/device/undefine-inl.h>
#undef FOLD_ENGINE
