"""Usage: two_tables.py LIBPRIM MODULE. The module has a libomptarget of its own."""

import ctypes
import sys
from ctypes import byref, c_int32, c_size_t
from pathlib import Path

N = 1000
INT32, SUM = 3, 1

prim = ctypes.CDLL(sys.argv[1])
items, total = (c_int32 * N)(), c_int32(-1)


def add_up() -> int:
    status = prim.prim_reduce_raw(
        None, items, INT32, c_size_t(N), SUM, byref(total), INT32
    )
    assert status == 0
    return total.value


assert add_up() == 0
ctypes.CDLL(sys.argv[2]).map_with_stale_host_copy(items, N)
maps = Path("/proc/self/maps").read_text().split()
assert len({word for word in maps if "/libomptarget" in word}) == 2
assert add_up() == N * (N + 1) // 2
assert not any(items)
print("the module's mapping was used")
