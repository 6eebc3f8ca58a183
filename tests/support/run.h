/* What long tests need to know of the run. */
#ifndef PRIM_TESTS_RUN_H
#define PRIM_TESTS_RUN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <prim/prim.h>

typedef enum { WAITING, QUEUED, AS_GRAPHS } way_of_calling;

way_of_calling way_of_run(void);
prim_backend backend_of_run(void);
uint64_t seed_of_run(void);
double seconds_now(void);

/* `usual` of them, unless the run was given --cases or --seconds. Then both must have passed. */
bool wants_another_case(size_t done, size_t usual);

/* Why the test that has run since begin_test does not count as passed, or NULL. */
void begin_test(void);
const char *why_skipped(void);

/* From now on, a crash or a timeout's signal prints the case in hand too. */
void name_case_at_death(void);

#endif
