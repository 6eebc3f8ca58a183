#include "test.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "run.h"

static _Thread_local char case_in_hand[1024];
static bool has_checked; /* on any of the test's threads */
static const char *reason_to_skip;

void begin_test(void) { has_checked = false, reason_to_skip = NULL; }
void note_skip(const char *reason) { reason_to_skip = reason; }

/* Relaxed, so that checks do not order threads and hide a race from the sanitizer. */
void note_check(void) {
  if (!__atomic_load_n(&has_checked, __ATOMIC_RELAXED))
    __atomic_store_n(&has_checked, true, __ATOMIC_RELAXED);
}

const char *why_skipped(void) {
  return reason_to_skip || has_checked ? reason_to_skip : "it checks nothing here";
}

static void name_case_and_die(int signal_number) {
  static const char opening[] = "\nended by a signal, in ";
  if (write(STDERR_FILENO, opening, sizeof opening - 1) > 0 &&
      write(STDERR_FILENO, case_in_hand, strlen(case_in_hand)) > 0)
    (void)!write(STDERR_FILENO, "\n", 1);
  raise(signal_number);
}

/* A sanitizer's handlers are left in place. They end by aborting, as sanitizers.c asks. */
void name_case_at_death(void) {
  static const int signals[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTERM};
  struct sigaction own = {.sa_handler = name_case_and_die, .sa_flags = (int)SA_RESETHAND}, found;
  for (size_t i = 0; i < COUNT_OF(signals); i++)
    if (sigaction(signals[i], NULL, &found) == 0 && found.sa_handler == SIG_DFL)
      sigaction(signals[i], &own, NULL);
}

void describe_case(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(case_in_hand, sizeof case_in_hand, format, arguments);
  va_end(arguments);
}

void fail(const char *file, int line, const char *format, ...) {
  printf("FAILED\n%s:%d: ", file, line);
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
  printf("\n  in %s\n", case_in_hand);
  fflush(stdout);
  _Exit(EXIT_FAILURE);
}

void check_status(const char *file, int line, prim_context *ctx, prim_status got,
                  prim_status expected, const char *words) {
  note_check();
  const char *message = got == PRIM_OK ? "" : prim_last_error(ctx);
  if (got != expected || !strstr(message, words))
    fail(file, line, "got status %d \"%s\", expected %d \"%s\"", got, message, expected, words);
}

void check_equal(const char *file, int line, const char *name, long long got, long long expected) {
  note_check();
  if (got != expected)
    fail(file, line, "%s is %lld, expected %lld", name, got, expected);
}

static unsigned long long first_bytes(const void *items, size_t i, size_t item_size) {
  unsigned long long bits = 0;
  memcpy(&bits, (const char *)items + i * item_size,
         item_size < sizeof bits ? item_size : sizeof bits);
  return bits;
}

void check_items(const char *file, int line, const char *name, const void *got,
                 const void *expected, size_t n, size_t item_size) {
  note_check();
  if (n == 0 || memcmp(got, expected, n * item_size) == 0)
    return;
  size_t byte = 0;
  while (((const char *)got)[byte] == ((const char *)expected)[byte])
    byte++;
  size_t i = byte / item_size;
  fail(file, line, "%s differs at item %zu of %zu: %#llx, expected %#llx", name, i, n,
       first_bytes(got, i, item_size), first_bytes(expected, i, item_size));
}
