#ifndef PRIM_TESTS_PLUGIN_H
#define PRIM_TESTS_PLUGIN_H

#include <stdbool.h>

__attribute__((visibility("default"))) bool gives_right_answers(void);

#endif
