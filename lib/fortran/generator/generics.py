"""The generic procedures that programs call.

With a main array of rank 1, each set of types that a call takes has a specific procedure, so any
other set is a compile error. At ranks 2 and 3, only that array and the main outputs have types, and
beyond them none has: all sets at all ranks would take minutes to compile. The other arguments are
checked when the call runs.

Each call has a module of its own, since compilers take more than linear time for one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from choices import declare_choice
from scopes import DECLARED_IN_SCOPE, following_errmsg, is_in_scope
from source import CTX, DIM, STAT_AND_ERRMSG, block, joined, listed, module, subroutine
from table import Call, Dummy, Operand, Rule

SEPARATE_ARRAYS = 8
HIGHEST_TYPED_RANK = 3

INTEGERS = {f"I{bits}": f"integer(int{bits})" for bits in (8, 16, 32, 64)}
LOGICALS = {f"L{bits}": f"logical(int{bits})" for bits in (8, 16, 32, 64)}
REALS = {f"R{bits}": f"real(real{bits})" for bits in (32, 64)}
COMPLEXES = {f"C{bits}": f"complex(real{bits})" for bits in (32, 64)}
PLAIN = INTEGERS | LOGICALS | REALS | COMPLEXES
DECLARED = PLAIN | {"assumed": "type(*)", "polymorphic": "class(*)", "any": "ANY_TYPE"}
DECLARED |= {"ACCUMULATOR": "type(prim_accumulator)", "SUMMARY": "type(prim_summary)"}

KINDS = (
    "use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64"
)

MACROS = """
! An array whose type the call checks. ifx keeps no type for type(*), and gfortran can garble the
! strides of class(*).
#ifdef __GFORTRAN__
#define ANY_TYPE type(*)
#define OF_WHATEVER_TYPE(x) assumed_if_present(x)
#define OF_WHATEVER_TYPE_BY_RANK(x) assumed(x, element_size_of(x))
#else
#define ANY_TYPE class(*)
#define OF_WHATEVER_TYPE(x) polymorphic_if_present(x, x)
#define OF_WHATEVER_TYPE_BY_RANK(x) polymorphic(x, x)
#endif""".splitlines()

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
    allocatable_rank: int = 0  # if `types` are those of allocatable items

    @property
    def suffix(self) -> str:
        types = list(self.types.values())
        if self.allocatable_rank:
            types = [f"allocatable_{self.allocatable_rank}d", types[0]]
        return "_".join([f"{self.rank}d", *types]).lower()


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
    """For gfortran, no class(*) array may have assumed shape: 12 would misread a%x there."""
    for types in typings(call, call.dummies):
        yield Specific(types, 1)
    for main in (dummy for dummy in call.dummies if dummy.shape == "(..)"):
        typed = [dummy for dummy in call.dummies if is_always_typed(call, dummy, main)]
        yield Specific({}, 0)
        for rank in range(2, 8 if call.rules_of(main, "any_rank") else 6):
            sets = typings(call, typed if rank <= HIGHEST_TYPED_RANK else [])
            yield from (Specific(types, rank) for types in sets)


def specifics_for_allocatables(call: Call) -> Iterator[Specific]:
    """Before version 14, gfortran passes a result of pack to class(*) just as it does a pointer to
    components. It lets these stand beside class(*), and takes the last that fits. All sets of types
    and ranks would take too long to compile, so a list's arrays must have one type."""
    has_main = any(dummy.shape == "(..)" for dummy in call.dummies)
    for dummy in call.dummies:
        if not is_polymorphic_array(call, dummy) or len(call.lists) > 1:
            continue
        names = [x.name for x in (members_of(dummy) if dummy.is_list else [dummy])]
        for item_rank in range(1, HIGHEST_TYPED_RANK + 1):
            for rank in sorted({1, item_rank if has_main else 1}):
                for each in PLAIN:
                    yield Specific(dict.fromkeys(names, each), rank, item_rank)


def is_polymorphic_array(call: Call, dummy: Dummy) -> bool:
    operand = dummy.operand
    if not operand or operand.contents != "ITEMS" or operand.role == "scalar":
        return False
    return type_of(call, Specific({}, 1), dummy, operand) == "polymorphic"


