"""The scripts of scripts/measure, on made-up times."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
MEASURE = ROOT / "scripts/measure"

PAGE = """Before
<!-- table gpu sort/ -->
stale
<!-- end -->
<!-- plot gpu sorts sort/a -->
<!-- end -->
<!-- table cpu.one,cpu.all sort/ -->
kept
<!-- end -->
"""

TABLE = """#define PRIM_TUNING_TABLE(ROW, ON, _) \\
  ON(_, 0x942, scan_bytes, 40, 50, 60) \\
  ROW(_, reduce_teams, 8) \\
  ROW(_, scan_bytes, 96, 96, 96) \\
  ON(_, 0x80, scan_bytes, 1, 2, 3) \\
  ON(_, 0x942, scan_bytes, 4, 5, 6)
"""

# Stands in for prim_bench. Its times depend on the library that it is given.
BENCH = """import json, os, sys
times = {"current": (100, 100), "scan_bytes-64-64-64": (80, 120), "scan_bytes-32-32-32": (90, 99),
         "reduce_teams-4": (99, 99)}[os.environ["LD_PRELOAD"].split("/")[-2]]
names = [word[1:-8] for word in sys.argv[3:]]
entries = [dict(name=f"{name}/24/iterations:1", n=1, prim_us=time, peer_us=0, copy_us=0)
           for name, time in zip(names, times)]
