/* Every call, with each of its arguments spoilt in each way. A refusal says why, in the call's
 * name, comes before any launch, and changes nothing. */
#include <string.h>

#include "tests/support/trials/trial.h"

typedef void spoiler(prim_context *ctx, const trial *sound);

static void check_refused(prim_context *ctx, const trial *spoilt, prim_status status,
                          const char *name, const char *cause) {
  describe_trial(spoilt, cause);
  uint64_t launches = stats_of(ctx).launches;
  CHECK_ERROR(ctx, run_trial(ctx, spoilt), status, cause);
  const char *message = prim_last_error(ctx);
  size_t opening = strcspn(message, ":");
  const char *rest = spoilt->call->name + opening; /* prim_dot_over, for one, speaks as prim_dot */
  if (strncmp(message, spoilt->call->name, opening) != 0 || (*rest && strcmp(rest, "_over") != 0) ||
      !strstr(message + opening, name))
    FAIL("\"%s\" does not name the call and %s", message, name);
  CHECK_EQUAL(stats_of(ctx).launches, launches);
}

static void spoil_every_call(prim_context *ctx, whereabouts where, spoiler *spoil) {
  for (size_t i = 0; i < count_calls(); i++) {
    choices chosen = random_choices_for(100);
    chosen.m = 90, chosen.index_type = PRIM_UINT64, chosen.type = PRIM_INT32;
    chosen.is_in_place = false, chosen.can_stretch = true;
    trial sound;
    prepare_trial(call_at(i), chosen, &sound);
    place_trial(ctx, &sound, where);
    spoil(ctx, &sound);
    check_unchanged(&sound);
    CHECK_OK(ctx, run_trial(ctx, &sound));
    check_results(&sound);
    close_trial(&sound);
  }
}

static trial with_address(const trial *sound, const argument *a, void *address) {
  trial spoilt = *sound;
  spoilt.arguments[a - sound->arguments].at = address;
  return spoilt;
}

#define FOR_EACH_ARGUMENT(a, t)                                                                    \
  for (const argument *a = (t)->arguments; (a) < (t)->arguments + (t)->n_arguments; (a)++)

static void spoil_pointers(prim_context *ctx, const trial *sound) {
  FOR_EACH_ARGUMENT(a, sound) {
    trial null = with_address(sound, a, NULL), askew = with_address(sound, a, (char *)a->at + 1);
    if (!(a->traits & OPTIONAL))
      check_refused(ctx, &null, PRIM_ERROR_ARGUMENT, a->name, "is NULL");
    if (!(a->traits & SCALAR) && a->alignment > 1)
      check_refused(ctx, &askew, PRIM_ERROR_ARGUMENT, a->name, "is not aligned");
  }
}

TEST(null_and_misaligned_pointers) { spoil_every_call(ctx, ON_HOST, spoil_pointers); }

static void spoil_lengths(prim_context *ctx, const trial *sound) {
  trial overflowing = *sound, overrunning = *sound;
  stretch_lengths(&overflowing, SIZE_MAX / 2 / sound->arguments[0].count + 1);
  check_refused(ctx, &overflowing, PRIM_ERROR_ARGUMENT, "", "is too long");
  stretch_lengths(&overrunning, 2);
  check_refused(ctx, &overrunning, PRIM_ERROR_ARGUMENT, "", "its memory from prim_alloc ends");
}

TEST(lengths_beyond_the_memory) { spoil_every_call(ctx, ON_DEVICE, spoil_lengths); }

/* An output is moved to the last bytes of each other array, or a scalar to its first. */
static void spoil_by_overlap(prim_context *ctx, const trial *sound) {
  FOR_EACH_ARGUMENT(out, sound)
  FOR_EACH_ARGUMENT(other, sound) {
    if (out == other || !(out->traits & WRITTEN) || other->traits & SCALAR)
      continue;
    size_t offset = out->traits & SCALAR ? 0 : (other->count * other->item_size - 1) / 16 * 16;
    trial spoilt = with_address(sound, out, (char *)other->at + offset);
    check_refused(ctx, &spoilt, PRIM_ERROR_ARGUMENT, out->name, "overlaps");
  }
}

TEST(overlaps) { spoil_every_call(ctx, ON_HOST, spoil_by_overlap); }

