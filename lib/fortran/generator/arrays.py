"""The function prim_array, which makes a member of a list."""

from generics import KINDS, PLAIN
from source import DIM, block, listed, module


def function(code: str, declared: str) -> list[str]:
    """The address outlives the call. For a pointer, the compiler insists on a target."""
    opening = f"type(prim_array) function array_{code.lower()}(x, dim) result(member)"
    lines = [
        f"{declared}, pointer, intent(in) :: x(..)",
        DIM,
        f"member = member_of(pointed_to(x, {code}), dim)",
    ]
    return ["", *block(opening, lines, "function")]


def arrays_module() -> list[str]:
    names = listed(f"array_{code.lower()}" for code in PLAIN)
    generic = block("interface prim_array", [f"module procedure {names}"], "interface")
    return module(
        "A member of a list of arrays, by type.",
        "prim_arrays",
        [KINDS, "use prim_arguments", "use prim_lists"],
        ["public :: prim_array", "", *generic],
        [line for each in PLAIN.items() for line in function(*each)],
    )
