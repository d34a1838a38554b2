"""Check that each folder of src/ includes only the floors below it (docs/architecture.md)."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"

# From the bottom up.
FLOORS = "base target lex debug ir ast syntax object abi backend lower sema parse driver".split()

# What these must not see, though it lies below them.
TREE = {"lex", "syntax", "ast", "abi"}
CODE = {"debug", "ir", "object", "backend", "lower"}
HIDDEN = {
    **dict.fromkeys(["debug", "ir", "object", "backend"], TREE),
    **dict.fromkeys(["syntax", "ast", "sema", "parse"], CODE),
}


def faults(path: Path) -> Iterator[str]:
    floor = path.relative_to(SOURCES).parts[0]
    if floor not in FLOORS:
        yield f"{path}: '{floor}' is not a known floor"
        return
    allowed = set(FLOORS[: FLOORS.index(floor) + 1]) - HIDDEN.get(floor, set())
    for number, line in enumerate(path.read_text().splitlines(), 1):
        included = re.match(r'\s*#\s*include "([^"]+)"', line)
        if included and included[1].split("/")[0] not in allowed:
            yield f"{path}:{number}: '{floor}' may not include \"{included[1]}\""


def main() -> int:
    found = [fault for path in sorted(SOURCES.rglob("*.[ch]")) for fault in faults(path)]
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
