"""For each call, the one procedure that checks its arguments and runs it."""

from collections.abc import Iterator

from choices import choice_of, declare_choice
from scopes import DECLARED_IN_SCOPE, is_in_scope
from source import DIM, STAT_AND_ERRMSG, block, joined, listed, module, subroutine
from table import Call, Dummy, Operand

UNCHECKED_RULES = {"widens", "measures", "only", "tallies", "summaries"}
UNCHECKED_RULES |= {"copied", "inspected", "untyped", "any_rank"}
RULES_OF_WHOLE_LISTS = ("paired", "equally_long")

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


def check(call: Call, verb: str, names: list[str]) -> list[str]:
    lists = [dummy.name for dummy in call.lists]
    if names[0] not in lists or verb in RULES_OF_WHOLE_LISTS:
        return [f"call check_{verb}(c, {listed(names)})"]
    each = listed(f"{name}(i)" if name in lists else name for name in names)
    loop = f"do i = 1, size({names[0]})"
    return block(loop, [f"call check_{verb}(c, {each})"], "do")


def take(call: Call, dummy: Dummy, operand: Operand) -> Iterator[str]:
    name = dummy.name
    taken = "counts" if call.rules_of(dummy, "tallies") else TAKEN_AS[operand.contents]
    if dummy.is_list:
        given = f"separate_{name}, '{dummy.prefix}', listed_{name}, '{name}'"
        yield f"call take_list(c, {name}, {given}, dim)"
    else:
        yield f"call take_{taken}(c, {name}, '{name}')"
    if operand.intent == "inout" and operand.role != "scalar":
        yield from check(call, "writable", [name])


def path_of(call: Call, name: str) -> str:
    return f"scope%{name}" if name in call.scope else name


def description_of(call: Call) -> str:
    own = f"prim_fortran_{call.name}()"
    if call.other_form:
        return f"merge(prim_fortran_{call.other_form}(), {own}, c%takes_other_form)"
    if not call.fuller_form:
        return own
    fuller = f"prim_fortran_{call.fuller_form}()"
    return f"merge({fuller}, {own}, {path_of(call, call.views[-1])}%is_present)"


def own_dummies(call: Call) -> list[Dummy]:
    return [dummy for dummy in call.dummies if not is_in_scope(call, dummy)]


def runs(call: Call) -> list[str]:
    lists = [dummy.name for dummy in call.lists]
    views = [f"{path_of(call, x)}%view" for x in call.views if x not in lists]
    views += [f"views_of(c, {listed(lists)})"] * bool(lists)
    plain = f"call run(c, {description_of(call)}, [{listed(views)}])"
    if not call.scope:
        return [plain]
    forms = listed(f"prim_fortran_{x}()" for x in call.descriptions if x != call.name)
    views = [f"{x}%view" for x in call.views if x not in call.scope]
    scoped = f"call run_in_scope(c, scope, [{listed(views)}], {forms})"
    if call.name not in call.descriptions:
        return [scoped]
    return ["if (c%has_scope) then", f"  {scoped}", "else", f"  {plain}", "end if"]


def steps(call: Call) -> Iterator[str]:
    lists = [dummy.name for dummy in call.lists]
    for dummy in own_dummies(call):
        if dummy.operand:
            yield from take(call, dummy, dummy.operand)
        else:
            choice = choice_of(dummy)
            yield f"c%choices%{choice.field} = {choice.value}"
    if call.scope:
        given = listed(f"{name}={name}" for name in call.scope)
        yield f"call take_scope(c, scope, {call.views[0]}, {given})"
    if call.name not in call.descriptions:
        yield "c%has_scope = .true."
    if len(lists) == 2:
        yield from check(call, "paired", lists)
    for rule in call.rules:
        subject = "scope" if rule.subject in call.scope else rule.subject
        if rule.verb not in UNCHECKED_RULES:
            yield from check(call, rule.verb, [subject, *rule.objects])
    has_results = call.descriptions[-1].endswith("_along")
    for dummy in call.dummies:
        if has_results and dummy.name == call.views[1]:
            yield f"call check_results(c, scope, {dummy.name}, {call.views[0]})"
        elif dummy.operand and dummy.operand.role != "scalar":
            yield from check(call, "layout", [path_of(call, dummy.name)])
    yield from runs(call)
    yield "call finish(c, stat, errmsg)"


def dummies_of(call: Call) -> Iterator[tuple[str, str]]:
    """Each name, with its declaration."""
    for dummy in own_dummies(call):
        name = dummy.name
        if dummy.is_list:
            yield f"separate_{name}", f"type(argument) :: separate_{name}(:)"
            yield f"listed_{name}", f"type(prim_array), optional :: listed_{name}(:)"
        elif dummy.operand:
            yield name, f"type(argument), value :: {name}"
        else:
            yield name, declare_choice(dummy)
    if call.lists:
        yield "dim", DIM


def course(call: Call) -> list[str]:
    dummies = dict(dummies_of(call))
    variables = [f"type(argument), allocatable :: {d.name}(:)" for d in call.lists]
    variables += ["integer :: i"] * bool(call.lists)
    variables += ["type(field_scope) :: scope"] * bool(call.scope)
    declared = DECLARED_IN_SCOPE | {"mask": "type(argument), optional :: mask"}
    scope = [declared[name] for name in call.scope]
    declarations = [
        *joined(dummies.values()),
        *STAT_AND_ERRMSG,
        *joined(scope + variables),
    ]
    return subroutine(
        f"run_{call.name}",
        ["c", *dummies, "stat", "errmsg", *call.scope],
        ["type(call_state), value :: c", *declarations, *steps(call)],
    )


def courses_module(calls: list[Call], module_name: str) -> list[str]:
    described = {name for call in calls for name in call.all_descriptions}
    giver = block("type(c_ptr) function giver() bind(C)", ["import"], "function")
    return module(
        "The course of each call, whatever the types and ranks of its arguments.",
        module_name,
        [
            "use, intrinsic :: iso_c_binding, only: c_ptr",
            *(
                f"use prim_{name}"
                for name in (
                    "arguments",
                    "call",
                    "checks",
                    "lists",
                    "scalars",
                    "scopes",
                )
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
