"""The generic procedures that programs call.

With a main array of rank 1, each set of types that a call takes has a specific procedure, so any
other set is a compile error. At higher ranks, only that array and the main outputs have types: all
sets at all ranks would take minutes to compile. The other arguments are checked when the call runs.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from choices import declare_choice
from scopes import DECLARED_IN_SCOPE, following_errmsg, is_in_scope
from source import CTX, DIM, STAT_AND_ERRMSG, block, joined, listed, module, subroutine
from table import Call, Dummy, Operand, Rule

SEPARATE_ARRAYS = 8

INTEGERS = {f"I{bits}": f"integer(int{bits})" for bits in (8, 16, 32, 64)}
LOGICALS = {f"L{bits}": f"logical(int{bits})" for bits in (8, 16, 32, 64)}
REALS = {f"R{bits}": f"real(real{bits})" for bits in (32, 64)}
COMPLEXES = {f"C{bits}": f"complex(real{bits})" for bits in (32, 64)}
DECLARED = INTEGERS | LOGICALS | REALS | COMPLEXES
DECLARED |= {"assumed": "type(*)", "polymorphic": "class(*)"}
DECLARED |= {"ACCUMULATOR": "type(prim_accumulator)", "SUMMARY": "type(prim_summary)"}

KINDS = (
    "use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64"
)

TYPES_OF_CONTENTS = {
    "FLAGS": [*LOGICALS, *INTEGERS],
    "NUMBERS": [*INTEGERS, *REALS, *COMPLEXES],
    "REALS": [*INTEGERS, *REALS],
    "FLOATING": [*REALS, *COMPLEXES],
    **{contents: ["I32", "I64"] for contents in ("INDICES", "COUNT", "POSITION")},
}


@dataclass(frozen=True)
class Specific:
    types: dict[str, str]
    rank: int  # of the main array

    @property
    def suffix(self) -> str:
        return "_".join([f"{self.rank}d", *self.types.values()]).lower()


def types_of(call: Call, dummy: Dummy, earlier: dict[str, str]) -> list[str]:
    """Empty if the compiler cannot choose a procedure by this dummy's type."""
    if not dummy.operand or dummy.operand.contents not in TYPES_OF_CONTENTS:
        return []
    if call.rules_of(dummy, "untyped"):
        return []
    for rule in call.rules_of(dummy, "only", "like", "widens", "measures"):
        if rule.verb == "only":
            return list(rule.objects)
        model = earlier[rule.objects[0]]
        if rule.verb == "measures":
            return sorted({f"R{model[1:]}", "R64"})
        return [model] if rule.verb == "like" else sorted({model, f"{model[0]}64"})
    return [] if dummy.is_optional else TYPES_OF_CONTENTS[dummy.operand.contents]


def typings(call: Call, dummies: list[Dummy]) -> list[dict[str, str]]:
    found: list[dict[str, str]] = [{}]
    for dummy in dummies:
        found = [
            earlier | more
            for earlier in found
            for more in [{dummy.name: x} for x in types_of(call, dummy, earlier)]
            or [{}]
        ]
    return found


def model_of(call: Call, dummy: Dummy) -> str:
    rules = call.rules_of(dummy, "like")
    return rules[0].objects[0] if rules else dummy.name


def is_always_typed(call: Call, dummy: Dummy, main: Dummy) -> bool:
    if model_of(call, dummy) == model_of(call, main):
        return True
    operand = dummy.operand
    if not operand or (operand.role, operand.intent) != ("array", "inout"):
        return False
    widened = [rule.objects[0] for rule in call.rules_of(dummy, "widens", "measures")]
    return operand.contents == "INDICES" or main.name in widened


def specifics_of(call: Call) -> Iterator[Specific]:
    """No class(*) array may have assumed shape: gfortran 12 would misread a%x there."""
    for types in typings(call, call.dummies):
        yield Specific(types, 1)
    for main in (dummy for dummy in call.dummies if dummy.shape == "(..)"):
        typed = [dummy for dummy in call.dummies if is_always_typed(call, dummy, main)]
        yield Specific({}, 0)
        for rank in range(2, 8 if call.rules_of(main, "any_rank") else 6):
            yield from (Specific(types, rank) for types in typings(call, typed))


def type_of(call: Call, specific: Specific, dummy: Dummy, operand: Operand) -> str:
    """A key of DECLARED."""
    if operand.contents == "ACCUMULATOR":
        return "ACCUMULATOR"
    if call.rules_of(dummy, "summaries"):
        return "SUMMARY"
    is_scalar = (
        dummy.shape == "(..)" and specific.rank == 0
    )  # which type(*) cannot pass on
    is_copied = Rule(operand.name, "copied", ()) in call.rules
    if operand.contents == "ITEMS" and not (is_copied or is_scalar):
        return "assumed"
    return specific.types.get(dummy.name, "polymorphic")


