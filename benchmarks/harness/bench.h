/* What a benchmark case is written with. cases/scan.c is a short example.
 *
 * A case runs once for each length. Its arrays lie on the device and are freed when it returns.
 * After a failure, which the table shows, these functions do nothing. */
#ifndef PRIM_BENCHMARKS_HARNESS_BENCH_H
#define PRIM_BENCHMARKS_HARNESS_BENCH_H

#include <stdbool.h>

#include <prim/prim.h>

#include "benchmarks/distributions.h"
#include "peer.h"

/* What tells apart the cases that share a function. */
typedef struct {
  prim_type type;
  bench_distribution distribution;
  size_t parameter;
} bench_variant;

typedef struct {
  prim_context *ctx; /* takes device pointers */
  size_t n;
  bench_variant variant;
  size_t traffic; /* the case sets this: the bytes that any algorithm must read and write */
} bench;

typedef enum { BENCH_PRIM, BENCH_PEER } bench_side;
typedef void bench_case(bench *b);

/* BENCH_FAMILY { BENCH_ADD("scan/float", scan, .type = PRIM_FLOAT); ... } */
#define BENCH_FAMILY __attribute__((constructor)) static void add_cases(void)
#define BENCH_ADD(name, function, ...) bench_add(name, function, (bench_variant){__VA_ARGS__})

/* Each repeats its call, and keeps the median of the wall clock. With no peer, a peer's call is
 * neither made nor linked. */
#define TIME_PRIM(b, call)                                                                         \
  while (bench_repeat(b, BENCH_PRIM))                                                              \
  bench_check_status(b, call)
#if BENCH_HAS_PEER
#define TIME_PEER(b, call)                                                                         \
  while (bench_repeat(b, BENCH_PEER))                                                              \
  bench_fail(b, call)
#else
#define TIME_PEER(b, call) (void)(0 && (call))
#endif

PRIM_BEGIN_C
void bench_add(const char *name, bench_case *run, bench_variant variant);

/* Adds PREFIX/DISTRIBUTION for each distribution from the variant's to `last`. */
void bench_add_each(const char *prefix, bench_case *run, bench_variant variant,
                    bench_distribution last);

/* The same for keys that are not uniform: the floating distributions, or the integer ones. */
void bench_add_uneven(const char *prefix, bench_case *run, prim_type type);

/* Each input of a case has a seed of its own. */
void *bench_input(bench *b, size_t count, prim_type type, bench_distribution distribution);
void *bench_input_below(bench *b, size_t count, prim_type type, uint64_t limit);
void *bench_output(bench *b, size_t bytes);
void *bench_upload(bench *b, const void *host, size_t bytes);
void bench_download(bench *b, const void *device, size_t bytes, void *host);

/* For a call that works in place: a copy that is renewed, untimed, before each of `side`'s runs. */
void *bench_working_copy(bench *b, bench_side side, const void *input, size_t bytes);

/* A case that times a peer must compare the results. Where the order of addition is the library's
 * choice, compare sums: floating ones may then differ by rounding. */
void bench_compare(bench *b, const void *ours, const void *theirs, size_t bytes);
void bench_compare_sums(bench *b, const void *ours, const void *theirs, size_t count,
                        prim_type type);

bool bench_repeat(bench *b, bench_side side);
void bench_check_status(bench *b, prim_status status);
void bench_fail(bench *b, const char *message); /* NULL is no failure */
PRIM_END_C

#endif
