"""Writes the generated part of the Fortran modules, or checks that it is current."""

import argparse
import subprocess
import sys
from pathlib import Path

from arrays import arrays_module
from courses import courses_module
from functions import functions_module
from generics import generics_modules
from source import text_of
from table import TableError, read_calls, read_descriptions

HERE = Path(__file__).resolve().parent


def sources(described: str) -> dict[str, list[str]]:
    calls = read_calls((HERE / "calls.txt").read_text(), read_descriptions(described))
    across = [call for call in calls if call.has_mpi_form]
    local = [call for call in calls if call.has_local_form]
    only_across = [call for call in calls if not call.has_local_form]
    return {
        "fortran/generated/arrays.f90": arrays_module(),
        "fortran/generated/functions.f90": functions_module(
            (HERE / "functions.txt").read_text()
        ),
        "fortran/generated/courses.f90": courses_module(local, "prim_courses"),
        "fortran/generated/calls.F90": generics_modules(local, across_ranks=False),
        "mpi/fortran/generated/courses.f90": courses_module(
            only_across, "prim_mpi_courses"
        ),
        "mpi/fortran/generated/calls.F90": generics_modules(across, across_ranks=True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("describe", help="the program that describe.c makes")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    try:
        wanted = sources(subprocess.check_output([options.describe], text=True))
    except TableError as error:
        sys.exit(str(error))
    for name, lines in wanted.items():
        path, text = HERE.parents[1] / name, text_of(lines)
        if path.exists() and path.read_text() == text:
            continue
        if options.check:
            sys.exit(f"lib/{name} is stale: build the target prim_fortran_generate")
        path.write_text(text)


if __name__ == "__main__":
    main()