def type_of(call: Call, specific: Specific, dummy: Dummy, operand: Operand) -> str:
    """A key of DECLARED, or where a shared procedure finds the type."""
    if operand.contents == "ACCUMULATOR":
        return "ACCUMULATOR"
    if call.rules_of(dummy, "summaries"):
        return "SUMMARY"
    if dummy.name in specific.types:
        return specific.types[dummy.name]
    is_single = dummy.shape == "(..)" and specific.rank == 0
    if is_single or operand.role == "scalar":  # which type(*) cannot pass on
        return "polymorphic"
    if operand.contents != "ITEMS" or Rule(operand.name, "untyped", ()) in call.rules:
        return "any"
    is_copied = Rule(operand.name, "copied", ()) in call.rules
    return "polymorphic" if is_copied else "assumed"


def members_of(dummy: Dummy) -> list[Dummy]:
    names = (f"{dummy.prefix}{i + 1}" for i in range(SEPARATE_ARRAYS))
    return [replace(dummy, name=name, is_optional=True) for name in names]


def assumed_shape(rank: int) -> str:
    return f"({','.join(':' * rank)})" if rank else ""


def declare(call: Call, specific: Specific, dummy: Dummy) -> str:
    operand = dummy.operand
    if is_in_scope(call, dummy):
        return DECLARED_IN_SCOPE[dummy.name]
    if not operand:
        return declare_choice(dummy)
    shape = "" if operand.role == "scalar" else dummy.shape or "(..)"
    if dummy.shape == "(..)":
        shape = assumed_shape(specific.rank)
    declared = DECLARED.get(type_of(call, specific, dummy, operand))
    more = ", optional" * dummy.is_optional
    if not declared:  # in a shared procedure
        declared, shape = "type(*)", "(..)"
    elif specific.allocatable_rank and dummy.name in specific.types:
        # The first needs a rank, or gfortran finds it ambiguous beside class(*).
        if dummy.name == next(iter(specific.types)):
            more, shape = "", assumed_shape(specific.allocatable_rank)
        more += ", allocatable"
    return f"{declared}, intent({operand.intent}), target{more} :: {dummy.name}{shape}"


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
        case "any" if dummy.shape:
            return f"OF_WHATEVER_TYPE_BY_RANK({name})"
        case "any":
            return f"OF_WHATEVER_TYPE({name})"
        case "assumed" if dummy.shape:
            return f"assumed({name}, element_size_of({name}))"
        case "assumed":
            return f"assumed{if_present}({name})"
        case known if specific.allocatable_rank:
            return f"without_gaps({name}, {known})"
        case known:
            return f"typed{if_present}({name}, {known})"


def across(call: Call) -> Call:
    """What a local call only reorders is a copy when it goes to another process."""
    copied = [Rule(x, "copied", ()) for x in call.views if call.has_local_form]
    is_scan = call.name.endswith("_scan")  # which has no scope across ranks
    return replace(call, rules=call.rules + copied, scope=[] if is_scan else call.scope)


def alone(call: Call) -> Call:
    return replace(call, scope=[name for name in call.scope if name != "origin"])


def before_gfortran_14(call: Call) -> Call:
    """The inspected items are class(*), not the copied ones, and so are not the main array."""
    for new in (x for x in call.dummies if call.rules_of(x, "inspected")):
        old = next(x for x in call.dummies if call.rules_of(x, "copied"))
        swapped = {old: new.shape, new: old.shape}
        rules = [rule for rule in call.rules if rule.verb != "copied"]
        return replace(
            call,
            dummies=[replace(x, shape=swapped.get(x, x.shape)) for x in call.dummies],
            rules=[*rules, Rule(new.name, "copied", ())],
        )
    return call


