/* Part of each whole-array template: gives the caller's type and operator new names, which begin
 * with the instance's. Else a local such as `step` would hide a type that is called so. */
typedef PRIM_T PRIM_ID(own_type);
#undef PRIM_T
#define PRIM_T PRIM_ID(own_type)

#ifdef PRIM_OP
PRIM_INLINE PRIM_T PRIM_ID(own_op)(PRIM_T prim_left, PRIM_T prim_right) {
  return PRIM_OP(prim_left, prim_right);
}
#undef PRIM_OP
#define PRIM_OP PRIM_ID(own_op)
#endif

#ifdef PRIM_KEY_T
typedef PRIM_KEY_T PRIM_ID(own_key);
#undef PRIM_KEY_T
#define PRIM_KEY_T PRIM_ID(own_key)
#endif

#ifdef PRIM_LESS
PRIM_INLINE bool PRIM_ID(own_less)(PRIM_T prim_left, PRIM_T prim_right) {
  return PRIM_LESS(prim_left, prim_right);
}
#undef PRIM_LESS
#define PRIM_LESS PRIM_ID(own_less)
#endif
