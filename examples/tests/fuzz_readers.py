"""Usage: fuzz_readers.py SAMPLE CASES FIRST_SEED PROGRAM...

Damages a PDB or Matrix Market file at random, and gives it to each program. A program must either
refuse it in a message that names the file, or report what a plain reading of it gives. Programs
must also agree on which files they refuse.
"""

import math
import random
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

SEPARATORS = [
    b" ",
    b"\t",
    b"\n",
    b"\r",
    b"\r\n",
    b",",
    b";",
    b"/",
    b"%",
    b"*",
    b"\0",
    b"\f",
]
WORDS = b"""- + . e D 0 -0 1e308 -1e308 1e999 1e-999 nan inf 0x10 2147483648 18446744073709551617
    0.1-119 1.5+308 9999999. -999999. -1000.300 12345.678 ATOM END ENDROOT ENDMDL MODEL
    array complex hermitian symmetric skew-symmetric pattern \xef\xbb\xbf \xff\xfe \xc2\xa0"""
PIECES = SEPARATORS + WORDS.split() + [b" " * 300, b"9" * 300]


def damage(text: bytes, rng: random.Random) -> bytes:
    at = rng.randrange(len(text) + 1)
    piece = rng.choice(PIECES) if rng.random() < 0.7 else b"%d" % rng.randrange(10)
    lines = text.splitlines(keepends=True) or [b""]
    words = re.split(rb"(\s+)", text)
    match rng.randrange(7):
        case 0:
            return text[:at] + piece + text[at:]
        case 1:
            return text[:at] + piece + text[at + len(piece) :]
        case 2:
            return text[:at] + rng.randbytes(1) + text[at + 1 :]
        case 3:
            return text[:at] + text[at + rng.choice([1, 2, 8, len(text)]) :]
        case 4:
            lines[rng.randrange(len(lines))] = rng.choice(lines) * rng.randrange(3)
            return b"".join(lines)
        case _:
            i = rng.randrange(0, len(words), 2)
            words[i] = piece.rjust(len(words[i]))
            return b"".join(words)


def lines_of(text: bytes) -> list[bytes]:
    return [line.removeprefix(b"\xef\xbb\xbf").lower() for line in text.splitlines()]


def read_point(line: bytes) -> list[float]:
    """The first three numbers with three decimals, unless the columns hold others."""
    wide = re.match(rb"(?:.{26}\d+|.{27})" + rb"( *[-+]?\d+\.\d{3})" * 3, line)
    if wide and wide.end(1) >= 38 and min(len(wide[2]), len(wide[3])) >= 8:
        return [float(number) for number in wide.groups()]
    if line[29:30] != b" ":
        raise ValueError("x begins before its columns")
    return [float(line[first : first + 8]) for first in (30, 38, 46)]


def read_pdb(text: bytes) -> list[float]:
    """The number of atoms, and their bounds along each axis."""
    atoms = []
    for line in lines_of(text):
        record = line.lstrip(b" \t")
        if record.startswith((b"atom", b"hetatm")):
            atoms.append(struct.unpack("3f", struct.pack("3f", *read_point(line))))
        elif re.match(rb"endmdl|(end|model)(?![a-z_])", record) and atoms:
            break
    return [len(atoms)] + [bound(axis) for axis in zip(*atoms) for bound in (min, max)]


def read_real(word: bytes) -> float:
    if b"x" in word:
        return float.fromhex(word.decode())
    return float(re.sub(rb"[dq]|(?<=[\d.])(?=[-+]\d{3}$)", b"e", word))


def array_places(rows: int, columns: int, symmetry: bytes) -> list[tuple[int, int]]:
    least = {b"general": -columns, b"skew-symmetric": 1}.get(symmetry, 0)
    places = ((i + 1, j + 1) for j in range(columns) for i in range(rows))
    return [(i, j) for i, j in places if i - j >= least]


