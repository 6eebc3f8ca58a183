/* A library that could use OpenACC, and is never called. */
#include <openacc.h>

void start_openacc(void) { acc_init(acc_device_nvidia); }
