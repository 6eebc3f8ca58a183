#include "lines.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "example.h"

lines open_lines(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file)
    die("%s: %s", path, strerror(errno));
  enum { FIRST_CAPACITY = 128 };
  return (lines){path, file, .text = host_array(FIRST_CAPACITY, 1), .capacity = FIRST_CAPACITY};
}

/* Gives '\n' for CR and for CR LF too. */
static int next_character(lines *in) {
  int character = getc(in->file);
  if (character == EOF && ferror(in->file))
    die("%s: %s", in->path, strerror(errno));
  if (character != '\r')
    return character;
  int following = getc(in->file);
  if (following != '\n')
    ungetc(following, in->file);
  return '\n';
}

bool next_line(lines *in) {
  int character = next_character(in);
  if (character == EOF)
    return false;
  in->number++;
  for (in->length = 0; character != '\n' && character != EOF; character = next_character(in)) {
    if (character == '\0')
      reject_line(in, "this is not plain text: unpack the file, or save it as UTF-8");
    if (in->length + 1 == in->capacity)
      in->text = resize(in->text, in->capacity *= 2, 1);
    in->text[in->length++] = (char)character;
    if (in->length == 3 && memcmp(in->text, "\xEF\xBB\xBF", 3) == 0)
      in->length = 0;
  }
  in->text[in->length] = '\0';
  return true;
}

void close_lines(lines *in) {
  fclose(in->file);
  free(in->text);
}

void reject_line(const lines *in, const char *format, ...) {
  char message[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  die("%s, line %zu: %s", in->path, in->number, message);
}

bool starts_with(const char *text, const char *prefix) {
  while (*prefix && tolower((unsigned char)*text) == *prefix)
    text++, prefix++;
  return !*prefix;
}
