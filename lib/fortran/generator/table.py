"""Reads calls.txt, and joins it with the library's descriptions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

ARRAYS_IN_LIST = 8
MOST_VIEWS = 16  # as in prim_glue.c


class TableError(Exception):
    pass


@dataclass(frozen=True)
class Operand:
    name: str
    contents: str
    intent: str
    role: str


@dataclass(frozen=True)
class Dummy:
    name: str
    operand: Operand | None  # None for a choice, such as op
    is_optional: bool
    shape: str  # as in the table


@dataclass(frozen=True)
class Rule:
    subject: str
    verb: str
    objects: tuple[str, ...]


@dataclass(frozen=True)
class Call:
    name: str
    dummies: list[Dummy]
    views: list[str]  # the dummies that are operands, in the description's order
    rules: list[Rule]
    fuller_form: str | None
    alias: str | None
    has_mpi_form: bool

    def rules_of(self, dummy: Dummy, *verbs: str) -> list[Rule]:
        return [r for r in self.rules if r.subject == dummy.name and r.verb in verbs]


Descriptions = dict[str, list[Operand]]

HEADING = re.compile(r"(\w+)\((.*)\)(?: \| (\w+))?(?: also (\w+))?( mpi)?")


def read_descriptions(text: str) -> Descriptions:
    descriptions: Descriptions = {}
    for line in text.splitlines():
        call, *fields = line.split()
        descriptions.setdefault(call.removeprefix("prim_"), []).append(Operand(*fields))
    return descriptions


def names_for(operand: Operand) -> list[str]:
    """A list comes as separate arguments, so the caller's compiler sees them change."""
    if operand.role == "list":
        return [f"a{i + 1}" for i in range(ARRAYS_IN_LIST)]
    return [operand.name]


def read_dummies(text: str, operands: dict[str, Operand]) -> Iterator[Dummy]:
    for word in text.split(", "):
        name, bracket, rest = word.strip("[]").partition("(")
        dummy = Dummy(name, operands.get(name), word[0] == "[", bracket + rest)
        for i, each in enumerate(names_for(dummy.operand) if dummy.operand else [name]):
            yield replace(dummy, name=each, is_optional=dummy.is_optional or i > 0)


def read_rules(lines: list[str], operands: dict[str, Operand]) -> Iterator[Rule]:
    for line in lines:
        subject, phrases = line.strip().split(": ")
        if subject not in operands:
            raise TableError(f"{subject} is no operand: {line}")
        for name in names_for(operands[subject]):
            for phrase in phrases.split(", "):
                words = phrase.split()
                objects = [w for w in words if w in operands or w.isupper()]
                verb = "_".join(word for word in words if word not in objects)
                yield Rule(name, verb, tuple(objects))


def read_call(heading: str, rules: list[str], descriptions: Descriptions) -> Call:
    match = HEADING.fullmatch(heading)
    if not match or (match[3] or match[1]) not in descriptions:
        raise TableError(f"this names no call of descriptions.h: {heading}")
    name, arguments, fuller_form, alias, mpi = match.groups()
    operands = {each.name: each for each in descriptions[fuller_form or name]}
    dummies = list(read_dummies(arguments, operands))
    views = [view for operand in operands.values() for view in names_for(operand)]
    if set(views) - {dummy.name for dummy in dummies} or len(views) > MOST_VIEWS:
        raise TableError(f"{heading} must have the operands {', '.join(operands)}")
    own_rules = list(read_rules(rules, operands))
    return Call(name, dummies, views, own_rules, fuller_form, alias, bool(mpi))


def read_calls(text: str, descriptions: Descriptions) -> list[Call]:
    """The calls of one paragraph share its rules."""
    calls = []
    for paragraph in re.sub(r"(?m)^#.*\n", "", text).split("\n\n"):
        lines = paragraph.strip().splitlines()
        rules = [line for line in lines if line.startswith(" ")]
        calls += [read_call(x, rules, descriptions) for x in lines if x not in rules]
    covered = {name for call in calls for name in (call.name, call.fuller_form)}
    if missing := descriptions.keys() - covered:
        raise TableError(f"calls.txt lacks {', '.join(sorted(missing))}")
    return calls
