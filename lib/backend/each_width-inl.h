/* Includes the fragment that WORD_TEMPLATE names for each width from LEAST_BITS to MOST_BITS. It
 * gets WORD_BITS, the type WORD, and W(name) for a name of that width's. */
#define W(name) PRIM_JOIN(name, WORD_BITS)
#define WORD W(prim_bits)

#if LEAST_BITS <= 8 && 8 <= MOST_BITS
#define WORD_BITS 8
#include WORD_TEMPLATE
#undef WORD_BITS
#endif
#if LEAST_BITS <= 16 && 16 <= MOST_BITS
#define WORD_BITS 16
#include WORD_TEMPLATE
#undef WORD_BITS
#endif
#if LEAST_BITS <= 32 && 32 <= MOST_BITS
#define WORD_BITS 32
#include WORD_TEMPLATE
#undef WORD_BITS
#endif
#if LEAST_BITS <= 64 && 64 <= MOST_BITS
#define WORD_BITS 64
#include WORD_TEMPLATE
#undef WORD_BITS
#endif
#if LEAST_BITS <= 128 && 128 <= MOST_BITS
#define WORD_BITS 128
#include WORD_TEMPLATE
#undef WORD_BITS
#endif

#undef W
#undef WORD
#undef WORD_TEMPLATE
#undef LEAST_BITS
#undef MOST_BITS
