#include "collective.h"

#include <stdio.h>

static const ballot blank = {.message_bytes = UINT32_MAX};

typedef struct {
  summary_join *join;
  const void *job;
} ballot_rule;

static void join_ballots(const void *how, const void *left, const void *right, void *out) {
  const ballot_rule *rule = how;
  ballot joined = *(const ballot *)left;
  prim_join_ballots(rule->join, rule->job, &joined, right);
  *(ballot *)out = joined;
}

/* The context's message, less the name of the call. */
static const char *cause_of_failure(const collective *call) {
  const char *message = prim_last_error(call->ctx);
  size_t length = strlen(call->name);
  bool is_named = strncmp(message, call->name, length) == 0 && message[length] == ':';
  return is_named ? message + length + strlen(": ") : message;
}

static prim_status agree(collective *call, prim_status status, ballot_rule rule, ballot *votes,
                         ballot *before) {
  ballot spare;
  *before = blank;
  votes->status = status;
  if (status != PRIM_OK)
    snprintf(votes->cause, sizeof votes->cause, "rank %d: %s", call->rank, cause_of_failure(call));
  PRIM_TRY(prim_run_butterfly(
      call, &(butterfly){sizeof spare, join_ballots, &rule, votes, before, &spare}));
  call->is_over = votes->status != PRIM_OK;
  if (call->is_over && !call->is_refused)
    prim_call_fail(call->ctx, votes->status, "%s", votes->cause);
  return votes->status;
}

prim_status prim_agree_on(collective *call, prim_status status) {
  ballot votes = blank, before;
  return call->is_over ? status : agree(call, status, (ballot_rule){0}, &votes, &before);
}

void prim_state_choice(collective *call, choice_name name, const void *value, size_t size) {
  call->votes.choices[name] = (choice){prim_digest(0, value, size), call->rank, true};
}

prim_status prim_bind_collective(collective *call, size_t n_arrays) {
  PRIM_TRY(prim_call_bind(call->ctx, call->arrays, n_arrays));
  call->votes.n = call->arrays[0].count;
  prim_steps_begin(call->ctx);
  return PRIM_OK;
}

prim_status prim_get_scratch_for(collective *call, collective_step *step, void *job) {
  prim_steps_rehearse(call->ctx);
  return prim_steps_get_scratch(call->ctx, step(call, job));
}

static prim_status prepare(collective *call, const collective_course *course, void *job) {
  PRIM_TRY(prim_choose_transport(call));
  call->votes.message_bytes = (uint32_t)call->message_bytes;
  prim_state_choice(call, SAME_CALL, call->name, strlen(call->name));
  bool is_measuring = prim_call_is_measuring(call->ctx);
  STATE_CHOICE(call, SAME_MEASURING, is_measuring);
  prim_status status = course->prepare(call, job);
  return status == PRIM_MEASURED ? PRIM_OK : status; /* it must not hide another rank's failure */
}

static prim_status finish(collective *call, const collective_course *course, void *job) {
  call->message_bytes = call->votes.message_bytes;
  call->is_over = prim_call_is_measuring(call->ctx);
  return call->is_over ? PRIM_MEASURED : course->finish(call, job);
}

prim_status prim_run_collective(prim_context *ctx, MPI_Comm comm, const char *name,
                                const collective_course *course, void *job) {
  prim_status status = prim_call_begin(&ctx, name);
  collective call = {.ctx = ctx, .name = name, .is_refused = status != PRIM_OK, .votes = blank};
  PRIM_TRY(prim_open_communicator(&call, comm));
  if (status == PRIM_OK)
    status = prepare(&call, course, job);
  /* A rank that has failed still joins the ballots of others, and its job may hold anything. */
  ballot_rule rule = {status == PRIM_OK ? course->join : NULL, job};
  status = agree(&call, status, rule, &call.votes, &call.before);
  if (call.is_refused)
    return status;
  if (status == PRIM_OK)
    status = finish(&call, course, job);
  status = prim_steps_end(ctx, status);
  return course->writes_arrays ? prim_agree_on(&call, status) : status;
}

static prim_status give_cause(collective *call, void *cause) {
  return prim_call_fail(call->ctx, PRIM_ERROR_ARGUMENT, "%s", (const char *)cause);
}

prim_status prim_mpi_refuse(prim_context *ctx, MPI_Comm comm, const char *name, const char *cause) {
  static const collective_course course = {give_cause, NULL, give_cause, false};
  char copy[CAUSE_BYTES]; /* `cause` may be the context's own message, which failing rewrites */
  snprintf(copy, sizeof copy, "%s", cause ? cause : "refused, and cause is NULL");
  return prim_run_collective(ctx, comm, name ? name : "prim_mpi_refuse", &course, copy);
}
