/* A reduction and a scan in one. MPI has both, but promises no order of joining, and some of its
 * scans take a step for each rank.
 *
 * Nodes are a power of two, and those that differ in one bit swap their totals in each round. The
 * first nodes stand for two ranks each, of which the second sits the rounds out. */
#include "collective.h"

enum { TAG = 1 };

static prim_status swap_with(collective *call, const butterfly *records, int peer) {
  int bytes = (int)records->bytes;
  TRY_MPI(call, MPI_Sendrecv(records->total, bytes, MPI_BYTE, peer, TAG, records->spare, bytes,
                             MPI_BYTE, peer, TAG, call->comm, MPI_STATUS_IGNORE));
  if (peer > call->rank) {
    records->join(records->how, records->total, records->spare, records->total);
  } else {
    records->join(records->how, records->spare, records->total, records->total);
    if (records->before)
      records->join(records->how, records->spare, records->before, records->before);
  }
  return PRIM_OK;
}

static prim_status tell_second(collective *call, const butterfly *records) {
  int bytes = (int)records->bytes, second = call->rank + 1;
  TRY_MPI(call, MPI_Send(records->total, bytes, MPI_BYTE, second, TAG, call->comm));
  if (!records->before)
    return PRIM_OK;
  return prim_check_mpi(call, MPI_Send(records->before, bytes, MPI_BYTE, second, TAG, call->comm));
}

static prim_status hear_from_first(collective *call, const butterfly *records) {
  int bytes = (int)records->bytes, first = call->rank - 1;
  TRY_MPI(call,
          MPI_Recv(records->total, bytes, MPI_BYTE, first, TAG, call->comm, MPI_STATUS_IGNORE));
  if (!records->before)
    return PRIM_OK;
  TRY_MPI(call,
          MPI_Recv(records->spare, bytes, MPI_BYTE, first, TAG, call->comm, MPI_STATUS_IGNORE));
  records->join(records->how, records->spare, records->before, records->before);
  return PRIM_OK;
}

prim_status prim_run_butterfly(collective *call, const butterfly *records) {
  int nodes = 1;
  while (nodes <= (int)call->ranks / 2)
    nodes *= 2;
  int pairs = (int)call->ranks - nodes;
  bool is_paired = call->rank < 2 * pairs;
  if (is_paired)
    PRIM_TRY(swap_with(call, records, call->rank ^ 1));
  if (is_paired && call->rank % 2)
    return hear_from_first(call, records);

  int node = is_paired ? call->rank / 2 : call->rank - pairs;
  for (int bit = 1; bit < nodes; bit *= 2) {
    int other = node ^ bit;
    PRIM_TRY(swap_with(call, records, other < pairs ? 2 * other : other + pairs));
  }
  return is_paired ? tell_second(call, records) : PRIM_OK;
}
