/* Runs any test's calls queued or as graphs, while the test sees calls that wait. The suite puts
 * this in prim_run's place, so it gets the library's calls and the templates' alike.
 *
 * The arrays hold zeros until the caller's own work on the stream fills them, just before the call.
 * A graph is first replayed on those zeros. */
#ifndef PRIM_TESTS_QUEUED_WAY_H
#define PRIM_TESTS_QUEUED_WAY_H

#include <prim/api/run.h>

prim_status run_in_chosen_way(prim_step *true_run, prim_context *ctx, prim_call *call);

/* For a test whose operator takes no zeros: no call sees them. The next test undoes it. */
void keep_zeros_from_calls(bool keeps);

/* For a test that queues by itself: its calls go straight through. The next test undoes it. */
void let_calls_through(bool lets_through);

#endif
