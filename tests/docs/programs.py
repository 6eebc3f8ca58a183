"""Makes a whole program of a block of the manual. docs/testing.md has the rules."""

import re
from collections.abc import Callable, Iterator

from pages import Block

C_HEADERS = "assert.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h prim/prim.h"
FILE_SCOPE = re.compile(
    r"(/\*.*?\*/\s*)?(#(?!pragma)|(typedef|static|enum|PRIM_INLINE)\b|struct \w+ \{)",
    re.DOTALL,
)
STATEMENT = r"[\w%.\[\]()]+:(?: [-+.\de]+)+"
STATED = rf"({STATEMENT}(?:; {STATEMENT})*)"
STATED_IN_C = re.compile(rf"/\* {STATED} \*/$")
STATED_IN_FORTRAN = re.compile(rf"! {STATED}$")

Checker = Callable[[str, list[str], str], str]


def check_in_c(name: str, values: list[str], place: str) -> str:
    names = [f"{name}[{i}]" for i in range(len(values))] if values[1:] else [name]
    return "".join(f" assert({item} == {value});" for item, value in zip(names, values))


def check_in_fortran(name: str, values: list[str], place: str) -> str:
    got, stated = f"[real(8) :: {name}]", f"[real(8) :: {', '.join(values)}]"
    holds = f"size({got}) >= {len(values)} .and. all(reshape({got}, [{len(values)}]) == {stated})"
    return f"\nif (.not. ({holds})) error stop '{place}: {name} is not as stated'"


def lines_with_checks(
    block: Block, stated: re.Pattern[str], check: Checker
) -> Iterator[str]:
    for number, line in enumerate(block.code.splitlines(), block.line):
        match = stated.search(line)
        for claim in match[1].split("; ") if match else []:
            name, values = claim.split(": ")
            line += check(name, values.split(), f"{block.page.name}:{number}")
        yield line


def uses_mpi(blocks: list[Block]) -> bool:
    return any(re.search(r"prim_mpi|\bMPI_", block.code) for block in blocks)


def c_program(blocks: list[Block]) -> str:
    outside, inside = "", ""
    for block in blocks:
        number = block.line
        for paragraph in "\n".join(
            lines_with_checks(block, STATED_IN_C, check_in_c)
        ).split("\n\n"):
            text = f'#line {number} "{block.page}"\n{paragraph}\n'
            number += paragraph.count("\n") + 2
            is_in_function = outside.count("{") > outside.count("}")
            if (
                is_in_function
                or FILE_SCOPE.match(paragraph)
                or "int main(" in block.code
            ):
                outside += text
            else:
                inside += text
    if "int main(" in outside:
        return "#include <assert.h>\n" + outside
    headers = C_HEADERS.split()
    if uses_mpi(blocks):
        headers.append("prim/mpi.h")
        inside = f"MPI_Init(NULL, NULL);\n{inside}MPI_Finalize();\n"
    if not re.search("prim_last_error|PRIM_ERROR|PRIM_MEASURED", inside):
        inside += "assert(!*prim_last_error(ctx));\n"
    includes = "".join(f"#include <{header}>\n" for header in headers)
    return f"{includes}{outside}prim_context *ctx;\nint main(void) {{\n{inside}}}\n"


def fortran_program(blocks: list[Block]) -> str:
    lines = [
        line
        for b in blocks
        for line in lines_with_checks(b, STATED_IN_FORTRAN, check_in_fortran)
    ]
    if not any(line.startswith("end program") for line in lines):
        lines.append("end")
    return "\n".join(lines) + "\n"


def checks_something(block: Block) -> bool:
    stated, assertion = (
        (STATED_IN_C, "assert(")
        if block.labels[0] == "c"
        else (STATED_IN_FORTRAN, "error stop")
    )
    return assertion in block.code or any(map(stated.search, block.code.splitlines()))


def garbles_a_value(block: Block) -> bool:
    stated = STATED_IN_C if block.labels[0] == "c" else STATED_IN_FORTRAN
    attempts = re.findall(r"(?:/\*|!) \S+: *-?\d.*", block.code)
    return not all(map(stated.search, attempts))
