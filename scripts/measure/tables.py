"""Tables of a peer's time over prim's."""

import csv
import io

from results import Case, Run, Times

USUAL_SIZES = (10, 16, 20, 24, 28)
LEVEL = 0.97  # a ratio below this is a loss


def is_loss(times: Times) -> bool:
    return round(times.ratio, 2) < LEVEL


def ratio(times: Times) -> str:
    if not times.peer:
        return ""
    return f"**{times.ratio:.2f}**" if is_loss(times) else f"{times.ratio:.2f}"


def worst_of_the_rest(case: Case, shown: list[int]) -> str:
    """So that a case's worst loss is seen even if its length has no column."""
    losses = [size for size in case if case[size].peer and is_loss(case[size])]
    size = min(losses, key=lambda size: case[size].ratio, default=shown[0])
    return "" if size in shown else f"{ratio(case[size])} at 2^{size}"


def milliseconds(times: Times) -> str:
    return f"{times.prim / 1000:.{2 if times.prim < 100_000 else 0}f}"


def share(times: Times) -> str:
    return f"{times.copy / times.prim:.0%}" if times.copy else ""


def sizes_of(cases: list[Case]) -> list[int]:
    measured = sorted({size for case in cases for size in case})
    return [size for size in measured if size in USUAL_SIZES] or measured


def table(runs: list[Run], names: list[str]) -> str:
    """With several runs, a cell has a figure from each."""
    sizes = sizes_of([run.cases.get(name, {}) for run in runs for name in names])
    last = sizes[-1]
    columns = [(f"2^{size}", size, ratio) for size in sizes]
    columns.append((f"prim at 2^{last}, ms", last, milliseconds))
    if not runs[0].has_one_peer:
        columns.append((f"Peer at 2^{last}", last, lambda times: times.peer_name))
    elif not all(x.peer for name in names for x in runs[0].cases[name].values()):
        columns.append(("Share of a copy", last, share))

    rows = [["Case", *(title for title, _, _ in columns)]]
    rows[0].insert(1 + len(sizes), "Worse loss")
    for name in names:
        cases = [run.cases.get(name, {}) for run in runs]
        cells = [
            [write(case[size]) if size in case else "" for case in cases]
            for _, size, write in columns
        ]
        cells.insert(len(sizes), [worst_of_the_rest(case, sizes) for case in cases])
        rows.append([f"`{name}`", *(" / ".join(c) if any(c) else "" for c in cells)])
    filled = [i for i in range(len(rows[0])) if any(row[i] for row in rows[1:])]
    rows = [[row[i] for i in filled] for row in rows]
    lines = ["| " + " | ".join(row) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def csv_row(times: Times, names_peer: bool) -> list[str]:
    taken = [f"{x:.1f}" if x else "" for x in (times.prim, times.peer, times.copy)]
    compared = f"{times.ratio:.2f}" if times.peer else ""
    return [str(times.n), *taken, compared, times.peer_name if names_peer else ""]


def csv_of(runs: dict[str, Run]) -> str:
    text = io.StringIO()
    text.write("run,case,n,prim_us,peer_us,copy_us,ratio,peer\n")
    csv.writer(text, lineterminator="\n").writerows(
        [run_name, name, *csv_row(times, not run.has_one_peer)]
        for run_name, run in runs.items()
        for name, case in run.cases.items()
        for _, times in sorted(case.items())
    )
    return text.getvalue()


def count_losses(runs: list[Run]) -> tuple[int, int]:
    """And the times that have a peer."""
    cases = [case for run in runs for case in run.cases.values()]
    compared = [times for case in cases for times in case.values() if times.peer]
    return sum(map(is_loss, compared)), len(compared)
