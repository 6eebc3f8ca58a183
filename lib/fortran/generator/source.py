"""Lays out Fortran source."""

from collections.abc import Iterable, Iterator

WIDTH = 100

CTX = "type(prim_context), intent(in), optional :: ctx"
DIM = "integer, intent(in), optional :: dim"
STAT_AND_ERRMSG = [
    "integer, intent(out), optional :: stat",
    "character(*), intent(inout), optional :: errmsg",
]


def listed(words: Iterable[str]) -> str:
    return ", ".join(words)


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]


def block(opening: str, lines: Iterable[str], keyword: str) -> list[str]:
    return [opening, *indented(lines), f"end {keyword}"]


def subroutine(name: str, dummies: Iterable[str], lines: Iterable[str]) -> list[str]:
    return ["", *block(f"subroutine {name}({listed(dummies)})", lines, "subroutine")]


def joined(declarations: Iterable[str]) -> list[str]:
    """Puts the names that are declared alike on one line."""
    names: dict[str, list[str]] = {}
    for declaration in declarations:
        attributes, name = declaration.split(" :: ")
        names.setdefault(attributes, []).append(name)
    return [f"{attributes} :: {listed(each)}" for attributes, each in names.items()]


def module(
    comment: str, name: str, uses: list[str], head: list[str], body: list[str]
) -> list[str]:
    lines = [*uses, "implicit none", "private", *head]
    opening = ["", f"! {comment}", f"module {name}", *indented(lines)]
    return [*opening, "", "contains", *indented(body), "end module"]


def wrapped(line: str) -> Iterator[str]:
    margin = " " * (len(line) - len(line.lstrip()) + 4)
    while len(line) > WIDTH:
        cut = line.rindex(", ", 0, WIDTH - 2) + 2
        yield line[:cut] + "&"
        line = margin + line[cut:]
    yield line


def text_of(lines: list[str]) -> str:
    notice = "! Written by lib/fortran/generator. Change its tables, not this file."
    return "".join(f"{part}\n" for line in [notice, *lines] for part in wrapped(line))
