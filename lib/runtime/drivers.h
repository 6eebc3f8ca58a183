/* What the vendors' drivers can tell of a machine on which libomptarget finds no device. */
#ifndef PRIM_LIB_RUNTIME_DRIVERS_H
#define PRIM_LIB_RUNTIME_DRIVERS_H

const char *prim_drivers_why_no_gpu(void);

#endif
