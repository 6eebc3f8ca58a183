"""What a sweep tries: rows of include/prim/device/tuning.h, and the cases that judge them."""

import re
from dataclasses import dataclass

from results import InputError


@dataclass(frozen=True)
class Family:
    """The rows whose names begin with one word."""

    sources: str  # under offload/
    narrow: str  # the cases that judge a row's first number
    wide: str  # and its second

    @property
    def cases(self) -> list[str]:
        return f"{self.narrow} {self.wide}".split()


FAMILIES = {
    "reduce": Family("reduce.c", "reduce/float", "reduce/double"),
    "exact": Family("exact_sum.c", "exact_sum/float/span40", "exact_sum/double/span40"),
    "scan": Family("scan.c", "scan/uint32", "scan/double"),
    "slide": Family("slide/filter.c", "compact/unique", "compact/remove"),
    "histogram": Family("histogram/*.c", "histogram/float", "histogram/double"),
    "gather": Family("permute.c", "gather/in_order", "gather/random"),
    "sort": Family("sort.c", "sort/uint32", "sort/uint64"),
    "merge": Family("merge/merge.c", "merge_sort/uint32", "merge_sort/pairs32"),
    "finish": Family("radix/*.c", "sort/uint64", "sort/pairs64"),
    "radix": Family(
        "radix/*.c",
        "sort/uint32 sort/pairs32 pairs/uint32/zipf",
        "sort/uint64 sort/pairs64",
    ),
}

FULL_GRID = """
reduce_teams=1,2,4,8
exact_teams=1,2,4
scan_threads=128,256,512 scan_bytes=64,96,128 scan_prefetch=64,128,256,512
slide_prefetch=0,48,96,192 slide_long=0,6000
histogram_teams=1,2,4
merge_items=11/7/9,15/9/9,19/13/9,23/15/9
radix_threads=256,320/256/256,384/256/256 radix_registers=64/80/80,80/128/128,128
radix_rows=16/12/12,20/16/16,24/20/20
radix_window=2,4,8 radix_prefetch=0,132,264,528 radix_even_run=128,256,512
finish_threads=256,384,512 finish_rows=5,7,9 finish_teams=1,2,4
"""

ROW = re.compile(r"^  (?:ROW\(_|ON\(_, (\w+)), (\w+), ([\d, ]+)\)", re.MULTILINE)


@dataclass(frozen=True)
class Trial:
    row: str
    numbers: tuple[int, ...]  # one or three

    @property
    def family(self) -> Family:
        return FAMILIES[self.row.split("_")[0]]

    @property
    def name(self) -> str:
        return "-".join([self.row, *map(str, self.numbers)])

    def line(self, gpu: int) -> str:
        return f"  ON(_, {gpu:#x}, {self.row}, {', '.join(map(str, self.numbers))})"

    def put_into(self, header: str, gpu: int) -> str:
        """The first ON that fits is the one that counts."""
        return re.sub(
            r"(#define PRIM_TUNING_TABLE.*\n)",
            rf"\1{self.line(gpu)} \\\n",
            header,
            count=1,
        )


def gpu_number(architecture: str) -> int:
    if found := re.fullmatch(r"sm_(\d+)\d", architecture):
        return int(found[1]) * 16
    if found := re.fullmatch(r"gfx([\da-f]{3,4})", architecture):
        return int(found[1], 16)
    raise InputError(f"{architecture} is not one GPU, such as sm_80 or gfx942")


def current_rows(header: str, gpu: int) -> dict[str, Trial]:
    usual: dict[str, Trial] = {}
    own: dict[str, Trial] = {}
    for on, row, text in sorted(ROW.findall(header), key=lambda found: found[0]):
        numbers = tuple(map(int, text.split(",")))
        if not on:
            usual[row] = Trial(row, numbers)
        elif int(on, 16) == gpu:
            own.setdefault(row, Trial(row, (numbers * 3)[: len(usual[row].numbers)]))
    return usual | own


def read_grid(words: list[str], current: dict[str, Trial]) -> list[Trial]:
    """Leaves out what the table says already."""
    trials = []
    for word in words:
        row, _, values = word.partition("=")
        if row not in current or row.split("_")[0] not in FAMILIES:
            raise InputError(f"{row} is not a row that can be swept")
        width = len(current[row].numbers)
        for value in values.split(","):
            if not re.fullmatch(r"\d+(/\d+/\d+)?" if width > 1 else r"\d+", value):
                raise InputError(f"{row} cannot be '{value}'")
            trials.append(Trial(row, (tuple(map(int, value.split("/"))) * 3)[:width]))
    return [trial for trial in trials if trial != current[trial.row]]