def declarations(call: Call, specific: Specific, across_ranks: bool) -> dict[str, str]:
    """By name, in the order of the arguments."""
    first = [x for x in call.dummies if not (x.is_list or x.follows_errmsg)]
    first += chain(*zip(*map(members_of, call.lists), strict=True))
    last = [x for x in call.dummies if x.follows_errmsg]
    lines = [
        *["type(MPI_Comm), intent(in) :: comm"] * across_ranks,
        *(declare(call, specific, dummy) for dummy in first),
        CTX,
        *STAT_AND_ERRMSG,
        *(f"type(prim_array), optional :: {x.name}(:)" for x in call.lists),
        *[DIM] * bool(call.lists),
        *(declare(call, specific, dummy) for dummy in last),
        *(DECLARED_IN_SCOPE[name] for name in following_errmsg(call)),
    ]
    return {line.split(" :: ")[1].partition("(")[0]: line for line in lines}


def run(call: Call, specific: Specific, across_ranks: bool) -> str:
    actuals = [
        f"begin_across('prim_mpi_{call.name}', comm, ctx)"
        if across_ranks
        else f"begin('prim_{call.name}', ctx)",
        *(actual(call, specific, x) for x in call.dummies if not is_in_scope(call, x)),
        *["dim"] * bool(call.lists),
        "stat",
        "errmsg",
        *("OF_WHATEVER_TYPE(mask)" if name == "mask" else name for name in call.scope),
    ]
    return f"call run_{call.name}({listed(actuals)})"


def procedures(
    call: Call, specifics: list[Specific], across_ranks: bool
) -> Iterator[str]:
    """Specific procedures with the same typed dummies share the rest of their work, for that is
    most of the time that they would take to compile."""
    shared = set()
    for specific in specifics:
        typed = tuple(specific.types)
        body = f"with_{len(typed)}_typed"
        if specific.allocatable_rank:  # an untyped main array keeps its rank
            body = f"with_allocatable_and_{specific.rank}d"
        if typed and body not in shared:
            shared.add(body)
            types = {name: f"types({i + 1})" for i, name in enumerate(typed)}
            general = replace(specific, types=types)
            declared = {  # ifx takes intent(inout) for intent(out) here, and refuses it
                name: line.replace("intent(inout), target", "intent(in), target")
                for name, line in declarations(call, general, across_ranks).items()
            }
            declared["types"] = f"integer, intent(in) :: types({len(typed)})"
            lines = [*joined(declared.values()), run(call, general, across_ranks)]
            yield from subroutine(body, declared, lines)
        declared = declarations(call, specific, across_ranks)
        statement = (
            f"call {body}({listed(declared)}, [{listed(specific.types.values())}])"
            if typed
            else run(call, specific, across_ranks)
        )
        lines = [*joined(declared.values()), statement]
        yield from subroutine(f"{call.name}_{specific.suffix}", declared, lines)


def generic_module(
    call: Call, specifics: list[Specific], prefix: str, across_ranks: bool
) -> list[str]:
    head = []
    names = listed(f"{call.name}_{each.suffix}" for each in specifics)
    for name in filter(None, (call.name, call.alias)):
        head += ["", f"public :: {prefix}{name}"]
        head += block(
            f"interface {prefix}{name}", [f"module procedure {names}"], "interface"
        )
    used = ["accumulators", "arguments", "call", "lists", "types"]
    used += ["mpi_call"] * across_ranks
    courses = "prim_courses" if call.has_local_form else "prim_mpi_courses"
    return module(
        f"{prefix}{call.name}, by the rank of its main array and by type.",
        f"{prefix}generic_{call.name}",
        [
            KINDS,
            *(f"use prim_{name}" for name in used),
            f"use {courses}, only: run_{call.name}",
        ],
        head,
        list(procedures(call, specifics, across_ranks)),
    )


def generics_modules(calls: list[Call], across_ranks: bool) -> list[str]:
    prefix = "prim_mpi_" if across_ranks else "prim_"
    lines = list(MACROS)
    for call in map(across if across_ranks else alone, calls):
        usual = generic_module(call, list(specifics_of(call)), prefix, across_ranks)
        older = before_gfortran_14(call)
        specifics = [*specifics_of(older), *specifics_for_allocatables(older)]
        old = generic_module(older, specifics, prefix, across_ranks)
        condition = "#if defined __GFORTRAN__ && __GNUC__ < 14"
        lines += usual if old == usual else [condition, *old, "#else", *usual, "#endif"]
    uses = [f"use {prefix}generic_{call.name}" for call in calls]
    return [*lines, "", *block(f"module {prefix}calls", uses, "module")]
