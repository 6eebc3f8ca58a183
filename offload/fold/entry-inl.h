/* One engine's entry in fold_back_end_for's list. */
// clang-format off
{{FOLD_ENGINE(FOLD_PICK_OP), FOLD_TYPE_OF(FOLD_ID(in)), FOLD_TYPE_OF(FOLD_ID(value))},
 &FOLD_ID(back_end)},
// clang-format on
#undef FOLD_ENGINE
