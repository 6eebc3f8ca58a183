"""For each call, the one procedure that checks its arguments and runs it."""

from collections.abc import Iterator

from choices import choice_of, declare_choice
from source import STAT_AND_ERRMSG, block, joined, listed, module, subroutine
from table import Call, Dummy, Operand

UNCHECKED_RULES = ("widens", "only", "tallies", "copied", "any_rank")

TAKEN_AS = {
    "ITEMS": "items",
    "ACCUMULATOR": "items",
    "FLAGS": "flags",
    "NUMBERS": "numbers",
    "REALS": "numbers",
    "FLOATING": "numbers",
    "INDICES": "indices",
    "POSITION": "indices",
    "COUNT": "counts",
}


def take(call: Call, dummy: Dummy, operand: Operand) -> Iterator[str]:
    taken = "counts" if call.rules_of(dummy, "tallies") else TAKEN_AS[operand.contents]
    yield f"call take_{taken}(c, {dummy.name}, '{dummy.name}')"
    if operand.intent == "inout" and operand.role != "scalar":
        yield f"call check_writable(c, {dummy.name})"


def description_of(call: Call) -> str:
    own = f"prim_fortran_{call.name}()"
    if not call.fuller_form:
        return own
    fuller = f"prim_fortran_{call.fuller_form}()"
    return f"merge({fuller}, {own}, {call.views[-1]}%is_present)"


def steps(call: Call) -> Iterator[str]:
    for dummy in call.dummies:
        if dummy.operand:
            yield from take(call, dummy, dummy.operand)
        else:
            choice = choice_of(dummy)
            yield f"c%choices%{choice.field} = {choice.value}"
    for rule in call.rules:
        if rule.verb not in UNCHECKED_RULES:
            yield f"call check_{rule.verb}(c, {listed([rule.subject, *rule.objects])})"
    views = listed(f"{name}%view" for name in call.views)
    yield f"call run(c, {description_of(call)}, [{views}])"
    yield "call finish(c, stat, errmsg)"


def course(call: Call) -> list[str]:
    declarations = joined(
        f"type(argument), value :: {d.name}" if d.operand else declare_choice(d)
        for d in call.dummies
    )
    return subroutine(
        f"run_{call.name}",
        ["c", *(dummy.name for dummy in call.dummies), "stat", "errmsg"],
        ["type(call_state), value :: c", *declarations, *STAT_AND_ERRMSG, *steps(call)],
    )


def courses_module(calls: list[Call]) -> list[str]:
    described = {
        name for call in calls for name in (call.name, call.fuller_form) if name
    }
    giver = block("type(c_ptr) function giver() bind(C)", ["import"], "function")
    return module(
        "The course of each call, whatever the types and ranks of its arguments.",
        "prim_courses",
        [
            "use, intrinsic :: iso_c_binding, only: c_ptr",
            *(
                f"use prim_{name}"
                for name in ("arguments", "call", "checks", "scalars")
            ),
        ],
        [
            f"public :: {listed(f'run_{call.name}' for call in calls)}",
            "",
            *block("abstract interface", giver, "interface"),
            *joined(
                f"procedure(giver), bind(C) :: prim_fortran_{x}"
                for x in sorted(described)
            ),
        ],
        [line for call in calls for line in course(call)],
    )
