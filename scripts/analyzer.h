/* scripts/lint puts this before each file. The analyzer sees one file at a time, and would suppose
 * that a failure may return PRIM_OK. */
#include <prim/api/call.h>

#define prim_call_fail(ctx, status, ...) (prim_call_fail(ctx, status, __VA_ARGS__), (status))
