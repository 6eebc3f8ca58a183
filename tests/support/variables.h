#ifndef PRIM_TESTS_VARIABLES_H
#define PRIM_TESTS_VARIABLES_H

#include <stdlib.h>

#include "test.h"

/* Sets an environment variable, or for NULL unsets it. */
static inline void set_variable(const char *name, const char *value) {
  CHECK_EQUAL(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

#endif
