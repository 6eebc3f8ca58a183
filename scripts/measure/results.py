"""Reads the JSON that prim_bench and prim_host_bench write."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

LONG_TRAFFIC = 2**29


class InputError(Exception):
    """A file or an argument that cannot be used. The message says why."""


@dataclass(frozen=True)
class Times:
    """One case at one length, in microseconds. A time that was not taken is 0."""

    n: int
    prim: float
    peer: float
    copy: float
    peer_name: str

    @property
    def ratio(self) -> float:
        return self.peer / self.prim


Case = dict[int, Times]  # by the power of two of the length


@dataclass
class Run:
    cases: dict[str, Case] = field(default_factory=dict)
    has_one_peer: bool = True


def fastest_long_copy(entries: list[dict[str, Any]]) -> float:
    """In bytes a microsecond. Long copies vary by a sixth, and a slow one would flatter a case."""
    long = [entry for entry in entries if entry.get("traffic", 0) >= LONG_TRAFFIC]
    return max((float(e["traffic"] / e["copy_us"]) for e in long), default=0)


def gpu_times(entry: dict[str, Any], peer: str, copy_speed: float) -> Times:
    traffic = entry.get("traffic", 0)
    copy = traffic / copy_speed if traffic >= LONG_TRAFFIC else entry["copy_us"]
    return Times(int(entry["n"]), entry["prim_us"], entry["peer_us"], copy, peer)


def host_times(entry: dict[str, Any], size: int, threads: str) -> Times:
    """The peer is the fastest, serial ones included; memcpy only if there is no other."""
    peers = {
        name if kind == threads else f"{name}, serial": time
        for key, time in entry.items()
        for name, _, kind in [key.rpartition("/")]
        if kind in ("one", threads) and name not in ("prim", "memcpy") and time > 0
    }
    copy = min(entry.get(f"memcpy/{kind}", 0) for kind in ("one", threads))
    peers = peers or {"memcpy": copy}
    best = min(peers, key=lambda name: peers[name])
    return Times(2**size, entry[f"prim/{threads}"], peers[best], copy, best)


def read_into(runs: dict[str, Run], name: str, path: Path) -> None:
    """Adds a file to the run `name`; a host's file, to `name.one` and `name.all`."""
    try:
        add_document(runs, name, path)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is not a benchmark's JSON: {error}") from error


def add_document(runs: dict[str, Run], name: str, path: Path) -> None:
    document = json.loads(path.read_text())
    entries, context = document["benchmarks"], document["context"]
    if not entries:
        raise InputError(f"{path} has no cases")
    copy_speed = fastest_long_copy(entries)
    for entry in entries:
        # The median of repetitions follows them, and takes their place.
        if entry.get("aggregate_name", "median") != "median":
            continue
        case, _, size = entry["name"].split("/iterations:")[0].rpartition("/")
        if "prim_us" in entry:
            found = {name: gpu_times(entry, context.get("peer", "peer"), copy_speed)}
        elif "prim/one" in entry:
            found = {
                f"{name}.{threads}": host_times(entry, int(size), threads)
                for threads in ("one", "all")
                if entry.get(f"prim/{threads}")
            }
        else:
            why = entry.get("error_message", "it has no times")
            raise InputError(f"{case}/{size} failed in {path}: {why}")
        for key, times in found.items():
            run = runs.setdefault(key, Run(has_one_peer=key == name))
            run.cases.setdefault(case, {})[int(size)] = times