static void spoil_choices(prim_context *ctx, const trial *sound) {
  enum { UNKNOWN = 99 };
  choices c = sound->chosen;
  trial spoilt = *sound;
  choices *bad = &spoilt.chosen;
#define REFUSES(taken, change, name, cause)                                                        \
  if (sound->call->takes & (taken))                                                                \
  *bad = c, change, check_refused(ctx, &spoilt, PRIM_ERROR_ARGUMENT, name, cause)
  c.fold.parts = 1;
  REFUSES(TAKES_TYPE | TAKES_FLOATING_TYPE, bad->type = (prim_type)UNKNOWN, "",
          "unknown type tag 99");
  REFUSES(TAKES_TYPE | TAKES_FLOATING_TYPE, bad->type = (prim_type)0, "", "unknown type tag 0");
  REFUSES(TAKES_TYPE, bad->type = PRIM_COMPLEX_FLOAT, "", "complex float");
  REFUSES(TAKES_FLOATING_TYPE, bad->type = PRIM_INT32, "in", "is int32");
  REFUSES(TAKES_FOLD, bad->fold.fold.op = (prim_op)UNKNOWN, "op", "99, which is no operator");
  REFUSES(TAKES_FOLD, bad->fold.fold.op = (prim_op)0, "op", "0, which is no operator");
  REFUSES(TAKES_FOLD, bad->fold.fold.in = (prim_type)UNKNOWN, "", "unknown type tag 99");
  REFUSES(TAKES_FOLD, bad->fold.fold.out = (prim_type)UNKNOWN, "", "unknown type tag 99");
  REFUSES(TAKES_FOLD, bad->fold.fold = ((fold_case){PRIM_XOR, PRIM_FLOAT, PRIM_FLOAT}), "op",
          "bitwise");
  REFUSES(TAKES_FOLD, bad->fold.fold = ((fold_case){PRIM_MAX, PRIM_INT8, PRIM_INT64}), "", "alike");
  REFUSES(TAKES_DIRECTION, bad->direction = (prim_direction)UNKNOWN, "direction", "is 99");
  REFUSES(TAKES_INDEX_TYPE, bad->index_type = (prim_type)UNKNOWN, "", "unknown type tag 99");
  REFUSES(TAKES_INDEX_TYPE, bad->index_type = PRIM_UINT16, "", "32 or 64 bits");
  REFUSES(TAKES_INDEX_TYPE, bad->index_type = PRIM_DOUBLE, "", "32 or 64 bits");
  REFUSES(TAKES_BASE, bad->base = -1, "base", "is -1");
  REFUSES(TAKES_ITEM_SIZE, bad->item_size = 0, "", "items of 0 bytes");
  REFUSES(TAKES_ITEM_SIZE, bad->item_size = SIZE_MAX / 8, "", "is too long");
  REFUSES(TAKES_FLAG_SIZE, bad->flag_size = 3, "", "items of 3 bytes");
#undef REFUSES
}

TEST(unknown_types_operators_and_sizes) { spoil_every_call(ctx, ON_HOST, spoil_choices); }

static void spoil_context(prim_context *ctx, const trial *sound) {
  prim_context *failed;
  CHECK_EQUAL(prim_context_create(&failed, 1000, 0), PRIM_ERROR_DEVICE);
  CHECK_ERROR(failed, run_trial(failed, sound), PRIM_ERROR_DEVICE, "device 1000 does not exist");
  prim_context_destroy(failed);
}

TEST(a_device_that_does_not_exist) { spoil_every_call(ctx, ON_DEVICE, spoil_context); }

static void check_refused_if_mapped(prim_context *ctx, const trial *t, const argument *a,
                                    int device, size_t first, size_t n_bytes, const char *cause) {
  map_bytes(MAP_TO, device, (char *)a->at + first, n_bytes);
  check_refused(ctx, t, PRIM_ERROR_MAPPING, a->name, cause);
  map_bytes(MAP_RELEASE, device, (char *)a->at + first, n_bytes);
}

static void spoil_mappings(prim_context *ctx, const trial *sound) {
  int device = info_of(ctx).device, n_devices = prim_device_count();
  FOR_EACH_ARGUMENT(a, sound) {
    size_t bytes = a->count * a->item_size;
    if (a->traits & SCALAR || bytes == 1)
      continue;
    check_refused_if_mapped(ctx, sound, a, device, 0, bytes - 1, "is only partly mapped");
    check_refused_if_mapped(ctx, sound, a, device, 1, bytes - 1, "is only partly mapped");
    if (n_devices > 1)
      check_refused_if_mapped(ctx, sound, a, (device + 1) % n_devices, 0, bytes,
                              "mapped on device");
  }
}

static void spoil_by_staging(prim_context *ctx, const trial *sound) {
  FOR_EACH_ARGUMENT(a, sound) {
    trial spoilt = with_address(sound, a, a->before);
    if (!(a->traits & SCALAR))
      check_refused(ctx, &spoilt, PRIM_ERROR_MAPPING, a->name, "PRIM_REQUIRE_MAPPED is set");
  }
}

/* The emulator has no mappings. */
TEST(arrays_in_the_wrong_place) {
  if (info_of(ctx).device == PRIM_HOST)
    SKIP("the host takes every pointer as it is");
  prim_context *strict = create_test_context(PRIM_REQUIRE_MAPPED);
  spoil_every_call(strict, ON_DEVICE, spoil_by_staging);
  prim_context_destroy(strict);
  if (map_bytes)
    spoil_every_call(ctx, ON_HOST, spoil_mappings);
}