def read_matrix(text: bytes) -> list[float]:
    """The numbers of triplets, rows, columns and entries, and the checksum's two parts."""
    lines = lines_of(text)
    start = next(i for i, line in enumerate(lines) if b"matrixmarket" in line)
    _, _, layout, _, symmetry = lines[start].lstrip(b" \t%").split(b"%")[0].split()
    sizes, *entries = filter(
        None, (line.split(b"%")[0].split() for line in lines[start + 1 :])
    )
    rows, columns = map(int, sizes[:2])
    if layout == b"array":
        places = array_places(rows, columns, symmetry)
    else:
        places = [(int(words.pop(0)), int(words.pop(0))) for words in entries]
    triplets = []
    for (i, j), words in zip(places, entries, strict=True):
        value = complex(*map(read_real, words or [b"1"]))
        if layout == b"array" and value == 0:
            continue
        triplets.append((i, j, value))
        if symmetry != b"general" and i != j:
            mirrors = {b"skew-symmetric": -value, b"hermitian": value.conjugate()}
            triplets.append((j, i, mirrors.get(symmetry, value)))
    matrix: dict[tuple[int, int], complex] = {}
    for i, j, value in sorted(triplets, key=lambda triplet: triplet[:2]):
        matrix[i, j] = matrix.get((i, j), 0) + value
    real = sum(j * value.real for (_, j), value in matrix.items())
    imaginary = sum(j * value.imag for (_, j), value in matrix.items())
    return [len(triplets), rows, columns, len(matrix), real, imaginary]


CHECKSUM = r"(-?inf|nan|-?[\d.]+(?:e[-+]\d+)?)(?:(\S+)i)?\n"
FORMATS = {
    ".pdb": (read_pdb, r"(\d+) atoms in the box" + r" \[(\S+), (\S+)\]" * 3),
    ".mtx": (
        read_matrix,
        r"(\d+) triplets for a (\d+) x (\d+).*Correct: (\d+).*checksum is " + CHECKSUM,
    ),
}


def is_accepted(program: str, path: Path) -> bool:
    """Raises an error if the program crashes, hangs, misreads, or refuses without a reason."""
    run = subprocess.run([program, path], capture_output=True, timeout=60, check=False)
    output, errors = run.stdout.decode("latin-1"), run.stderr.decode("latin-1")
    if run.returncode == 1 and errors.startswith(str(path)):
        return False
    read, pattern = FORMATS[path.suffix]
    report = re.search(pattern, output, re.DOTALL)
    if run.returncode != 0 or not report or "Correct" not in output:
        raise ValueError(
            f"{program} ended with status {run.returncode}:\n{output}{errors}"
        )
    for said, expected in zip(
        (float(number or 0) for number in report.groups()),
        read(path.read_bytes()),
        strict=True,
    ):
        are_nans = math.isnan(said) and math.isnan(expected)
        if not are_nans and not math.isclose(said, expected, abs_tol=6e-4):
            raise ValueError(f"{program} says {said}, not {expected}:\n{output}")
    return True


def main(sample: Path, cases: int, first_seed: int, programs: list[str]) -> None:
    accepted = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "damaged" + sample.suffix)
        for seed in range(first_seed, first_seed + cases):
            rng, text = random.Random(seed), sample.read_bytes()
            for _ in range(rng.choice([1, 1, 2, 4])):
                text = damage(text, rng)
            if sample.suffix == ".mtx" and re.search(rb"(?m)^\s*\d{8,10}\s", text):
                continue  # so many rows are right, and take gigabytes
            path.write_bytes(text)
            try:
                verdicts = {program: is_accepted(program, path) for program in programs}
                if len(set(verdicts.values())) > 1:
                    raise ValueError(f"only some accept it: {verdicts}")
            except (ValueError, subprocess.TimeoutExpired) as error:
                sys.exit(f"seed {seed}: {error}\nThe file was {text!r}")
            accepted += all(verdicts.values())
    print(f"{accepted} of {cases} damaged files were read rightly, and none wrongly")
    if cases >= 50 and not 0 < accepted < cases:
        sys.exit("but some should have been accepted, and some refused")


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:])
