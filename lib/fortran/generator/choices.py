"""The arguments of a call that are no operands."""

from typing import NamedTuple

from table import Dummy, TableError


class Choice(NamedTuple):
    type: str
    field: str  # of call.f90's choices
    value: str


CHOICES = {
    "op": Choice("integer", "op", "op"),
    "descending": Choice("logical", "direction", "direction(descending)"),
    "dim": Choice("integer", "dim", "dim_or_none(dim)"),
    "first": Choice("class(*)", "shift", "take_shift(c, first)"),
    **{x: Choice("class(*)", x, f"take_limit(c, {x}, '{x}')") for x in ("lo", "hi")},
    **{
        x: Choice("class(*)", x, f"take_size(c, {x}, '{x}')")
        for x in ("rows", "columns", "pitch")
    },
}


def choice_of(dummy: Dummy) -> Choice:
    if dummy.name not in CHOICES:
        raise TableError(f"{dummy.name} is neither an operand nor in choices.py")
    return CHOICES[dummy.name]


def declare_choice(dummy: Dummy) -> str:
    optional = ", optional" * dummy.is_optional
    return f"{choice_of(dummy).type}, intent(in){optional} :: {dummy.name}"
