/* A text file, line by line, however its lines end and with or without a byte order mark. */
#ifndef PRIM_EXAMPLES_COMMON_LINES_H
#define PRIM_EXAMPLES_COMMON_LINES_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
  const char *path;
  FILE *file;
  size_t number; /* of the line in hand, from 1 */
  char *text;
  size_t length, capacity;
} lines;

lines open_lines(const char *path);
bool next_line(lines *in);
void close_lines(lines *in);

/* Prints "PATH, line NUMBER: MESSAGE" and exits. */
_Noreturn void reject_line(const lines *in, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* In either case; `prefix` is in lower case. */
bool starts_with(const char *text, const char *prefix);

#endif
