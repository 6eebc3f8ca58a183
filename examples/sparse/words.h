/* The words of a Matrix Market file's lines, and the numbers that they spell. */
#ifndef PRIM_EXAMPLES_SPARSE_WORDS_H
#define PRIM_EXAMPLES_SPARSE_WORDS_H

#include "../common/lines.h"

enum { MOST_WORDS = 5 };

typedef struct {
  lines in;
  char *word[MOST_WORDS];
  size_t n; /* may be more than were kept */
} words;

/* Splits the next line that has anything but a comment. The banner is no comment. */
bool next_words(words *line, bool wants_banner);

/* These reject the line unless it has what they ask for. */
void expect_words(const words *line, size_t count, const char *what);
size_t read_whole(const words *line, size_t i, const char *name, size_t least, size_t most);
double read_real(const words *line, size_t i);

/* In either case. */
bool word_is(const words *line, size_t i, const char *lower_case);

#endif
