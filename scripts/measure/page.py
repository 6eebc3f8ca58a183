#!/usr/bin/env python3
"""Rewrites the tables and plots of a page from the benchmarks' JSON.

A block of the page runs from one of these to <!-- end -->:

  <!-- table RUN,... CASE... -->     a name that ends in / stands for all that begin so
  <!-- rows RUN K,... CASE... -->    keeps a table's words, and ends each row with a
                                     case's ratios at the lengths 2^K
  <!-- plot RUN NAME CASE... -->     draws plots/NAME.svg beside the page
  <!-- csv RUN,... NAME -->          writes every case to figures/NAME.csv

Blocks of runs that are not given stay as they are. A host's file makes the two
runs RUN.one and RUN.all, for one thread and for all.
"""

import argparse
import re
import sys
from pathlib import Path

from plots import plot
from results import InputError, Run, read_into
from tables import count_losses, csv_of, ratio, table

OPENING = re.compile(r"^<!-- (table|rows|plot|csv) .*", re.MULTILINE)
BLOCK = re.compile(
    r"^(<!-- (table|rows|plot|csv) (\S+) (.+?) -->\n)(.*?)^(?=<!-- end -->)",
    re.MULTILINE | re.DOTALL,
)


def is_named(case: str, word: str) -> bool:
    return case.startswith(word) if word.endswith("/") else case == word


def stem(run_name: str) -> str:
    return run_name.partition(".")[0]


class Page:
    def __init__(self, path: Path, runs: dict[str, Run]) -> None:
        self.path, self.runs, self.text = path, runs, path.read_text()
        self.files: dict[Path, str] = {}

    def tabled_words(self, run_names: str) -> tuple[str, ...]:
        blocks = BLOCK.finditer(self.text)
        tables = [b[4] for b in blocks if (b[2], b[3]) == ("table", run_names)]
        return tuple(" ".join(tables).split())

    def table(self, run_names: str, words: list[str]) -> str:
        runs = [self.runs[name] for name in run_names.split(",")]
        cases = runs[0].cases
        names = []
        for word in words:
            if not (found := [case for case in cases if is_named(case, word)]):
                raise InputError(f"{run_names} has no case {word}")
            names += found
        return table(runs, names)

    def rows(self, run_name: str, old: str, lengths: str, *names: str) -> str:
        cases, sizes = self.runs[run_name].cases, list(map(int, lengths.split(",")))
        lines = old.strip().splitlines()
        if len(lines[2:]) != len(names):
            raise InputError(f"{self.path} needs a row for each of {' '.join(names)}")
        for i, name in enumerate(names, 2):
            if not cases.get(name, {}).keys() >= set(sizes):
                raise InputError(f"{run_name} has no case {name} at {lengths}")
            words = lines[i].rsplit("|", len(sizes) + 1)[0]
            lines[i] = (
                words + "".join(f"| {ratio(cases[name][k])} " for k in sizes) + "|"
            )
        return "\n".join(lines)

    def csv(self, run_names: str, name: str) -> str:
        runs = {run: self.runs[run] for run in run_names.split(",")}
        self.files[self.path.parent / "figures" / f"{name}.csv"] = csv_of(runs)
        losses, compared = count_losses(list(runs.values()))
        return (
            f"[`{name}.csv`](figures/{name}.csv) has every case at every length. "
            f"prim loses {losses} of the {compared} that have a peer."
        )

    def plot(self, run_name: str, name: str, *cases: str) -> str:
        run = self.runs[run_name]
        if missing := [case for case in cases if case not in run.cases]:
            raise InputError(f"{run_name} has no {missing[0]}, for the plot {name}")
        drawn = plot({case: run.cases[case] for case in cases}, run.has_one_peer)
        self.files[self.path.parent / "plots" / f"{name}.svg"] = drawn
        return f"![Throughput of {', '.join(cases)}](plots/{name}.svg)"

    def fill(self, block: re.Match[str]) -> str:
        opening, kind, run_names, words, old = block.groups()
        if any(name not in self.runs for name in run_names.split(",")):
            return block[0]
        if kind == "plot":
            body = self.plot(run_names, *words.split())
        elif kind == "rows":
            body = self.rows(run_names, old, *words.split())
        elif kind == "csv":
            body = self.csv(run_names, words)
        else:
            body = self.table(run_names, words.split())
        return f"{opening}\n{body}\n\n"

    def rewrite(self) -> None:
        """Writes nothing unless every block can be filled."""
        for marker in OPENING.finditer(self.text):
            block = BLOCK.match(self.text, marker.start())
            if not block or OPENING.search(block[0], 1):
                raise InputError(f"{self.path} has no <!-- end --> for {marker[0]}")
        used = {stem(x) for b in BLOCK.finditer(self.text) for x in b[3].split(",")}
        if unused := sorted(set(map(stem, self.runs)) - used):
            raise InputError(f"{self.path} has no block for the run {unused[0]}")
        self.files[self.path] = BLOCK.sub(self.fill, self.text)
        for path, content in self.files.items():
            path.parent.mkdir(exist_ok=True)
            path.write_text(content)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("page", type=Path)
    parser.add_argument(
        "files", nargs="+", metavar="RUN=JSON", help="a run may have several"
    )
    arguments = parser.parse_args()
    runs: dict[str, Run] = {}
    try:
        for word in arguments.files:
            name, _, path = word.partition("=")
            if not path:
                raise InputError(f"{word} is not RUN=JSON")
            read_into(runs, name, Path(path))
        Page(arguments.page, runs).rewrite()
    except (InputError, OSError) as error:
        sys.exit(f"page.py: {error}")


if __name__ == "__main__":
    main()
