"""Usage: seeds.py FOLDER. Fills the fuzzer's corpus with short pieces of the tests."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2] / "tests"
PIECE_SIZE = 1200
LARGEST_SIZE = 4000


def dialect(path: Path, text: str, number: int) -> str:
    """One of the first lines that harness.c knows. Seeds take turns among those that suit them."""
    is_for_windows = "windows" in path.parts
    if path.suffix == ".c" and re.search(r"-std=(c|gnu)2", text):
        return "c23"
    if path.suffix == ".c":
        choices = ["windows c17"] if is_for_windows else ["c17", "c17", "c89", "windows c17"]
    elif is_for_windows:
        choices = ["windows", "windows c++17"]
    else:
        choices = ["c++23", "windows", "c++23", "c++17", "c++23", "aarch64", "c++23", "i686"]
    return choices[number % len(choices)]


def pieces(text: str) -> Iterator[str]:
    """Splits between top-level declarations, and drops comments and indentation."""
    piece = ""
    depth = 0
    for line in re.sub(r"//.*", "", text).splitlines():
        piece += line.strip() + "\n" if line.strip() else ""
        depth += line.count("{") - line.count("}")
        if depth <= 0 and len(piece) > PIECE_SIZE and piece.endswith((";\n", "}\n")):
            yield piece
            piece = ""
    yield piece


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(sorted([*TESTS.rglob("*.c"), *TESTS.rglob("*.cpp")])):
        text = path.read_text(encoding="latin-1")
        is_collection = path.parent.name == "reject"  # of programs, with blank lines between
        for index, piece in enumerate(text.split("\n\n") if is_collection else pieces(text)):
            if piece and len(piece) <= LARGEST_SIZE:
                seed = folder / f"{path.parent.name}-{path.name}-{index}"
                first_line = dialect(path, text, number + index)
                seed.write_text(f"// {first_line}\n{piece}", encoding="latin-1")


if __name__ == "__main__":
    main()
