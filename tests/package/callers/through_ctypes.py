"""Usage: through_ctypes.py LIBRARY. Calls the raw functions, on the default device."""

import ctypes
import random
import sys
from ctypes import byref, c_char_p, c_int, c_int32, c_int64, c_size_t, c_void_p

# From prim/api/types.h.
OK, ERROR_ARGUMENT = 0, 1
INT32, INT64 = 3, 4
SUM = 1
DESCENDING = 1


class Info(ctypes.Structure):
    _fields_ = (
        *((name, c_int) for name in ("backend", "device", "lanes", "host_threads")),
        ("name", c_char_p),
        ("reason", c_char_p),
    )


prim = ctypes.CDLL(sys.argv[1])
prim.prim_last_error.restype = c_char_p
prim.prim_sort_raw.argtypes = (c_void_p, c_void_p, c_int, c_size_t, c_int)
prim.prim_reduce_raw.argtypes = (
    c_void_p,
    c_void_p,
    c_int,
    c_size_t,
    c_int,
    c_void_p,
    c_int,
)


def must(status: int) -> None:
    if status != OK:
        sys.exit(prim.prim_last_error(None).decode())


info = Info()
must(prim.prim_context_info(None, byref(info)))

numbers = random.Random(1).choices(range(-(2**31), 2**31), k=100_000)
keys, total = (c_int32 * len(numbers))(*numbers), c_int64()
must(prim.prim_sort_raw(None, keys, INT32, len(keys), DESCENDING))
must(prim.prim_reduce_raw(None, keys, INT32, len(keys), SUM, byref(total), INT64))
assert list(keys) == sorted(numbers, reverse=True)
assert total.value == sum(numbers)

assert prim.prim_sort_raw(None, None, INT32, 1, DESCENDING) == ERROR_ARGUMENT
assert b"keys" in prim.prim_last_error(None)
print(f"{info.name.decode()}: {len(keys)} keys are sorted and summed")
