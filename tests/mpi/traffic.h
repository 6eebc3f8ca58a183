/* What this rank has asked of MPI, counted through the profiling interface. */
#ifndef PRIM_TESTS_MPI_TRAFFIC_H
#define PRIM_TESTS_MPI_TRAFFIC_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  size_t calls, bytes, longest;
} tally;

typedef struct {
  tally records; /* blocking sends, which the butterflies use */
  tally items;   /* the exchange's sends */
  tally announcements, allreduces, allgathers, alltoalls;
  size_t barriers, duplicates, frees;
  const char *last_received; /* where the exchange asked for a message */
  bool fails_allreduce;      /* set by a test */
} traffic;

extern traffic counted;

#endif
