"""Reads calls.txt, and joins it with the library's descriptions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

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
    follows_errmsg: bool = False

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
    other_form: str | None
    alias: str | None
    has_mpi_form: bool
    has_local_form: bool
    scope: list[str]  # some of the names in scopes.py
    descriptions: list[
        str
    ]  # of its plain, _over and _along forms, those that there are

    @property
    def all_descriptions(self) -> list[str]:
        return [*self.descriptions, *filter(None, (self.fuller_form, self.other_form))]

    @property
    def lists(self) -> list[Dummy]:
        return [dummy for dummy in self.dummies if dummy.is_list]

    def rules_of(self, dummy: Dummy, *verbs: str) -> list[Rule]:
        return [r for r in self.rules if r.subject == dummy.name and r.verb in verbs]


Descriptions = dict[str, list[Operand]]

HEADING = re.compile(
    r"(\w+)\(([^;]*)(?:; (.*))?\)(?: \| (\w+))?(?: or (\w+))?"
    r"(?: also (\w+))?( mpi)?( only)?"
)


def read_descriptions(text: str) -> Descriptions:
    descriptions: Descriptions = {}
    for line in text.splitlines():
        call, *fields = line.split()
        descriptions.setdefault(call, []).append(Operand(*fields))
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


def operands_of(
    first: str, last: str, descriptions: Descriptions
) -> dict[str, Operand]:
    """Those of the first form, but for a scope's. The last may make the second an array."""
    operands = list(descriptions[first])
    if first.endswith("_over"):
        operands = operands[:-2]
    if any(each.role == "array" for each in descriptions[last][1:2]):
        operands[1] = replace(operands[1], role="array")
    return {each.name: each for each in operands}


def read_call(heading: str, rules: list[str], descriptions: Descriptions) -> Call:
    match = HEADING.fullmatch(heading)
    if not match:
        raise TableError(f"this is no heading: {heading}")
    name, arguments, late, fuller_form, other_form, alias, mpi, only = match.groups()
    scope = late.split(", ") if late and "[" not in late else []
    endings = ("", "_over", "_along") if scope else ("",)
    forms = [name + ending for ending in endings if name + ending in descriptions]
    if not forms:
        raise TableError(f"this names no call of descriptions.h: {heading}")
    operands = operands_of(
        fuller_form or forms[0], other_form or forms[-1], descriptions
    )
    for rule in read_rules(rules, operands):
        if rule.verb == "on_host":
            operands[rule.subject] = replace(operands[rule.subject], role="array")
    dummies = list(read_dummies(arguments, operands))
    if late and not scope:
        dummies += [
            replace(x, follows_errmsg=True) for x in read_dummies(late, operands)
        ]
    views = list(operands)
    if set(views) - {dummy.name for dummy in dummies} or len(views) > MOST_OPERANDS:
        raise TableError(f"{heading} must have the operands {', '.join(operands)}")
    return Call(
        name,
        dummies,
        views,
        list(read_rules(rules, operands)),
        fuller_form,
        other_form,
        alias,
        has_mpi_form=bool(mpi),
        has_local_form=not only,
        scope=scope,
        descriptions=forms,
    )


def read_calls(text: str, descriptions: Descriptions) -> list[Call]:
    """The calls of one paragraph share its rules."""
    calls = []
    for paragraph in re.sub(r"(?m)^#.*\n", "", text).split("\n\n"):
        lines = paragraph.strip().splitlines()
        rules = [line for line in lines if line.startswith(" ")]
        calls += [read_call(x, rules, descriptions) for x in lines if x not in rules]
    covered = {name for call in calls for name in call.all_descriptions}
    if missing := descriptions.keys() - covered:
        raise TableError(f"calls.txt lacks {', '.join(sorted(missing))}")
    return calls
