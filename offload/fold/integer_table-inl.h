/* The rows of table-inl.h for integers of one width. */
// clang-format off
#define FOLD_ENGINE(X) X(W(sum), PRIM_SUM, W(fold_word), W(fold_word), W(add), AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(W(prod), PRIM_PROD, W(fold_word), W(fold_word), W(multiply), AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#define FOLD_ENGINE(X) X(W(min), PRIM_MIN, W(fold_word), W(fold_word), W(lesser), W(to_rank), W(from_rank))
#include FOLD_EACH
#define FOLD_ENGINE(X) X(W(or), PRIM_OR, W(fold_word), W(fold_word), W(either), W(flip), W(flip))
#include FOLD_EACH
#define FOLD_ENGINE(X) X(W(xor), PRIM_XOR, W(fold_word), W(fold_word), W(differ), AS_IT_IS, AS_IT_IS)
#include FOLD_EACH
#if WORD_BITS < 64
#define FOLD_ENGINE(X) X(W(wide_sum), PRIM_SUM, W(fold_word), uint64_t, add_64, W(widen), AS_IT_IS)
#include FOLD_EACH
#endif
// clang-format on