def members_of(dummy: Dummy) -> list[Dummy]:
    names = (f"{dummy.prefix}{i + 1}" for i in range(SEPARATE_ARRAYS))
    return [replace(dummy, name=name, is_optional=True) for name in names]


def declare(call: Call, specific: Specific, dummy: Dummy) -> str:
    operand = dummy.operand
    if is_in_scope(call, dummy):
        return DECLARED_IN_SCOPE[dummy.name]
    if not operand:
        return declare_choice(dummy)
    shape = "" if operand.role == "scalar" else dummy.shape or "(..)"
    if dummy.shape == "(..)":
        shape = f"({','.join(':' * specific.rank)})" if specific.rank else ""
    declared = DECLARED[type_of(call, specific, dummy, operand)]
    optional = ", optional" * dummy.is_optional
    return (
        f"{declared}, intent({operand.intent}), target{optional} :: {dummy.name}{shape}"
    )


def actual(call: Call, specific: Specific, dummy: Dummy) -> str:
    """A call of a function of arguments.f90."""
    name, operand = dummy.name, dummy.operand
    if not operand:
        return name
    if dummy in call.lists:
        members = listed(actual(call, specific, each) for each in members_of(dummy))
        return f"[{members}], {name}"
    if_present = "_if_present" * dummy.is_optional
    match type_of(call, specific, dummy, operand):
        case "polymorphic" if dummy.is_optional and operand.role == "scalar":
            return f"scalar_if_present({name})"
        case "polymorphic":
            return f"polymorphic{if_present}({name}, {name})"
        case "assumed" if dummy.shape:
            return f"assumed({name}, element_size_of({name}))"
        case "assumed":
            return f"assumed{if_present}({name})"
        case known:
            return f"typed{if_present}({name}, {known})"


def across(call: Call) -> Call:
    """What goes to another process is a copy."""
    rules = call.rules + [Rule(x, "copied", ()) for x in call.views]
    is_scan = call.name.endswith("_scan")  # which has no scope across ranks
    return replace(call, rules=rules, scope=[] if is_scan else call.scope)


def alone(call: Call) -> Call:
    return replace(call, scope=[name for name in call.scope if name != "origin"])


def procedure(call: Call, specific: Specific, across_ranks: bool) -> list[str]:
    comm = ["comm"] * across_ranks
    begin = (
        f"begin_across('prim_mpi_{call.name}', comm, ctx)"
        if across_ranks
        else f"begin('prim_{call.name}', ctx)"
    )
    actuals = [
        actual(call, specific, dummy)
        for dummy in call.dummies
        if not is_in_scope(call, dummy)
    ]
    first = [
        dummy for dummy in call.dummies if not (dummy.is_list or dummy.follows_errmsg)
    ]
    first += chain(*zip(*map(members_of, call.lists), strict=True))
    last = {x.name: f"type(prim_array), optional :: {x.name}(:)" for x in call.lists}
    if call.lists:
        last["dim"] = DIM
        actuals.append("dim")
    last |= {
        x.name: declare(call, specific, x) for x in call.dummies if x.follows_errmsg
    }
    last |= {name: DECLARED_IN_SCOPE[name] for name in following_errmsg(call)}
    actuals += ["stat", "errmsg", *call.scope]
    return subroutine(
        f"{call.name}_{specific.suffix}",
        [*comm, *(dummy.name for dummy in first), "ctx", "stat", "errmsg", *last],
        [
            *(f"type(MPI_Comm), intent(in) :: {name}" for name in comm),
            *joined(declare(call, specific, dummy) for dummy in first),
            CTX,
            *STAT_AND_ERRMSG,
            *joined(last.values()),
            f"call run_{call.name}({listed([begin, *actuals])})",
        ],
    )


def generics_module(calls: list[Call], across_ranks: bool) -> list[str]:
    prefix = "prim_mpi_" if across_ranks else "prim_"
    head, body = [], []
    for call in map(across if across_ranks else alone, calls):
        specifics = list(specifics_of(call))
        names = listed(f"{call.name}_{specific.suffix}" for specific in specifics)
        for name in filter(None, (call.name, call.alias)):
            head += ["", f"public :: {prefix}{name}"]
            head += block(
                f"interface {prefix}{name}", [f"module procedure {names}"], "interface"
            )
        for specific in specifics:
            body += procedure(call, specific, across_ranks)
    used = ["accumulators", "arguments", "call", "courses", "lists", "types"]
    uses = [
        f"use prim_{name}" for name in used + ["mpi_call", "mpi_courses"] * across_ranks
    ]
    comment = "Each call, by the rank of its main array and by type."
    return module(comment, f"{prefix}calls", [KINDS, *uses], head, body)
