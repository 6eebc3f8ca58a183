"""Reads calls.txt, and joins it with the library's descriptions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

MOST_OPERANDS = 8  # as in prim_glue.c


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

    @property
    def is_list(self) -> bool:
        return self.operand is not None and self.operand.role == "list"

    @property
    def prefix(self) -> str:
        """Of a list's separate arguments."""
        return "a" if self.name == "arrays" else self.name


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
    has_local_form: bool

    @property
    def lists(self) -> list[Dummy]:
        return [dummy for dummy in self.dummies if dummy.is_list]

    def rules_of(self, dummy: Dummy, *verbs: str) -> list[Rule]:
        return [r for r in self.rules if r.subject == dummy.name and r.verb in verbs]


Descriptions = dict[str, list[Operand]]

HEADING = re.compile(r"(\w+)\((.*)\)(?: \| (\w+))?(?: also (\w+))?( mpi)?( only)?")


def read_descriptions(text: str) -> Descriptions:
    descriptions: Descriptions = {}
    for line in text.splitlines():
        call, *fields = line.split()
        descriptions.setdefault(call.removeprefix("prim_"), []).append(Operand(*fields))
    return descriptions


def read_dummies(text: str, operands: dict[str, Operand]) -> Iterator[Dummy]:
    for word in text.split(", "):
        name, bracket, rest = word.strip("[]").partition("(")
        yield Dummy(name, operands.get(name), word[0] == "[", bracket + rest)


def read_rules(lines: list[str], operands: dict[str, Operand]) -> Iterator[Rule]:
    for line in lines:
        subject, phrases = line.strip().split(": ")
        if subject not in operands:
            raise TableError(f"{subject} is no operand: {line}")
        for phrase in phrases.split(", "):
            words = phrase.split()
            objects = [w for w in words if w in operands or w.isupper()]
            verb = "_".join(word for word in words if word not in objects)
            yield Rule(subject, verb, tuple(objects))


def read_call(heading: str, rules: list[str], descriptions: Descriptions) -> Call:
    match = HEADING.fullmatch(heading)
    if not match or (match[3] or match[1]) not in descriptions:
        raise TableError(f"this names no call of descriptions.h: {heading}")
    name, arguments, fuller_form, alias, mpi, only = match.groups()
    operands = {each.name: each for each in descriptions[fuller_form or name]}
    dummies = list(read_dummies(arguments, operands))
    views = list(operands)
    if set(views) - {dummy.name for dummy in dummies} or len(views) > MOST_OPERANDS:
        raise TableError(f"{heading} must have the operands {', '.join(operands)}")
    own_rules = list(read_rules(rules, operands))
    return Call(
        name, dummies, views, own_rules, fuller_form, alias, bool(mpi), not only
    )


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
