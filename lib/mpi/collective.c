#include "collective.h"

#include <stdio.h>

#include "lib/process/floating_mode.h"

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

typedef struct {
  collective call;
  const collective_course *course;
  void *job;
  bool has_voted;
} attempt;

/* A rank that has failed still joins the ballots of others, and its job may hold anything. Being
 * measured is no failure, and must not hide another rank's. */
static prim_status vote(attempt *work, prim_status status) {
  collective *call = &work->call;
  work->has_voted = true;
  if (status == PRIM_MEASURED)
    status = PRIM_OK;
  ballot_rule rule = {status == PRIM_OK ? work->course->join : NULL, work->job};
  PRIM_TRY(agree(call, status, rule, &call->votes, &call->before));
  call->message_bytes = call->votes.message_bytes;
  call->is_over = prim_call_is_measuring(call->ctx);
  return call->is_over ? PRIM_MEASURED : PRIM_OK;
}

/* The job of these two is the address of an attempt, which they change. */
static void plan_course(const prim_context *ctx, const void *job, prim_plan *plan) {
  attempt *work = *(attempt *const *)job;
  work->course->plan(&work->call, work->job, plan);
}

static prim_status run_course(prim_context *ctx, const void *job, const prim_plan *plan) {
  attempt *work = *(attempt *const *)job;
  work->call.plan = plan;
  PRIM_TRY(vote(work, work->course->prepare(&work->call, work->job)));
  return work->course->finish(&work->call, work->job);
}

static prim_status dispatch_course(attempt *work) {
  static const prim_back_end course = {.plan = plan_course, .enqueue = run_course};
  collective *call = &work->call;
  PRIM_TRY(prim_choose_transport(call));
  call->votes.message_bytes = (uint32_t)call->message_bytes;
  call->votes.n = call->local->views[0].count;
  return prim_dispatch(call->ctx, &course, (const void *)&work);
}

static prim_status run_across_ranks(prim_context *ctx, prim_call *local) {
  attempt *work = local->work;
  work->call.local = local;
  prim_status status = dispatch_course(work);
  return work->has_voted || local->is_rehearsal ? status : vote(work, status);
}

static prim_status begin(collective *call, prim_context *ctx, MPI_Comm comm, const char *name,
                         prim_status *status) {
  *status = prim_call_begin(&ctx, name);
  *call = (collective){.ctx = ctx, .name = name, .is_refused = *status != PRIM_OK, .votes = blank};
  PRIM_TRY(prim_open_communicator(call, comm));
  bool is_measuring = prim_call_is_measuring(ctx);
  prim_state_choice(call, SAME_CALL, name, strlen(name));
  STATE_CHOICE(call, SAME_MEASURING, is_measuring);
  return PRIM_OK;
}

static prim_status follow_course(prim_context *ctx, MPI_Comm comm, const char *name,
                                 const collective_course *course, prim_call local, void *job) {
  attempt work = {.course = course, .job = job};
  prim_status status;
  PRIM_TRY(begin(&work.call, ctx, comm, name, &status));
  prim_description across = *local.description;
  prim_operand operands[PRIM_MOST_OPERANDS];
  for (size_t i = 0; i < across.n_operands; i++) {
    operands[i] = across.operands[i];
    operands[i].takes_sections &= course->takes_sections;
  }
  across.operands = operands;
  across.name = name;
  across.run = run_across_ranks;
  across.always_waits = true;
  if (course->takes_empty_ranks)
    across.check = NULL;
  local.description = &across;
  local.work = &work;
  if (status == PRIM_OK)
    status = prim_run(work.call.ctx, &local);
  work.call.local = &local; /* a call on packed sections has gone */
  if (!work.has_voted)
    return vote(&work, status);
  return course->writes_arrays ? prim_agree_on(&work.call, status) : status;
}

/* MPI's own arithmetic, before and after prim_run, must not raise the caller's flags either. */
prim_status prim_run_collective(prim_context *ctx, MPI_Comm comm, const char *name,
                                const collective_course *course, prim_call local, void *job) {
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  prim_status status = follow_course(ctx, comm, name, course, local, job);
  prim_leave_default_mode(&callers);
  return status;
}

static prim_status refuse(prim_context *ctx, MPI_Comm comm, const char *name, const char *cause) {
  char copy[CAUSE_BYTES]; /* `cause` may be the context's own message, which failing rewrites */
  snprintf(copy, sizeof copy, "%s", cause ? cause : "refused, and cause is NULL");
  collective call;
  prim_status status;
  PRIM_TRY(begin(&call, ctx, comm, name ? name : "prim_mpi_refuse", &status));
  if (status == PRIM_OK)
    status = prim_call_fail(call.ctx, PRIM_ERROR_ARGUMENT, "%s", copy);
  return prim_agree_on(&call, status);
}

prim_status prim_mpi_refuse(prim_context *ctx, MPI_Comm comm, const char *name, const char *cause) {
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  prim_status status = refuse(ctx, comm, name, cause);
  prim_leave_default_mode(&callers);
  return status;
}
