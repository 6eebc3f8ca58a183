/* The emulator's memory is the heap's, and starts as rubbish. Under ASan the host cannot touch the
 * device's, except while the device works. */
#ifndef PRIM_TESTS_EMULATOR_MEMORY_H
#define PRIM_TESTS_EMULATOR_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* The caller of each holds the device's lock. */
void *take_emulated_memory(size_t bytes, bool is_pinned);
void give_emulated_memory(void *memory);
void show_device_memory(bool is_shown);

#endif
