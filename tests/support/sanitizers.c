/* The sanitizers ask the program for these. */
// NOLINTBEGIN(*-reserved-identifier)
#define ANSWER(question, text)                                                                     \
  __attribute__((visibility("default"))) const char *question(void);                               \
  const char *question(void) { return text; }

/* LLVM's OpenMP runtime loses a few blocks whenever a team grows. */
ANSWER(__lsan_default_suppressions, "leak:libomp.so")

/* After an abort, the harness names the case in hand. */
ANSWER(__asan_default_options, "abort_on_error=1")
ANSWER(__ubsan_default_options, "abort_on_error=1")
// NOLINTEND(*-reserved-identifier)
