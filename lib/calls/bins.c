#include "bins.h"

#include <float.h>

#include "entry.h"

_Static_assert(LDBL_MANT_DIG >= 64 && LDBL_MAX_EXP > DBL_MAX_EXP,
               "a long double must hold any integer, and the difference of any two doubles");

/* A generous bound on the relative error of a few roundings. */
static const double double_error = 0x1p-48;

static prim_dyadic dyadic_of(long double x) {
  int exponent;
  double mantissa = ldexp(frexp((double)x, &exponent), DBL_MANT_DIG);
  return (prim_dyadic){(int64_t)mantissa, exponent - DBL_MANT_DIG, prim_rest_of(x)};
}

/* In units that make both limits whole, a sample's place among the bins is a multiple of 1 / width.
 * Rounding the ratio up adds less than width / 2^64, which is too little to reach the next one. */
static bool find_ratio(long double lo, long double hi, long double first, prim_bins *bins) {
  uint32_t unit = 1;
  while (unit && (floorl(lo * unit) != lo * unit || floorl(hi * unit) != hi * unit))
    unit <<= 1;
  if (!unit || (hi - lo) * unit > 0x1p32L || bins->n > UINT32_MAX)
    return false;
  uint64_t width = (uint64_t)((hi - lo) * unit);
  prim_integer_bins *integers = &bins->integers;
  integers->ratio.unit = unit;
  integers->ratio.offset = (uint32_t)((first - lo) * unit);
  integers->ratio.whole = (uint32_t)(bins->n / width);
  integers->ratio.fraction = (uint64_t)PRIM_DIVIDE_UP((prim_int_128)(bins->n % width) << 64, width);
  return true;
}

/* Returns whether any integer of the type lies within the limits. */
static bool plan_integers(prim_type type, long double lo, long double hi, prim_bins *bins) {
  long double largest = (long double)prim_largest_integer(type);
  long double first = fmaxl(ceill(lo), bins->is_signed ? -largest - 1 : 0);
  long double beyond = fminl(ceill(hi), largest + 1);
  if (first >= beyond)
    return false;
  bins->integers.first = first < 0 ? (uint64_t)(int64_t)first : (uint64_t)first;
  bins->integers.span = (uint64_t)(beyond - 1 - first);
  bins->rule = PRIM_BY_RATIO;
  if (find_ratio(lo, hi, first, bins))
    return true;

  long double n = (long double)bins->n, scale = n / (hi - lo);
  bins->rule = PRIM_BY_INTEGER;
  bins->integers.exact.lo = dyadic_of(lo);
  bins->integers.exact.hi = dyadic_of(hi);
  bins->integers.exact.start = (double)((first - lo) * scale);
  bins->scale = (double)fminl(scale, n); /* above n, `first` is the only integer */
  bins->slack = (double)n * double_error;
  return true;
}

static void plan_reals(prim_type type, double lo, double hi, prim_bins *bins) {
  double n = (double)bins->n, magnitude = fmax(fabs(lo), fabs(hi));
  double edge_error = magnitude * double_error + 4 * DBL_TRUE_MIN;
  bins->rule = PRIM_BY_REAL;
  bins->reals = (prim_real_bins){.lo = lo, .width = hi - lo, .least = lo, .beyond = hi};
  if (type == PRIM_FLOAT) {
    edge_error += magnitude * (double)FLT_EPSILON / 2 + (double)FLT_TRUE_MIN;
    bins->reals.least = (double)fmaxf((float)lo, -FLT_MAX);
    bins->reals.beyond = (double)(float)hi;
  }
  bins->scale = n / (hi - lo);
  bins->slack = edge_error * bins->scale + n * double_error;
  if (bins->slack >= n) /* the estimate says nothing, and might overflow */
    bins->scale = 0, bins->slack = n;
}

static prim_bins bins_for(prim_type type, size_t n_bins) {
  return (prim_bins){.n = n_bins,
                     .sample_size = (uint8_t)prim_size_of(type),
                     .is_signed = prim_is_signed_integer(type)};
}

static prim_status check_limits(prim_context *ctx, prim_type type, prim_limits limits,
                                size_t n_bins) {
  double lo = (double)limits.lo, hi = (double)limits.hi;
  if (!isfinite(lo) || !isfinite(hi) || limits.lo >= limits.hi)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "lo is %.17g and hi is %.17g, but both must be finite, with lo below hi",
                          lo, hi);
  if (!prim_is_integer(type) && !isfinite((hi - lo) * (double)(n_bins - 1)))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "lo (%g) and hi (%g) are so far apart that the bins' edges overflow a "
                          "double: use prim_histogram_edges",
                          lo, hi);
  return PRIM_OK;
}

/* It returns whether any sample of this type lies between the limits. */
static bool even_bins(prim_type type, prim_limits limits, size_t n_bins, prim_bins *bins) {
  *bins = bins_for(type, n_bins);
  if (prim_is_integer(type))
    return plan_integers(type, limits.lo, limits.hi, bins);
  plan_reals(type, (double)limits.lo, (double)limits.hi, bins);
  return true;
}

static prim_bins bins_between(const void *edges, prim_type edge_type, prim_type type,
                              size_t n_bins) {
  prim_bins bins = bins_for(type, n_bins);
  bins.rule = prim_is_integer(type)     ? PRIM_BY_INTEGER_EDGES
              : edge_type == PRIM_FLOAT ? PRIM_BY_FLOAT_EDGES
                                        : PRIM_BY_DOUBLE_EDGES;
  bins.edges = (prim_edges){edges, bins.is_signed ? prim_top_bit(type) : 0,
                            bins.is_signed ? prim_top_bit(edge_type) : 0, prim_size_of(edge_type)};
  return bins;
}

prim_status prim_check_bins(prim_context *ctx, const prim_call *call, size_t n_bins, size_t edges) {
  prim_view in = call->views[0];
  if (n_bins < 1 || n_bins > PRIM_MOST_BINS)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n_bins is %zu, but must be from 1 to %zu",
                          n_bins, PRIM_MOST_BINS);
  if (call->n_views <= edges)
    return check_limits(ctx, in.type, prim_limits_of(call->choices, in.type), n_bins);
  if (call->views[edges].type != in.type && call->views[edges].type != prim_widest_of(in.type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "edges must have the type of in, or the 64-bit type of its kind");
  return PRIM_OK;
}

bool prim_bins_of(const prim_call *call, size_t n_bins, size_t edges, prim_bins *bins) {
  prim_type type = call->views[0].type;
  if (call->n_views <= edges)
    return even_bins(type, prim_limits_of(call->choices, type), n_bins, bins);
  *bins = bins_between(call->views[edges].data, call->views[edges].type, type, n_bins);
  return true;
}
