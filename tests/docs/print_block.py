"""Prints the one block of a page that has some words, for a test to run as it stands."""

import argparse
import sys
from pathlib import Path

from pages import blocks_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("words")
    options = parser.parse_args()
    found = [block for block in blocks_of(options.page) if options.words in block.code]
    if len(found) != 1:
        sys.exit(f"{options.page}: {len(found)} blocks have '{options.words}'")
    print(found[0].code, end="")


if __name__ == "__main__":
    main()
