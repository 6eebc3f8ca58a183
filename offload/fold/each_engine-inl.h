/* Includes the fragment that FOLD_TEMPLATE names once for each engine, as engine-inl.h describes.
 * That must define FOLD_ID(back_end), which fold_back_end_for then finds. */
#include "functions.h"

#define FOLD_PICK_NAME(name, op, in, value, combine, load, store) name
#define FOLD_PICK_OP(name, op, in, value, combine, load, store) op
#define FOLD_PICK_IN(name, op, in, value, combine, load, store) in
#define FOLD_PICK_VALUE(name, op, in, value, combine, load, store) value
#define FOLD_PICK_COMBINE(name, op, in, value, combine, load, store) combine
#define FOLD_PICK_LOAD(name, op, in, value, combine, load, store) load
#define FOLD_PICK_STORE(name, op, in, value, combine, load, store) store
#define FOLD_ID(name) PRIM_JOIN(FOLD_ENGINE(FOLD_PICK_NAME), name)

#define FOLD_EACH "offload/fold/engine-inl.h"
#include "table-inl.h"

static const prim_back_end *fold_back_end_for(prim_fold fold) {
  static const struct {
    prim_fold fold;
    const prim_back_end *back_end;
  } engines[] = {
#define FOLD_EACH "offload/fold/entry-inl.h"
#include "table-inl.h"
  };
  prim_fold wanted = fold_without_masks(fold);
  size_t i = 0;
  while (!are_same_folds(engines[i].fold, wanted))
    i++;
  return engines[i].back_end;
}

#undef FOLD_ID
#undef FOLD_TEMPLATE
