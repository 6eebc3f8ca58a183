"""Builds and runs the manual's blocks of one language, and checks what they state."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pages import ROOT, Block, blocks_of, pages, prose_of
from programs import (
    c_program,
    checks_something,
    fortran_program,
    garbles_a_value,
    uses_mpi,
)

LANGUAGES = {"c": (c_program, ".c"), "fortran": (fortran_program, ".f90")}
NOT_PROGRAMS = {"sh", "cmake", "text"}


@dataclass
class Example:
    blocks: list[Block]
    output: str | None = None


class Fault(Exception):
    pass


def examples_of(page: Path) -> list[Example]:
    if "```" in prose_of(page) or "~~~" in prose_of(page):
        raise Fault(f"{page}: a fence is not closed, or not of three backticks")
    examples: list[Example] = []
    for block in blocks_of(page):
        match block.labels:
            case [language] if language in LANGUAGES:
                examples.append(Example([block]))
            case [language, "continued"] if (
                examples and language == examples[-1].blocks[0].labels[0]
            ):
                examples[-1].blocks.append(block)
            case ["output"] if examples and examples[-1].output is None:
                examples[-1].output = block.code
            case [label] if label in NOT_PROGRAMS:
                pass
            case ["cuda"] | ["c", "openacc"]:  # tests/package has their compilers
                pass
            case _:
                raise Fault(
                    f"{block.place}: nothing checks a block that is labelled {block.labels}"
                )
    return examples


def output_of(command: list[str], folder: Path, place: str) -> str:
    result = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, check=False
    )
    if result.returncode:
        raise Fault(f"{place}: {command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def run(example: Example, options: argparse.Namespace, folder: Path) -> None:
    first = example.blocks[0]
    if example.output is None and not any(map(checks_something, example.blocks)):
        raise Fault(f"{first.place}: the block states no result")
    if any(map(garbles_a_value, example.blocks)):
        raise Fault(
            f"{first.place}: a comment states values in a form that is not checked"
        )
    make_program, suffix = LANGUAGES[options.language]
    program = folder / f"{first.page.parent.name}_{first.page.stem}_{first.line}"
    source = program.with_suffix(suffix)
    source.write_text(make_program(example.blocks))
    compiler, *flags = options.build
    output_of([compiler, str(source), "-o", str(program), *flags], folder, first.place)
    printed = output_of([*shlex.split(options.mpi), str(program)], folder, first.place)
    if example.output not in (None, printed):
        raise Fault(f"{first.place}: it printed\n{printed}")
    print(f"{first.place} ok")


def faults_in(options: argparse.Namespace, folder: Path) -> Iterator[str]:
    n_found = 0
    for page in pages(options.tree):
        for example in examples_of(page):
            if example.blocks[0].labels[0] == options.language and uses_mpi(
                example.blocks
            ) == bool(options.mpi):
                n_found += 1
                try:
                    run(example, options, folder)
                except Fault as fault:
                    yield str(fault)
    if not n_found:
        yield "there is no such block"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tree", type=Path, default=os.getenv("PRIM_MANUAL", ROOT))
    parser.add_argument(
        "--mpi", default="", help="run the blocks that use MPI, with this launcher"
    )
    parser.add_argument("--keep", type=Path, help="a folder for the programs")
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument(
        "build", nargs=argparse.REMAINDER, help="the compiler and its flags"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        try:
            sys.exit(
                "\n".join(
                    faults_in(options, (options.keep or Path(temporary)).resolve())
                )
                or None
            )
        except Fault as fault:
            sys.exit(str(fault))


if __name__ == "__main__":
    main()
