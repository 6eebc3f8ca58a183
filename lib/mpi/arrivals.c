/* Tells each rank who has items for it, with no message between ranks that have none.
 *
 * A synchronous send ends only once it is received. A rank whose sends have all ended enters a
 * barrier and listens on, so when the barrier ends, nothing is left to hear. */
#include "exchange.h"

enum { TAG = 3 };

/* The message is the start and the end of the peer's part. */
static prim_status announce(collective *call, const uint64_t *sent, MPI_Request *requests,
                            int *n_requests) {
  for (int peer = 0; peer < (int)call->ranks; peer++)
    if (sent[peer] < sent[peer + 1])
      TRY_MPI(call, MPI_Issend(&sent[peer], 2, MPI_UINT64_T, peer, TAG, call->comm,
                               &requests[(*n_requests)++]));
  return PRIM_OK;
}

static prim_status listen_until_done(collective *call, MPI_Request *request, uint64_t *lengths) {
  for (int is_done = false; !is_done;) {
    int has_come;
    MPI_Status envelope;
    uint64_t part[2];
    TRY_MPI(call, MPI_Iprobe(MPI_ANY_SOURCE, TAG, call->comm, &has_come, &envelope));
    if (has_come) {
      TRY_MPI(call, MPI_Recv(part, 2, MPI_UINT64_T, envelope.MPI_SOURCE, TAG, call->comm,
                             MPI_STATUS_IGNORE));
      lengths[envelope.MPI_SOURCE] = part[1] - part[0];
    }
    TRY_MPI(call, MPI_Test(request, &is_done, MPI_STATUS_IGNORE));
  }
  return PRIM_OK;
}

prim_status prim_learn_arrivals(collective *call, const uint64_t *sent, MPI_Request *requests,
                                uint64_t *lengths) {
  int n_requests = 0;
  memset(lengths, 0, call->ranks * sizeof *lengths);
  PRIM_TRY(announce(call, sent, requests, &n_requests));
  for (int i = 0; i < n_requests; i++)
    PRIM_TRY(listen_until_done(call, &requests[i], lengths));
  TRY_MPI(call, MPI_Ibarrier(call->comm, requests));
  return listen_until_done(call, requests, lengths);
}
