/* LLVM's OpenMP runtime loses a few blocks whenever a team grows, and LeakSanitizer asks for this.
 */
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) { return "leak:libomp.so"; }
// NOLINTEND(bugprone-reserved-identifier)
