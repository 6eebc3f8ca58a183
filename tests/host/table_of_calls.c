/* The table of trials against the library's exports. A call that the table lacks would miss the
 * fuzzer and the tests of refusals unnoticed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/trials/trial.h"

typedef struct {
  char names[200][100];
  size_t n;
} call_names;

/* Each call on arrays is exported as NAME_raw. */
static void read_exported_calls(const char *path, call_names *exported) {
  FILE *list = fopen(path, "r");
  CHECK(list);
  char symbol[sizeof exported->names[0]];
  for (exported->n = 0; fgets(symbol, sizeof symbol, list);) {
    char *suffix = strstr(symbol, "_raw@");
    if (!suffix)
      continue;
    *suffix = '\0';
    CHECK(exported->n < COUNT_OF(exported->names));
    memcpy(exported->names[exported->n++], symbol, sizeof symbol);
  }
  fclose(list);
}

static bool has_trials(const char *name) {
  bool is_found = false;
  for (size_t i = 0; i < count_calls(); i++)
    is_found |= strcmp(call_at(i)->name, name) == 0;
  return is_found;
}

static bool is_among(const call_names *exported, const char *name) {
  bool is_found = false;
  for (size_t i = 0; i < exported->n; i++)
    is_found |= strcmp(exported->names[i], name) == 0;
  return is_found;
}

TEST(has_every_exported_call_and_no_other) {
  const char *path = getenv("PRIM_EXPORT_LIST");
  if (!path)
    SKIP("PRIM_EXPORT_LIST does not name lib/exports/libprim.txt");
  static call_names exported;
  read_exported_calls(path, &exported);
  for (size_t i = 0; i < exported.n; i++)
    if (!has_trials(exported.names[i]))
      FAIL("%s is exported, but tests/support/trials lacks it", exported.names[i]);
  for (size_t i = 0; i < count_calls(); i++)
    if (!is_among(&exported, call_at(i)->name))
      FAIL("%s is in tests/support/trials, but is not exported", call_at(i)->name);
}
