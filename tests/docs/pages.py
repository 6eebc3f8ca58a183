"""The manual's pages, and the prose and fenced blocks in them."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^ *```(.*)\n((?:.*\n)*?) *```$", re.MULTILINE)


@dataclass
class Block:
    page: Path
    line: int
    labels: list[str]
    code: str

    @property
    def place(self) -> str:
        return f"{self.page}:{self.line}"


def pages(root: Path) -> list[Path]:
    found = [
        root / "README.md",
        *root.glob("docs/**/*.md"),
        *root.glob("examples/**/*.md"),
    ]
    return sorted(found)


def blocks_of(page: Path) -> list[Block]:
    text = page.read_text()
    return [
        Block(page, text.count("\n", 0, match.start(2)) + 1, match[1].split(), match[2])
        for match in FENCED.finditer(text)
    ]


def prose_of(page: Path) -> str:
    return FENCED.sub("", page.read_text())
