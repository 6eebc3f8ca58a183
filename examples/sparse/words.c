#include "words.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../common/example.h"

bool next_words(words *line, bool wants_banner) {
  for (line->n = 0; line->n == 0 && next_line(&line->in);) {
    char *text = line->in.text + strspn(line->in.text, " \t");
    if (wants_banner && starts_with(text + strspn(text, "% "), "matrixmarket"))
      text += strspn(text, "% ");
    text[strcspn(text, "%")] = '\0';
    for (char *word = strtok(text, " \t"); word; word = strtok(NULL, " \t"), line->n++)
      if (line->n < MOST_WORDS)
        line->word[line->n] = word;
  }
  return line->n > 0;
}

void expect_words(const words *line, size_t count, const char *what) {
  if (line->n != count)
    reject_line(&line->in, "expected %s, but found %zu %s", what, line->n,
                line->n == 1 ? "word: only spaces and tabs part words" : "words");
}

size_t read_whole(const words *line, size_t i, const char *name, size_t least, size_t most) {
  const char *text = line->word[i];
  char *end;
  unsigned long long number = strtoull(text, &end, 10);
  if (*end || *text == '-' || number < least || number > most)
    reject_line(&line->in, "%s is \"%.40s\", but must be a whole number from %zu to %zu", name,
                text, least, most);
  return (size_t)number;
}

/* Fortran marks an exponent with D or Q too, and leaves the letter out before three digits, as in
 * 0.1-119. The caller frees the result. */
static char *with_c_exponent(const char *text) {
  size_t n_sign = strspn(text, "+-"), n_mantissa = n_sign + strspn(text + n_sign, ".0123456789");
  const char *rest = text + n_mantissa;
  bool has_letter = strspn(rest, "dDqQ") == 1;
  bool lacks_letter = strspn(rest, "+-") == 1 && strlen(rest) == 4 && memchr(text, '.', n_mantissa);
  size_t size = strlen(text) + 2;
  char *spelling = host_array(size, 1);
  memcpy(spelling, text, n_mantissa);
  snprintf(spelling + n_mantissa, size - n_mantissa, "%s%s", has_letter || lacks_letter ? "e" : "",
           rest + has_letter);
  return spelling;
}

double read_real(const words *line, size_t i) {
  const char *text = line->word[i];
  char *spelling = with_c_exponent(text), *end;
  errno = 0;
  double value = strtod(spelling, &end);
  if (*end)
    reject_line(&line->in, "the value is \"%.40s\", but must be a number such as -1.5e3", text);
  if (errno == ERANGE && isinf(value))
    reject_line(&line->in, "the value is \"%.40s\", which is too large for a double", text);
  free(spelling);
  return value;
}

bool word_is(const words *line, size_t i, const char *lower_case) {
  return strlen(line->word[i]) == strlen(lower_case) && starts_with(line->word[i], lower_case);
}
