/* Declaring tests, and checking things in them. A failed check ends the program. */
#ifndef PRIM_TESTS_TEST_H
#define PRIM_TESTS_TEST_H

#include <stdbool.h>

#include <prim/prim.h>

/* TEST(name) { ... } gets a fresh context `ctx` on the back end under test. A HUGE_TEST needs tens
 * of gigabytes, and runs only under --huge. */
#define TEST(name) DEFINE_TEST(name, false)
#define HUGE_TEST(name) DEFINE_TEST(name, true)
#define DEFINE_TEST(name, is_huge)                                                                 \
  static void test_##name(prim_context *ctx);                                                      \
  __attribute__((constructor)) static void register_##name(void) {                                 \
    register_test(__FILE__, #name, test_##name, is_huge);                                          \
  }                                                                                                \
  static void test_##name(prim_context *ctx)

/* Leaves a test that cannot apply to this back end or machine, and reports it as skipped. So is a
 * test that ends without having made a check. */
#define SKIP(reason)                                                                               \
  do {                                                                                             \
    note_skip(reason);                                                                             \
    return;                                                                                        \
  } while (0)

#define CHECK(condition) ((condition) ? note_check() : FAIL("%s is false", #condition))
#define CHECK_OK(ctx, call) check_status(__FILE__, __LINE__, ctx, call, PRIM_OK, "")
#define CHECK_ERROR(ctx, call, status, words)                                                      \
  check_status(__FILE__, __LINE__, ctx, call, status, words)
#define CHECK_EQUAL(got, expected)                                                                 \
  check_equal(__FILE__, __LINE__, #got, (long long)(got), (long long)(expected))
#define CHECK_ITEMS(got, expected, n, item_size)                                                   \
  check_items(__FILE__, __LINE__, #got, got, expected, n, item_size)
#define FAIL(...) fail(__FILE__, __LINE__, __VA_ARGS__)

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

/* Names the case in hand, for the message of a check that fails. */
void describe_case(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Another context on the back end under test. */
prim_context *create_test_context(unsigned flags);
prim_info info_of(prim_context *ctx);
prim_stats stats_of(prim_context *ctx);

/* Other ways of calling make further launches, and repeat a call. */
bool calls_wait(void);
bool calls_are_graphs(void);
#define SKIP_AS_GRAPHS()                                                                           \
  if (calls_are_graphs())                                                                          \
  SKIP("it counts on each call being made once, and on no graph holding scratch")
#define CHECK_IF_WAITING(condition) (calls_wait() ? CHECK(condition) : (void)0)

/* The emulator is some hundred times slower than the rest, so tests size their inputs for it. */
bool is_emulated(void);
bool is_on_real_gpu(void);
bool runs_kernels(void);

void register_test(const char *file, const char *name, void (*body)(prim_context *), bool is_huge);
void note_skip(const char *reason);
void note_check(void);
_Noreturn void fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_status(const char *file, int line, prim_context *ctx, prim_status got,
                  prim_status expected, const char *words);
void check_equal(const char *file, int line, const char *name, long long got, long long expected);
void check_items(const char *file, int line, const char *name, const void *got,
                 const void *expected, size_t n, size_t item_size);

#endif
