/* The value from which a reduction or a scan starts, as a kernel gets it. */
#ifndef PRIM_DETAIL_DEVICE_START_H
#define PRIM_DETAIL_DEVICE_START_H

#include "../../api/gpu.h"
#include "../../api/view.h"
#include "../../arch/compiler.h"

/* A small one that the host knows comes with the arguments, which saves a read across the bus. */
typedef struct {
  union {
    uint64_t bits[2];
    const void *address;
  };
  bool is_given, has_bits;
} prim_start;

/* `known` is on the host and `address` on the device. Either may be NULL. */
static inline prim_start prim_start_of(const void *known, const void *address, size_t size) {
  prim_start start = {.address = address, .is_given = known || address};
  start.has_bits = known && size <= sizeof start.bits;
  if (start.has_bits)
    __builtin_memcpy(start.bits, known, PRIM_LESSER(size, sizeof start.bits));
  return start;
}

/* For a kernel. A large start that is on the host goes to the notes first. */
static inline prim_status prim_send_start(prim_context *ctx, prim_view given, prim_start *start) {
  *start = given.is_on_host ? prim_start_of(given.data, prim_notes_of(ctx), given.item_size)
                            : prim_start_of(NULL, given.data, given.item_size);
  return given.is_on_host && !start->has_bits
             ? prim_assign(ctx, given.data, given.item_size, prim_notes_of(ctx))
             : PRIM_OK;
}

/* Sets the T at `value`. Choosing between two places to copy from would put the bits on the stack.
 */
#define PRIM_READ_START(start, T, value)                                                           \
  do {                                                                                             \
    uint64_t prim_bits[2] = {(start).bits[0], (start).bits[1]};                                    \
    if (sizeof(T) > sizeof prim_bits || !(start).has_bits) {                                       \
      *(value) = *(T const *)prim_in_device_memory((start).address);                               \
      __builtin_memcpy(prim_bits, value, PRIM_LESSER(sizeof(T), sizeof prim_bits));                \
    }                                                                                              \
    __builtin_memcpy(value, prim_bits, PRIM_LESSER(sizeof(T), sizeof prim_bits));                  \
  } while (0)

#endif
