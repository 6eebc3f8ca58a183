"""Usage: links.py [TREE]

Fails on a relative link that leads nowhere, a page that the README does not lead to, and a public
call that no page names.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from pages import ROOT, pages, prose_of


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {
        re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        for heading in headings
    }


def links_of(page: Path) -> Iterator[tuple[str, Path, str]]:
    prose = re.sub(r"`[^`\n]*`", "", prose_of(page))
    for link in re.findall(r"\]\(([^)\s]+)", prose):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield link, (page.parent / path).resolve() if path else page, anchor


def broken_links(root: Path) -> Iterator[str]:
    for page in pages(root):
        for link, target, anchor in links_of(page):
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                yield f"{page}: {link} leads nowhere"


def stranded_pages(root: Path) -> Iterator[str]:
    unseen = set(pages(root))
    reached = [root / "README.md"]
    for page in reached:
        if page in unseen:
            unseen.remove(page)
            reached.extend(target for _, target, _ in links_of(page))
    return (f"{page}: no link leads here from the README" for page in sorted(unseen))


FOR_TEMPLATES = ("call.h", "gpu.h", "instance.h", "run.h", "segments.h")


def calls_not_named(root: Path) -> Iterator[str]:
    manual = "".join(page.read_text() for page in pages(root))
    listed = set(re.findall(r"\bprim_\w+", manual))
    for header in sorted((root / "include/prim").glob("**/*.h")):
        text = header.read_text()
        if header.parent.name != "host" and header.name not in FOR_TEMPLATES:
            for call in re.findall(
                r"^PRIM_API [^(]*?(\w+?)(?:_raw|_raw_limits)?\(", text, re.MULTILINE
            ):
                if call not in listed:
                    yield f"{call} is missing from the manual"


def main() -> None:
    root = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT
    faults = [*broken_links(root), *stranded_pages(root), *calls_not_named(root)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
