"""The procedures of functions.txt."""

import re
from typing import NamedTuple

from source import CTX, STAT_AND_ERRMSG, block, listed, module, subroutine
from table import TableError


class Kind(NamedTuple):
    in_fortran: str
    in_c: str
    first: str = ""  # a statement before the call
    passed: str = "{0}"


KINDS = {
    "integer": Kind("integer, intent(in)", "integer(c_int), value"),
    "size": Kind(
        "class(*), intent(in)",
        "integer(c_size_t), value",
        "{0}_taken = take_size(c, {0}, '{0}')",
        "{0}_taken",
    ),
    "size_out": Kind("integer(c_size_t), intent(out)", "integer(c_size_t)", "{0} = 0"),
    "address": Kind("type(c_ptr), intent(in)", "type(c_ptr), value"),
    "address_out": Kind("type(c_ptr), intent(out)", "type(c_ptr)", "{0} = c_null_ptr"),
    "stats_out": Kind("type(prim_stats), intent(out)", "type(prim_stats)"),
    "optional_allocator": Kind(*2 * ["type(prim_allocator), intent(in), optional"]),
}


def procedure(line: str) -> tuple[str, list[str]]:
    match = re.fullmatch(r"(\w+)\((.*)\)", line)
    words = [word.split(": ") for word in match[2].split(", ")] if match else []
    if not match or any(word[-1] not in [*KINDS, "ctx"] for word in words):
        raise TableError(f"this is no function with kinds of functions.py: {line}")
    name = f"prim_{match[1]}"
    kinds = {word[0]: KINDS[word[1]] for word in words if word != ["ctx"]}
    raw = block(
        f"integer(c_int) function {match[1]}_raw({listed(['ctx', *kinds])}) bind(C, name='{name}')",
        [
            "import",
            "type(c_ptr), value :: ctx",
            *(f"{kind.in_c} :: {x}" for x, kind in kinds.items()),
        ],
        "function",
    )
    passed = listed(["c%ctx", *(kind.passed.format(x) for x, kind in kinds.items())])
    lines = [
        *(f"{kind.in_fortran} :: {x}" for x, kind in kinds.items()),
        CTX,
        *STAT_AND_ERRMSG,
        *block("interface", raw, "interface"),
        "type(call_state) :: c",
        *(
            f"integer(c_size_t) :: {x}_taken"
            for x in kinds
            if kinds[x] is KINDS["size"]
        ),
        f"c = begin('{name}', ctx)",
        *(kind.first.format(x) for x, kind in kinds.items() if kind.first),
        f"if (is_ok(c)) c%status = {match[1]}_raw({passed})",
        "call finish(c, stat, errmsg)",
    ]
    return name, subroutine(name, [*(w[0] for w in words), "stat", "errmsg"], lines)


def functions_module(table: str) -> list[str]:
    lines = [line for line in table.splitlines() if line and not line.startswith("#")]
    procedures = dict(map(procedure, lines))
    return module(
        "The functions that take no array.",
        "prim_functions",
        [
            "use, intrinsic :: iso_c_binding",
            *(f"use prim_{name}" for name in ("call", "scalars", "types")),
        ],
        [f"public :: {listed(procedures)}"],
        [line for each in procedures.values() for line in each],
    )
