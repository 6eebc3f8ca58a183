/* The emulator's streams. Nothing runs until the host waits, so a host that reads a result too
 * early gets the old value. All streams share one line, and a wait runs all of it. */
#ifndef PRIM_TESTS_EMULATOR_STREAM_H
#define PRIM_TESTS_EMULATOR_STREAM_H

#include "tests/support/streams.h"

void lock_emulated_device(void);
void unlock_emulated_device(void);

/* Queues function(copy of the argument), or records it if the stream is capturing. */
void queue_emulated(void *stream, void (*function)(void *), const void *argument, size_t bytes);
void finish_emulated_work(void);
bool is_emulated_capturing(void *stream);

/* It is queued as a launch is. NULL gives zeros. */
void queue_emulated_copy(void *stream, const void *from, size_t bytes, void *to);

#endif