json.dump(dict(context={}, benchmarks=entries), open(sys.argv[2][7:], "w"))
"""


def entry(name: str, **counters: float) -> dict[str, Any]:
    return {"name": f"{name}/iterations:1/manual_time", **counters}


def gpu_entry(name: str, prim: float, peer: float) -> dict[str, Any]:
    return entry(name, n=1e6, prim_us=prim, peer_us=peer, copy_us=500)


WIN_AND_LOSS = [gpu_entry("sort/a/16", 1000, 1500), gpu_entry("sort/a/20", 3000, 2000)]


class Scripts(unittest.TestCase):
    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)
        self.page = self.folder / "page.md"
        self.page.write_text(PAGE)

    def call(self, script: str, *words: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", str(MEASURE / script), *words]
        return subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, check=False
        )

    def rewrite(self, run: str, entries: list[dict[str, Any]]) -> str:
        document = {"context": {"peer": "CUB"}, "benchmarks": entries}
        (self.folder / "run.json").write_text(json.dumps(document))
        return self.call("page.py", "page.md", f"{run}=run.json").stderr

    def test_tables_mark_losses_and_hold_lone_cases_to_a_copy(self) -> None:
        entries = [*WIN_AND_LOSS, gpu_entry("sort/b/20", 1000, 0)]
        self.assertEqual(self.rewrite("gpu", entries), "")
        text = self.page.read_text()
        self.assertEqual(text.count("| `sort/a` | 1.50 | **0.67** | 3.00 | 17% |"), 1)
        self.assertIn("| `sort/b` |  |  | 1.00 | 50% |", text)
        self.assertNotIn("stale", text)
        self.assertIn("kept", text)
        self.rewrite("gpu", entries)
        self.assertEqual(self.page.read_text(), text)

    def test_a_csv_has_what_the_tables_leave_out(self) -> None:
        blocks = ("table gpu sort/a", "csv gpu all")
        self.page.write_text("".join(f"<!-- {x} -->\n<!-- end -->\n" for x in blocks))
        self.rewrite("gpu", [*WIN_AND_LOSS, gpu_entry("sort/ab/20", 1000, 0)])
        self.assertNotIn("sort/ab", self.page.read_text())
        self.assertIn("loses 1 of the 2 that", self.page.read_text())
        self.assertEqual(
            (self.folder / "figures/all.csv").read_text().splitlines()[2:],
            [
                "gpu,sort/a,1000000,3000.0,2000.0,500.0,0.67,",
                "gpu,sort/ab,1000000,1000.0,,500.0,,",
            ],
        )

    def test_rows_keep_their_words(self) -> None:
        rows = "| Call | Long | Short |\n|---|---|---|\n| A `sort` | {} | {} |"
        page = f"<!-- rows gpu 20,16 sort/a -->\n\n{rows}\n\n<!-- end -->\n"
        self.page.write_text(page.format(9, 9))
        self.assertIn("no case sort/a at", self.rewrite("gpu", WIN_AND_LOSS[:1]))
        self.rewrite("gpu", WIN_AND_LOSS)
        self.assertEqual(self.page.read_text(), page.format("**0.67**", "1.50"))

    def test_a_loss_between_the_columns_is_shown(self) -> None:
        rest = [gpu_entry("sort/a/18", 1000, 500), gpu_entry("sort/a/22", 1000, 900)]
        self.rewrite("gpu", [*WIN_AND_LOSS, *rest])
        self.assertIn("| **0.67** | **0.50** at 2^18 | 3.00 |", self.page.read_text())

    def test_a_missing_end_marker_loses_no_text(self) -> None:
        for ended in range(PAGE.count("<!-- end -->")):
            parts = PAGE.split("<!-- end -->")
            parts[ended : ended + 2] = ["Prose".join(parts[ended : ended + 2])]
            self.page.write_text("<!-- end -->".join(parts))
            self.assertIn("has no <!-- end -->", self.rewrite("gpu", WIN_AND_LOSS))
            self.assertIn("Prose", self.page.read_text())

    def test_a_slow_copy_flatters_no_long_case(self) -> None:
        times = {"n": 1e6, "prim_us": 1000, "peer_us": 0, "traffic": 2**30}
        slow = entry("sort/slow/28", copy_us=600, **times)
        fast = entry("sort/fast/28", copy_us=400, **times)
        self.rewrite("gpu", [*WIN_AND_LOSS, slow, fast])
        self.assertIn("| `sort/slow` |  |  | 1.00 | 40% |", self.page.read_text())

    def test_a_loss_is_drawn_as_long_as_a_win(self) -> None:
        self.rewrite("gpu", WIN_AND_LOSS)
        win, loss = ElementTree.parse(self.folder / "plots/sorts.svg").findall(
            ".//{*}rect"
        )
        self.assertEqual(win.get("height"), loss.get("height"))
        self.assertLess(float(win.attrib["y"]), float(loss.attrib["y"]))
        self.assertNotEqual(win.get("fill"), loss.get("fill"))

    def test_the_host_is_held_to_its_fastest_peer(self) -> None:
        times = {
            "prim/one": 100,
            "prim/all": 50,
            "a/one": 90,
            "b/one": 200,
            "b/all": 75,
        }
        self.rewrite("cpu", [entry("sort/a/10", **times, **{"memcpy/one": 1})])
        self.assertIn(
            "| **0.90** / 1.50 | 0.10 / 0.05 | a / b |", self.page.read_text()
        )

    def test_repetitions_count_by_their_median(self) -> None:
        def row(peer: int, **more: str) -> dict[str, object]:
            times = {"prim/one": 100, "prim/all": 50, "a/one": peer}
            return {**entry("sort/a/10", **times), **more}

        median, spread = (
            row(200, aggregate_name="median"),
            row(7, aggregate_name="stddev"),
        )
        self.rewrite("cpu", [row(300), median, spread])
        self.assertIn("| 2.00 / 4.00 |", self.page.read_text())

    def test_bad_input_leaves_the_page_alone(self) -> None:
        self.assertIn(
            "sort/c/16 failed", self.rewrite("gpu", [*WIN_AND_LOSS, entry("sort/c/16")])
        )
        self.assertIn("no sort/a", self.rewrite("gpu", [gpu_entry("sort/b/16", 1, 1)]))
        self.assertIn("has no cases", self.rewrite("gpu", []))
        self.assertIn("copy_us", self.rewrite("gpu", [entry("sort/a/16", prim_us=1)]))
        self.assertIn("no block for the run typo", self.rewrite("typo", WIN_AND_LOSS))
        self.assertIn(
            "not a benchmark's", self.call("page.py", "page.md", "gpu=page.md").stderr
        )
        self.assertEqual(self.page.read_text(), PAGE)

    def test_a_sweep_takes_the_best_for_each_size_and_drops_failures(self) -> None:
        trials = [["scan_bytes", [size] * 3] for size in (64, 32, 16)] + [
            ["reduce_teams", [4]]
        ]
        (self.folder / "sweep.json").write_text(
            json.dumps({"gpu": 0x942, "trials": trials})
        )
        (self.folder / "tuning.h").write_text(TABLE)
        (self.folder / "prim_bench").write_text(f"#!{sys.executable}\n{BENCH}")
        (self.folder / "prim_bench").chmod(0o755)
        for name in (
            "current",
            "scan_bytes-64-64-64",
            "scan_bytes-32-32-32",
            "reduce_teams-4",
        ):
            (self.folder / name).mkdir()
        report, _, rows = self.call("sweep.py", "run", ".").stdout.partition(
            "tuning.h:"
        )
        self.assertIn("scan_bytes-16-16-16 failed", report)
        self.assertEqual(
            " ".join(rows.split()), "ON(_, 0x942, scan_bytes, 64, 50, 60) \\"
        )

    def test_a_sweep_checks_its_grid_before_it_builds(self) -> None:
        for gpus, words, message in [
            ("sm_80;sm_90", [], "not one GPU"),
            ("sm_80", ["scan_byte=1"], "not a row"),
            ("sm_80", ["reduce_teams=1/2/3"], "cannot be"),
            ("gfx908", [], "give gfx908 its number, 0x908"),
            ("gfx942", [], "exists already"),  # so the whole grid fits the table
        ]:
            (self.folder / "CMakeCache.txt").write_text(
                f"PRIM_OFFLOAD_ARCH:STRING={gpus}"
            )
            self.assertIn(
                message, self.call("sweep.py", "build", ".", ".", *words).stderr
            )


if __name__ == "__main__":
    unittest.main()
