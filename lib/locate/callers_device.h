/* The device that the calling thread would use by itself. */
#ifndef PRIM_LIB_LOCATE_CALLERS_DEVICE_H
#define PRIM_LIB_LOCATE_CALLERS_DEVICE_H

#include "lib/runtime/runtime.h"

typedef struct {
  int device;        /* PRIM_HOST, PRIM_NO_DEVICE, or a number, which may be beyond prim's */
  const char *whose; /* such as "OpenMP's default " */
  const char *reason;
} prim_callers_choice;

/* There is at least one device. `preset` is OMP_DEFAULT_DEVICE's number, or 0. */
prim_callers_choice prim_callers_device(int preset);

/* The number that the program's own target regions give one of prim's devices, or PRIM_NO_DEVICE
 * if they have no code for it. */
int prim_number_in_program(int device);

#endif
