/* Template: each_engine-inl.h's engines for integers of FOLD_BITS bits. */
#define WORD PRIM_JOIN(fold_word, FOLD_BITS)
#define W(name) PRIM_JOIN(name, FOLD_BITS)

#define FOLD_ENGINE(X) X(W(sum), WORD, WORD, W(add), AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(W(prod), WORD, WORD, W(multiply), AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(W(min), WORD, WORD, W(lesser), W(to_rank), W(from_rank))
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(W(or), WORD, WORD, W(either), W(flip), W(flip))
#include "engine-inl.h"
#define FOLD_ENGINE(X) X(W(xor), WORD, WORD, W(differ), AS_IT_IS, AS_IT_IS)
#include "engine-inl.h"
#if FOLD_BITS < 64
#define FOLD_ENGINE(X) X(W(wide_sum), WORD, uint64_t, add_64, W(widen), AS_IT_IS)
#include "engine-inl.h"
#endif

#undef WORD
#undef W
#undef FOLD_BITS
