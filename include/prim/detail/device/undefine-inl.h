/* Ends a whole-array template: undefines the parameters that all of them share. */
#undef PRIM_ID
#undef PRIM_WITH_PARAMS
#undef PRIM_NAME
#undef PRIM_T
#undef PRIM_OP
#undef PRIM_LESS
#undef PRIM_COMMUTATIVE
#undef PRIM_MONOTONE
#undef PRIM_INPUTS
#undef PRIM_LOAD
#undef PRIM_PARAMS_T
#undef PRIM_OUT_T
#undef PRIM_STORE
#undef PRIM_KEEP
#undef PRIM_OFFSET_T
#undef PRIM_KEY_T
#undef PRIM_SAME
