#!/usr/bin/env python3
"""Sweeps the tuning table, one row at a time. docs/tuning.md has the steps."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from results import InputError, Run, read_into
from trials import FULL_GRID, Trial, current_rows, gpu_number, read_grid

SCRIPTS = Path(__file__).resolve().parent
ROOT = SCRIPTS.parent.parent
TABLE = Path("include/prim/device/tuning.h")
AMD_NUMBERS = Path("include/prim/arch/amd.h")
LIBRARY = "libprim.so.0"
NOISE = 0.02  # a row must gain more than this


def architecture_of(binaries: Path) -> str:
    cache = (binaries / "CMakeCache.txt").read_text()
    found = re.search(r"^PRIM_OFFLOAD_ARCH:.*=(.*)", cache, re.MULTILINE)
    return found[1] if found else "none"


def make(binaries: Path, target: str, folder: Path) -> bool:
    """Keeps the library, or else the build's output, in a new folder."""
    command = ["cmake", "--build", str(binaries), "--target", target]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    folder.mkdir(parents=True)
    if done.returncode:
        (folder / "log").write_text(done.stdout + done.stderr)
    else:
        shutil.copy(binaries / "lib" / LIBRARY, folder)
    return done.returncode == 0


def write_table(header: str, trial: Trial) -> None:
    """Keeps the header's date, so that only the trial's kernels are rebuilt."""
    before = (ROOT / TABLE).stat()
    (ROOT / TABLE).write_text(header)
    os.utime(ROOT / TABLE, ns=(before.st_atime_ns, before.st_mtime_ns))
    for source in ROOT.glob(f"offload/{trial.family.sources}"):
        source.touch()


def tunable_gpu_of(binaries: Path) -> int:
    """Kernels for an AMD GPU that has no number would ignore every trial."""
    name = architecture_of(binaries)
    gpu = gpu_number(name)
    if name.startswith("gfx") and f"__{name}__" not in (ROOT / AMD_NUMBERS).read_text():
        raise InputError(f"{AMD_NUMBERS} must first give {name} its number, {gpu:#x}")
    return gpu


def build(binaries: Path, folder: Path, grid: list[str]) -> None:
    header, gpu = (ROOT / TABLE).read_text(), tunable_gpu_of(binaries)
    trials = read_grid(grid or FULL_GRID.split(), current_rows(header, gpu))
    if folder.exists():
        raise InputError(f"{folder} exists already")
    print(f"Building prim_bench and {len(trials)} trials", flush=True)
    if not make(binaries, "prim_bench", folder / "current"):
        raise InputError(f"prim_bench does not build: see {folder}/current/log")
    built = []
    for trial in trials:
        try:
            write_table(trial.put_into(header, gpu), trial)
            if make(binaries, "prim", folder / trial.name):
                built.append([trial.row, trial.numbers])
                print(f"{trial.name} is built", flush=True)
            else:
                print(f"{trial.name} does not build: see {folder / trial.name}/log")
        finally:
            write_table(header, trial)
    needed = [SCRIPTS / name for name in ("sweep.py", "trials.py", "results.py")]
    for path in [*needed, ROOT / TABLE, binaries / "benchmarks/prim_bench"]:
        shutil.copy(path, folder)
    (folder / "sweep.json").write_text(json.dumps({"gpu": gpu, "trials": built}))


def measure(folder: Path, library: str, trial: Trial, sizes: str) -> list[float]:
    """The mean times of the narrow and the wide cases. None if one fails, or is wrong."""
    output = folder / library / f"{trial.row}.json"
    command = [str(folder / "prim_bench"), f"--sizes={sizes}", f"--json={output}"]
    command += [f"^{case}/[0-9]+$" for case in trial.family.cases]
    environment = os.environ | {"LD_PRELOAD": str(folder / library / LIBRARY)}
    done = subprocess.run(
        command, env=environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        print(f"{library} failed:\n{done.stdout}{done.stderr}")
        return []
    runs: dict[str, Run] = {}
    read_into(runs, "gpu", output)
    cases = runs["gpu"].cases
    return [
        geometric_mean(t.prim for name in names.split() for t in cases[name].values())
        for names in (trial.family.narrow, trial.family.wide)
    ]


def choose(current: Trial, speeds: dict[Trial, list[float]]) -> Trial:
    """A row of three numbers takes the best for each size that has a case."""

    def best(scores: dict[Trial, float]) -> Trial:
        scores = {current: 1 + NOISE} | scores
        return max(scores, key=lambda trial: scores[trial])

    if len(current.numbers) == 1:
        return best({trial: geometric_mean(both) for trial, both in speeds.items()})
    narrow, wide = (
        best({trial: both[i] for trial, both in speeds.items()}) for i in (0, 1)
    )
    return Trial(current.row, (narrow.numbers[0], wide.numbers[1], current.numbers[2]))


def sweep_row(folder: Path, current: Trial, trials: list[Trial], sizes: str) -> Trial:
    base = measure(folder, "current", current, sizes)
    if not base:
        raise InputError("prim_bench fails with the table as it is")
    family = current.family
    print(f"{current.name}: speeds beside it, for {family.narrow} and {family.wide}")
    speeds = {}
    for trial in trials:
        if times := measure(folder, trial.name, trial, sizes):
            speeds[trial] = [before / after for before, after in zip(base, times)]
            print(f"  {trial.name:32}", *(f"{speed:.3f}" for speed in speeds[trial]))
    return choose(current, speeds)


def run(folder: Path, sizes: str) -> None:
    plan = json.loads((folder / "sweep.json").read_text())
    trials = [Trial(row, tuple(numbers)) for row, numbers in plan["trials"]]
    lines = []
    for row, current in current_rows(
        (folder / TABLE.name).read_text(), plan["gpu"]
    ).items():
        own = [trial for trial in trials if trial.row == row]
        if own and (chosen := sweep_row(folder, current, own, sizes)) != current:
            lines.append(f"{chosen.line(plan['gpu']):99}\\")
    print(
        f"Rows for {TABLE}:" if lines else "No trial beat the table.", *lines, sep="\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    builder = steps.add_parser(
        "build", help="fill FOLDER with a library for each trial"
    )
    builder.add_argument(
        "binaries", type=Path, help="a build of this tree, for one GPU"
    )
    builder.add_argument("folder", type=Path)
    builder.add_argument(
        "grid", nargs="*", metavar="ROW=A,B", help="all rows if there is none"
    )
    runner = steps.add_parser(
        "run", help="time FOLDER's trials, and print the best rows"
    )
    runner.add_argument("folder", type=Path)
    runner.add_argument("--sizes", default="24,28", help="as for prim_bench")
    given = parser.parse_args()
    try:
        if given.step == "run":
            run(given.folder.resolve(), given.sizes)
        else:
            build(given.binaries, given.folder, given.grid)
    except (InputError, OSError) as error:
        sys.exit(f"sweep.py: {error}")


if __name__ == "__main__":
    main()
